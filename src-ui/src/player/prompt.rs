//! What the parts of the screen share.

use mikla_core::{
    app::online::{
        self,
        devices::{Event, View},
    },
    online::Device,
};

use crate::app::online;

/// What is being asked under the buttons.
#[derive(Clone, PartialEq)]
pub enum Prompt {
    EnterSecret,
    ReplaceKey,
    Unlink(Device, String),
}

pub fn send(event: Event) {
    crate::online::send(online::Event::Devices(event));
}

pub fn devices<T>(read: impl FnOnce(&View) -> T) -> T {
    online(|online| read(&online.devices))
}

//! What the targets share: the host of `core`'s own tests.

#[path = "../../core/tests/app/device.rs"]
mod device;

pub use device::Device;
use mikla_core::app::{Event, Route, numble};

pub const TODAY: &str = "2026-12-25 09:00";

/// Whatever the device has taken in, every screen can be drawn, and it can read what it saves.
pub fn look_everywhere(device: &mut Device) {
    for route in [Route::Bubble, Route::Lingo, Route::Home, Route::Numble] {
        device.send(Event::Open(route));
    }
    device.send(Event::Numble(numble::Event::Insights));
    device.restart();
}

//! Linking devices. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Route,
        online::{
            self, Status,
            devices::{Cue, Event},
        },
    },
    online::{
        Command, Refusal, Secret, ShownSecret,
        wire::{Request, ServerMessage},
    },
};

use crate::{device::Device, online::connected};

impl Device {
    fn devices(&mut self, event: Event) {
        self.online(online::Event::Devices(event));
    }

    /// Types a code, and gives the id of the request that it makes.
    fn enter_code(&mut self) -> u32 {
        self.devices(Event::Link("bc23 dfgh".into()));
        let [(id, Request::Link { .. })] = self.asked()[..] else { panic!("no link") };
        id
    }
}

#[test]
fn a_code_shows_for_ten_minutes_or_until_it_is_used_and_a_key_until_it_is_hidden() {
    let (code, key) = (Secret::code(Seed(1)), Secret::key([Seed(1); 3]));
    for (secret, until_ms) in [(code, Some(601_000)), (key, None)] {
        let (mut device, socket) = connected(Route::Home);
        device.wait(1_000);
        device.receive(socket, ServerMessage::Secret(secret.clone()));
        device.devices(Event::CopySecret);
        assert_eq!(device.clipboard, Some(secret.to_string()));
        assert_eq!(device.view.online.devices.secret, Some(ShownSecret { secret, until_ms }));
        device.receive(socket, ServerMessage::CodeUsed);
        assert_eq!(device.view.online.devices.secret.is_some(), until_ms.is_none());
        assert_eq!(device.cues.contains(&Cue::Linked.into()), until_ms.is_some());
    }
}

#[test]
fn a_linked_device_comes_back_as_the_other_player() {
    let (mut device, socket) = connected(Route::Home);
    let id = device.enter_code();
    assert!(device.view.online.devices.is_busy);
    device.receive(socket, ServerMessage::Done { id });
    assert_eq!(device.cues, [app::Cue::from(Cue::Linked)]);
    assert_eq!(device.view.online.status, Status::Connecting);
    assert!(matches!(device.network[..], [Command::Close { .. }, Command::Open { .. }]));
}

#[test]
fn a_wrong_code_is_refused_in_settings_and_not_in_lingo() {
    let (mut device, socket) = connected(Route::Home);
    let (id, code) = (Some(device.enter_code()), Refusal::UnknownCode);
    device.receive(socket, ServerMessage::Refused { id, code });
    assert_eq!(device.cues, [app::Cue::from(Cue::Refused(code))]);
    assert!(!device.view.online.devices.is_busy);
}

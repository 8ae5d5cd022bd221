use mikla_core::app::{self, Route, Setting, updates::*};

use crate::device::Device;

fn device(can_update: bool) -> Device {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    device.can_update = can_update;
    device.restart();
    device
}

impl Device {
    fn find(&mut self, version: &str) -> bool {
        self.send(app::Event::Updates(Event::Check));
        self.report(app::Report::Updates(Status::Available(version.into())));
        self.offers_update()
    }

    fn offers_update(&self) -> bool {
        self.view.updates.as_ref().is_some_and(|updates| updates.is_on_offer)
    }
}

#[test]
fn nothing_is_asked_for_until_the_player_agrees_and_then_once_a_day() {
    let mut device = device(true);
    device.set_clock("2026-12-26 09:00");
    assert_eq!(device.update_effects, []);

    device.send(app::Event::Set(Setting::CheckForUpdates(true)));
    for time in ["2026-12-26 10:00", "2026-12-27 00:01", "2026-12-27 23:59"] {
        device.report(app::Report::Updates(Status::NotChecked));
        device.set_clock(time);
    }
    assert_eq!(device.update_effects, [Effect::Check; 2]);
    assert!(!device.offers_update());
}

#[test]
fn a_build_with_no_address_never_asks() {
    let mut device = device(false);
    device.send(app::Event::Set(Setting::CheckForUpdates(true)));
    device.send(app::Event::Updates(Event::Check));
    assert_eq!((device.update_effects, device.view.updates), (Vec::new(), None));
}

#[test]
fn only_a_release_that_was_offered_is_installed_and_only_once() {
    let mut device = device(true);
    device.send(app::Event::Updates(Event::Install));
    assert!(device.find("0.2.0"));
    assert_eq!(device.update_effects, [Effect::Check]);
    (0..2).for_each(|_| device.send(app::Event::Updates(Event::Install)));
    assert_eq!(device.update_effects, [Effect::Check, Effect::Install]);
}

#[test]
fn an_offer_that_is_put_off_returns_with_a_newer_release() {
    let mut device = device(true);
    device.find("0.2.0");
    device.send(app::Event::Updates(Event::Later));
    assert!(!device.offers_update());
    assert!(!device.find("0.2.0"));
    assert!(device.find("0.3.0"));
}

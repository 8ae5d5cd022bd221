//! A file that a player imports.
#![no_main]

use mikla_core::app::{Event, Route, transfer};
use mikla_fuzz::{Device, TODAY, look_everywhere};

fn import(device: &mut Device) {
    device.send(Event::Transfer(transfer::Event::Import));
    device.send(Event::Transfer(transfer::Event::Confirm));
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut device = Device::new(TODAY, Route::Home);
    device.file = Some(file.into());
    import(&mut device);
    let imported = device.results_logged();
    if imported > 0 {
        look_everywhere(&mut device);
        device.send(Event::Transfer(transfer::Event::Export));
        let mut other = Device::new(TODAY, Route::Home);
        other.file = device.file;
        import(&mut other);
        assert!(other.results_logged() >= imported, "an export lost what was imported");
    }
});

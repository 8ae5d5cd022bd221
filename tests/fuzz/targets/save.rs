//! A save or a history that was damaged on the disk.
#![no_main]

use mikla_core::{
    app::Route,
    save::{Log, Save},
};
use mikla_fuzz::{Device, TODAY, look_everywhere};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let save = serde_json::from_str(text).ok().and_then(|json| Save::read(json).ok());
    let log = Log::read(text.as_bytes()).ok().filter(|log| !log.history.results().is_empty());
    if save.is_none() && log.is_none() {
        return;
    }
    let mut device = Device::new(TODAY, Route::Home);
    match save {
        Some(save) => device.save = serde_json::json!(save),
        None => device.log = format!("{text}\n"),
    }
    device.restart();
    look_everywhere(&mut device);
});

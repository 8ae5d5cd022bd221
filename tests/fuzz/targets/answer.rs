//! Messages from a server, one a line.
#![no_main]

use mikla_core::{
    app::{Event, Route, lingo, online},
    online::{Command, Report},
};
use mikla_fuzz::{Device, TODAY, look_everywhere};

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut device = Device::new(TODAY, Route::Lingo);
    device.servers = online::Servers { flag: "localhost".parse().ok(), ..Default::default() };
    device.restart();
    let Some(Command::Request { id, .. }) = device.network.pop() else { panic!("it registers") };
    let body = r#"{"token": "t"}"#.into();
    device.report(Report::Answered { id, status: 201, body }.into());
    let Some(Command::Open { id, .. }) = device.network.pop() else { panic!("it connects") };
    for text in lines.lines() {
        device.report(Report::Received { id, text: text.into() }.into());
        device.send(Event::Lingo(lingo::Event::Guess("sakta".into())));
    }
    look_everywhere(&mut device);
});

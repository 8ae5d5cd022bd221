//! A link that opens the app, and a server's address.
#![no_main]

use mikla_core::{
    app::{Event, Route},
    online::ServerAddress,
};
use mikla_fuzz::{Device, TODAY};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(address) = text.parse::<ServerAddress>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let mut device = Device::new(TODAY, Route::Home);
    device.send(Event::Link(text.into()));
    assert!(device.network.is_empty(), "a link went online without asking");
});

//! A challenge code. A fuzzer cannot guess the check symbols, so they are added for it.
#![no_main]

use mikla_core::app::{Event, Route};
use mikla_fuzz::{Device, TODAY, look_everywhere};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let body = bytes.iter().map(|&byte| usize::from(byte % 32));
    let check = body.clone().fold(1, |value, symbol| (value * 32 + symbol) % 1_048_573);
    let symbols = body.chain((0..4).rev().map(|place| (check >> (5 * place)) % 32));
    let checked = symbols.map(|symbol| char::from(ALPHABET[symbol])).collect();
    let mut device = Device::new(TODAY, Route::Numble);
    for code in [String::from_utf8_lossy(bytes).into_owned(), checked] {
        for game in ["numble", "bubble", "lingo"] {
            device.send(Event::Link(format!("mikla://{game}/{code}")));
        }
    }
    look_everywhere(&mut device);
});

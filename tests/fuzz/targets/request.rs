//! A message to the server, and the rules that take its numbers.
#![no_main]

use mikla_core::{
    bubble::Level,
    online::{
        referee::{Ticket, latest_puzzle},
        together::DailyLog,
        wire::{ClientMessage, Request},
    },
};

const NOW_MS: u64 = 1_798_200_000_000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(message) = ClientMessage::parse(text) else { return };
    assert_eq!(ClientMessage::parse(&message.to_json()).as_ref(), Ok(&message));
    let ClientMessage::Ask { request, .. } = message else { return };
    match request {
        Request::BubbleFinish { seed, taps } => {
            let mut ticket = Ticket::new(Level::ChildsPlay, seed, NOW_MS);
            if let Ok(time_ms) = ticket.finish(seed, &taps, NOW_MS + 12_000) {
                // No less than docs/server.md says that a modified app can claim.
                assert!(time_ms >= 12_000 - 8_300);
            }
        }
        Request::Dailies(results) => {
            let (mut log, latest) = (DailyLog::default(), latest_puzzle(NOW_MS).expect("a daily"));
            for result in &results {
                assert!(!log.add(result, latest) || result.day <= latest);
            }
            assert!(log.best_streak() <= latest.get());
        }
        _ => {}
    }
});

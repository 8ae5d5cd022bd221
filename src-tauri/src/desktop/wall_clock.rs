//! Tells the core the local time, while the reminder is on, with the window open or not.

use std::{thread, time::Duration};

use chrono::{DateTime, FixedOffset, Local, NaiveDateTime, TimeDelta};
use mikla_core::app::{Report, reminder};
use tauri::{AppHandle, Manager};

use crate::host::Host;

const EVERY: Duration = Duration::from_secs(10);

/// `at_once` is for a start with no window. A window says first whether the player is here.
pub fn watch(app: AppHandle, at_once: bool) {
    thread::spawn(move || {
        let (host, mut zone) = (app.state::<Host>(), Zone::default());
        if !at_once {
            thread::sleep(EVERY);
        }
        loop {
            let time = zone.local_time(Local::now().fixed_offset(), host.utc_offset_s());
            if host.wants_reminder() {
                host.report(Report::Reminder(reminder::Report::Clock(time)));
            }
            thread::sleep(EVERY);
        }
    });
}

/// chrono follows a change of zone, but falls back to UTC without a word when it cannot read one.
/// So the web view's offset stands in until chrono has shown that it knows of any other.
#[derive(Default)]
struct Zone {
    is_readable: bool,
}

impl Zone {
    fn local_time(
        &mut self,
        system: DateTime<FixedOffset>,
        web_view_offset_s: i32,
    ) -> NaiveDateTime {
        self.is_readable |= system.offset().local_minus_utc() != 0;
        if self.is_readable {
            system.naive_local()
        } else {
            system.naive_utc() + TimeDelta::seconds(web_view_offset_s.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_fall_back_to_utc_is_corrected_and_a_journey_to_utc_is_not() {
        let mut zone = Zone::default();
        for (system, local) in
            [("10:00:00Z", "12:00:00"), ("13:00:00+03:00", "13:00:00"), ("10:00:00Z", "10:00:00")]
        {
            let system = format!("2026-12-25T{system}").parse().unwrap();
            assert_eq!(zone.local_time(system, 7_200).time().to_string(), local);
        }
    }
}

//! The web view's clocks and calendar.

use chrono::NaiveDate;
use js_sys::Date;
use mikla_core::app::Now;
use sycamore::prelude::*;

use crate::hooks::Timer;

pub fn now() -> Now {
    let now = Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
    Now {
        unix_ms: now.get_time() as i64,
        steady_ms: steady_ms(),
        utc_offset_s: (now.get_timezone_offset() * -60.0) as i32,
        date: NaiveDate::from_ymd_opt(year as i32, month + 1, day).unwrap_or_default(),
        // The calendar knows that a day of a clock change has 23 or 25 hours.
        midnight_unix_ms: Date::new_with_year_month_day(year, month as i32, day as i32 + 1)
            .get_time() as i64,
    }
}

/// The local date of a moment.
pub fn date_at(unix_ms: i64) -> NaiveDate {
    let at = Date::new(&(unix_ms as f64).into());
    NaiveDate::from_ymd_opt(at.get_full_year() as i32, at.get_month() + 1, at.get_date())
        .unwrap_or_default()
}

/// The local time of a moment, as `09:05`.
pub fn time_at(unix_ms: i64) -> String {
    let at = Date::new(&(unix_ms as f64).into());
    format!("{:02}:{:02}", at.get_hours(), at.get_minutes())
}

/// When an input was made, which may be a while before it is handled.
pub fn moment_of(event: &web_sys::Event) -> Now {
    let now = now();
    Now { steady_ms: on_steady_clock(event.time_stamp()).min(now.steady_ms), ..now }
}

pub fn steady_ms() -> u64 {
    on_steady_clock(page_ms())
}

/// Since the page was loaded, as in an event's stamp.
pub fn page_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// It does not start again from 0 when the window is reloaded, which the app's core outlives.
fn on_steady_clock(page_ms: f64) -> u64 {
    window().performance().map_or(0, |performance| (performance.time_origin() + page_ms) as u64)
}

/// The whole seconds, rounded up, of a time that is running out. It wakes once a second, on the
/// second, and not at all once `left_ms` is zero.
pub fn seconds_left(left_ms: impl Fn() -> u64 + 'static) -> ReadSignal<u64> {
    let (wake, timer) = (create_signal(()), Timer::new());
    create_selector(move || {
        wake.track();
        let left_ms = left_ms();
        if left_ms > 0 {
            timer.set((left_ms - 1) % 1000 + 1, move || wake.set(()));
        }
        left_ms.div_ceil(1000)
    })
}

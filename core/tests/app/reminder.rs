use mikla_core::app::{self, Route, reminder::*};

use crate::{device::Device, numble::christmas};

impl Device {
    fn remind(&mut self, event: Event) {
        self.send(app::Event::Reminder(event));
    }

    /// What is notified when the host's clock reads each of these times in turn.
    fn notified_at(&mut self, times: &[&str]) -> Vec<String> {
        self.reminder_effects.clear();
        let mut notified = Vec::new();
        for time in times {
            let clock = format!("{}:00", time.replace(' ', "T")).parse().expect("a time");
            self.report(app::Report::Reminder(Report::Clock(clock)));
            for effect in self.reminder_effects.drain(..) {
                if let Effect::Notify(Notification { title, body, .. }) = effect {
                    notified.push(format!("{time}: {title}. {body}"));
                }
            }
        }
        notified
    }

    fn schedule(&self) -> Vec<String> {
        let last = self.reminder_effects.iter().rev().find_map(|effect| match effect {
            Effect::Schedule(schedule) => Some(schedule),
            _ => None,
        });
        last.expect("a schedule")
            .iter()
            .map(|(time, said)| format!("{time} {}", said.body))
            .collect()
    }
}

/// At 09:00 on Christmas Day, with the reminder just set.
fn reminded_at(hour: u16, minute: u16) -> Device {
    let mut device = christmas();
    device.remind(Event::SetTime(hour * 60 + minute));
    device.remind(Event::Turn(true));
    device
}

#[test]
fn it_comes_once_a_day_and_not_again_after_a_restart() {
    let mut device = reminded_at(18, 30);
    assert_eq!(
        device.notified_at(&["2026-12-25 18:29", "2026-12-25 18:30", "2026-12-25 18:31"]),
        ["2026-12-25 18:30: Numble 359 is ready. A new equation, and six tries."]
    );
    device.restart();
    assert_eq!(device.notified_at(&["2026-12-25 18:40", "2026-12-26 18:29"]), [""; 0]);
    assert_eq!(device.notified_at(&["2026-12-26 18:30"]).len(), 1);
}

#[test]
fn it_is_never_for_a_finished_puzzle_and_names_the_streak_while_that_lives() {
    let mut device = reminded_at(18, 0);
    device.win();
    assert_eq!(
        device.notified_at(&["2026-12-25 18:00", "2026-12-26 18:00", "2026-12-27 18:00"]),
        [
            "2026-12-26 18:00: Numble 360 is ready. Your streak stands at 1. Keep it going.",
            "2026-12-27 18:00: Numble 361 is ready. A new equation, and six tries.",
        ]
    );
}

#[test]
fn it_names_the_dailies_that_the_player_plays_and_has_yet_to_finish() {
    let mut device = reminded_at(18, 0);
    device.win();
    device.guess_daily_word(&["līnis"]);
    let both = "2026-12-26 18:00: Still to play: Numble, Lingo (Latviešu). Your streak stands at 1. Keep it going.";
    assert_eq!(device.notified_at(&["2026-12-25 18:00", "2026-12-26 18:00"]), [both]);

    device.send(app::Event::Open(Route::Numble));
    device.win_on("2026-12-27 09:00");
    let word = "2026-12-27 18:00: Still to play: Lingo (Latviešu). Today’s puzzles are waiting.";
    assert_eq!(device.notified_at(&["2026-12-27 18:00"]), [word]);
}

#[test]
fn it_comes_once_whatever_the_clock_does() {
    for (what, times) in [
        ("asleep for days", ["2026-12-26 03:29", "2026-12-29 11:00", "2026-12-29 11:01"]),
        ("its hour is skipped", ["2027-03-28 02:59", "2027-03-28 04:00", "2027-03-28 04:01"]),
        ("its hour comes twice", ["2027-10-31 03:30", "2027-10-31 03:00", "2027-10-31 03:30"]),
        ("west over the date line", ["2026-12-28 08:00", "2026-12-27 10:00", "2026-12-28 08:00"]),
    ] {
        assert_eq!(reminded_at(3, 30).notified_at(&times).len(), 1, "{what}");
    }
}

#[test]
fn a_player_who_is_here_after_the_time_is_not_told() {
    let mut device = reminded_at(8, 0);
    assert_eq!(device.notified_at(&["2026-12-25 09:01"]), [""; 0]);
    device.remind(Event::SetTime(9 * 60 + 5));
    assert_eq!(device.notified_at(&["2026-12-25 09:05"]).len(), 1);
    device.remind(Event::Turn(false));
    assert_eq!(device.notified_at(&["2026-12-26 12:00"]), [""; 0]);
}

#[test]
fn a_phone_is_given_a_fortnight_and_finishing_cancels_the_day() {
    let mut device = reminded_at(18, 0);
    let schedule = device.schedule();
    assert_eq!(schedule.len(), 14);
    assert!(
        schedule[0].starts_with("2026-12-25 18:00") && schedule[13].starts_with("2027-01-07 18:00")
    );

    device.win();
    device.reminder_effects.clear();
    device.restart();
    assert_eq!(
        device.schedule()[..2],
        [
            "2026-12-26 18:00:00 Your streak stands at 1. Keep it going.",
            "2026-12-27 18:00:00 A new equation, and six tries.",
        ]
    );
    device.remind(Event::Turn(false));
    assert_eq!(device.schedule(), [""; 0]);
}

#[test]
fn a_refusal_turns_everything_off_and_is_explained() {
    let mut device = reminded_at(18, 0);
    device.remind(Event::StartAtLogin(true));
    assert!(device.view.reminder.choices.tray);
    device.reminder_effects.clear();
    device.report(app::Report::Reminder(Report::Trouble(Trouble::Refused)));
    assert_eq!(device.view.reminder.trouble, Some(Trouble::Refused));
    assert_eq!(
        device.reminder_effects,
        [Effect::StartAtLogin(false), Effect::Tray(None), Effect::Schedule(vec![])]
    );
}

#[test]
fn it_is_offered_once_and_asks_nothing_of_the_system_until_then() {
    let mut device = Device::new("2026-12-25 09:00", Route::Numble);
    device.win();
    assert!(device.view.reminder.is_on_offer);
    device.remind(Event::Offered);
    device.restart();
    assert!(!device.view.reminder.is_on_offer);
    assert_eq!(device.reminder_effects, []);
}

#[test]
fn the_time_is_the_player_s_own_and_never_past_midnight() {
    let mut device = christmas();
    device.now.utc_offset_s = 2 * 3_600;
    device.remind(Event::SetTime(10 * 60));
    device.remind(Event::Turn(true));
    assert!(device.schedule()[0].starts_with("2026-12-26 10:00"));
    device.remind(Event::SetTime(u16::MAX));
    assert!(device.schedule()[0].starts_with("2026-12-25 23:59"));
}

#[test]
fn trouble_is_shown_until_the_player_tries_again() {
    let mut device = reminded_at(18, 0);
    device.report(app::Report::Reminder(Report::Trouble(Trouble::Refused)));
    device.remind(Event::Offered);
    assert_eq!(device.view.reminder.trouble, Some(Trouble::Refused));
    device.remind(Event::Turn(true));
    assert_eq!(device.view.reminder.trouble, None);
}

//! The daily reminder of the dailies that wait.
//!
//! A desktop host reports its wall clock, and is told when to notify. A phone may end the app at
//! any time, so its host is given the next fortnight to hand to the system.

use std::convert::Infallible;

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

pub use crate::save::reminder::Choices;
use crate::{
    puzzle::{Puzzle, Ruleset, Score},
    rules::{lingo::WordLanguage, numble::PuzzleNumber},
    save::{DailyStatus, Routine, reminder::Saved},
    texts::{self, fill},
};

/// Its input is whether hosting wants the tray.
pub(crate) type Context<'a> = super::Context<'a, Saved, Infallible, Effect, bool>;

const DAYS_AHEAD: usize = 14;
const MINUTES_A_DAY: u16 = 24 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(bool),
    /// Minutes after midnight.
    SetTime(u16),
    /// The offer was seen, whatever came of it.
    Offered,
    Test,
    Tray(bool),
    StartAtLogin(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered by [`Trouble::Refused`] if the answer is no.
    AskPermission,
    Notify(Notification),
    /// Replaces all that was scheduled before.
    Schedule(Vec<(NaiveDateTime, Notification)>),
    /// Shows the tray icon with this menu, or removes it.
    Tray(Option<TrayMenu>),
    StartAtLogin(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notification {
    pub title: String,
    pub body: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrayMenu {
    pub open: &'static str,
    pub quit: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The local time. Timers stop during sleep and know no time zone, so the clock is watched.
    Clock(NaiveDateTime),
    Trouble(Trouble),
}

/// What the system would not do. Its switch goes back to off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    Refused,
    NoTray,
    NoStartAtLogin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub is_available: bool,
    pub choices: Choices,
    /// Show the offer with the next result.
    pub is_on_offer: bool,
    pub has_tray: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Debug, Default)]
pub(crate) struct Reminder {
    /// Nothing is asked of the host while the app starts.
    is_started: bool,
    /// The player was in the app after this day's time had come, and needs no reminder.
    seen: Option<NaiveDate>,
    scheduled_for: Option<ScheduleBasis>,
    tray: Option<TrayMenu>,
    trouble: Option<Trouble>,
}

/// All that a schedule depends on, so that a keystroke does not work one out.
#[derive(Debug, PartialEq, Eq)]
struct ScheduleBasis {
    at: Option<u16>,
    date: NaiveDate,
    utc_offset_s: i32,
    /// Of yesterday's and today's puzzle of each daily: its score, and whether it is begun.
    progress: Vec<(Option<Score>, bool)>,
    words: WordLanguage,
    language: &'static str,
}

impl Reminder {
    /// The window has opened.
    pub fn start(&mut self, context: &Context) {
        self.is_started = true;
        self.skip_today_if_late(context);
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        let saved = &mut *context.saved;
        let choices = &mut saved.choices;
        let started_at_login = choices.start_at_login;
        match event {
            Event::Turn(on) => choices.is_on = on,
            Event::SetTime(at) => choices.at = at.min(MINUTES_A_DAY - 1),
            Event::Tray(on) => choices.tray = on,
            Event::StartAtLogin(on) => {
                (choices.start_at_login, choices.tray) = (on, choices.tray || on)
            }
            Event::Offered | Event::Test => {}
        }
        // The tray is only there for the reminder, and a start at login goes to the tray.
        choices.tray &= choices.is_on;
        choices.start_at_login &= choices.tray;
        saved.offered = true;

        if saved.choices.start_at_login != started_at_login {
            context.effect(Effect::StartAtLogin(!started_at_login));
        }
        if matches!(event, Event::Turn(true) | Event::Test) {
            context.effect(Effect::AskPermission);
        }
        if event == Event::Test {
            let text = |key| context.settings.language().text(key).into();
            let test = Notification {
                title: text(texts::REMINDER_TEST_TITLE),
                body: text(texts::REMINDER_TEST_BODY),
            };
            context.effect(Effect::Notify(test));
        }
        if event != Event::Offered {
            self.trouble = None;
        }
        if matches!(event, Event::Turn(_) | Event::SetTime(_)) {
            self.skip_today_if_late(context);
        }
    }

    pub fn report(&mut self, report: Report, context: &mut Context) {
        self.is_started = true;
        match report {
            Report::Clock(time) => self.remind_if_due(time, context),
            Report::Trouble(trouble) => {
                let undo = match trouble {
                    Trouble::Refused => Event::Turn(false),
                    Trouble::NoTray => Event::Tray(false),
                    Trouble::NoStartAtLogin => Event::StartAtLogin(false),
                };
                self.update(undo, context);
                self.trouble = Some(trouble);
            }
        }
    }

    /// Updates the tray and the system's schedule, if the state has changed.
    pub fn update_host(&mut self, context: &mut Context) {
        if !self.is_started {
            return;
        }
        let (choices, language) = (context.saved.choices, context.settings.language());
        let menu = TrayMenu {
            open: language.text(texts::TRAY_OPEN),
            quit: language.text(texts::TRAY_QUIT),
        };
        let tray = (choices.tray || context.input).then_some(menu);
        if std::mem::replace(&mut self.tray, tray) != tray {
            context.effect(Effect::Tray(tray));
        }

        let date = context.now.date;
        let basis = Some(ScheduleBasis {
            at: choices.is_on.then_some(choices.at),
            date,
            utc_offset_s: context.now.utc_offset_s,
            progress: if choices.is_on { progress(context) } else { Vec::new() },
            words: context.words,
            language: language.code(),
        });
        let was_on = self.scheduled_for.as_ref().is_some_and(|basis| basis.at.is_some());
        if (choices.is_on || was_on) && self.scheduled_for != basis {
            self.scheduled_for = basis;
            let schedule = if choices.is_on { fortnight(context) } else { Vec::new() };
            context.effect(Effect::Schedule(schedule));
        }
    }

    pub fn view(&self, context: &Context) -> View {
        let saved = &context.saved;
        View {
            choices: saved.choices,
            is_available: true,
            is_on_offer: !saved.offered,
            has_tray: cfg!(not(any(target_os = "android", target_os = "ios"))),
            trouble: self.trouble,
        }
    }

    fn skip_today_if_late(&mut self, context: &Context) {
        let date = context.now.date;
        self.seen = (context.now.local() >= due(date, context)).then_some(date);
    }

    fn remind_if_due(&self, time: NaiveDateTime, context: &mut Context) {
        let (saved, date) = (&context.saved, time.date());
        // Going west can return to the day before the last one sent.
        let was_sent =
            saved.last_sent.is_some_and(|sent| (0..=1).contains(&(sent - date).num_days()));
        if saved.choices.is_on
            && time >= due(date, context)
            && !was_sent
            && self.seen != Some(date)
            && let Some(notification) = notification(date, context)
        {
            context.saved.last_sent = Some(date);
            context.effect(Effect::Notify(notification));
        }
    }
}

fn due(date: NaiveDate, context: &Context) -> NaiveDateTime {
    date.and_time(NaiveTime::MIN) + TimeDelta::minutes(context.saved.choices.at.into())
}

fn fortnight(context: &Context) -> Vec<(NaiveDateTime, Notification)> {
    let times = context.now.date.iter_days().map(|date| due(date, context));
    times
        .skip_while(|&time| time <= context.now.local())
        .take(DAYS_AHEAD)
        .filter_map(|time| Some((time, notification(time.date(), context)?)))
        .collect()
}

fn progress(context: &Context) -> Vec<(Option<Score>, bool)> {
    let today = context.today();
    let days = today.and_then(PuzzleNumber::previous).into_iter().chain(today);
    let of = |ruleset, day| {
        let is_begun = context.boards.get(Puzzle::daily(ruleset, day)).is_some();
        (context.summary.dailies(ruleset).score(day), is_begun)
    };
    days.flat_map(|day| Ruleset::dailies().map(move |ruleset| of(ruleset, day))).collect()
}

/// Of the dailies that the player has a habit of, or else of Numble. The word is the chosen language's.
fn waiting(day: PuzzleNumber, context: &Context) -> Vec<DailyStatus> {
    let routine = Routine { today: day, summary: context.summary, boards: context.boards };
    let is_habit = |&ruleset: &Ruleset| {
        ruleset.language().is_none_or(|language| language == context.words)
            && routine.was_finished(ruleset, 0)
    };
    let mut habits = Vec::from_iter(Ruleset::dailies().filter(is_habit));
    if habits.is_empty() {
        habits.push(Ruleset::DAILY_EQUATION);
    }
    let status = |ruleset| DailyStatus::of(ruleset, day, context.summary, context.boards);
    habits.into_iter().map(status).filter(|status| status.score.is_none()).collect()
}

/// It names a streak only where that is known to last until the day.
fn notification(date: NaiveDate, context: &Context) -> Option<Notification> {
    let (day, language) = (PuzzleNumber::on(date)?, context.settings.language());
    let games = waiting(day, context);
    let streak = games.iter().map(DailyStatus::streak).max()?;
    let names = Vec::from_iter(games.iter().map(|game| game.ruleset.name())).join(", ");
    let (title, body) = match games[..] {
        [DailyStatus { ruleset: Ruleset::DAILY_EQUATION, .. }] => {
            (language.text(texts::REMINDER_TITLE), language.text(texts::REMINDER_BODY))
        }
        _ => (language.text(texts::REMINDER_GAMES), language.text(texts::REMINDER_GAMES_BODY)),
    };
    let body = if streak > 0 { language.text(texts::REMINDER_STREAK) } else { body };
    Some(Notification {
        title: fill(title, &[("n", &day.get()), ("games", &names)]),
        body: fill(body, &[("n", &streak)]),
    })
}

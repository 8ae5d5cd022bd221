//! When the daily reminder is due, and what it says.

use chrono::{NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use super::messages::Context;
use crate::{
    features::Link,
    online::push::{DAYS_AHEAD, Notification},
    puzzle::{Puzzle, Ruleset, Score},
    rules::{lingo::WordLanguage, numble::PuzzleNumber},
    save::{DailyStatus, Route, Routine},
    texts::{self, fill},
};

/// All that a schedule depends on, so that a keystroke does not work one out.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct ScheduleBasis {
    pub at: Option<u16>,
    date: NaiveDate,
    utc_offset_s: i32,
    /// Of yesterday's and today's puzzle of each daily: its score, and whether it is begun.
    progress: Vec<(Option<Score>, bool)>,
    words: WordLanguage,
    language: &'static str,
}

impl ScheduleBasis {
    pub fn of(context: &Context) -> Self {
        let choices = context.saved.choices;
        Self {
            at: choices.is_on.then_some(choices.at),
            date: context.now.date,
            utc_offset_s: context.now.utc_offset_s,
            progress: if choices.is_on { progress(context) } else { Vec::new() },
            words: context.words,
            language: context.settings.language().code(),
        }
    }
}

pub(super) fn due(date: NaiveDate, context: &Context) -> NaiveDateTime {
    date.and_time(NaiveTime::MIN) + TimeDelta::minutes(context.saved.choices.at.into())
}

/// Empty while the reminder is off.
pub(super) fn fortnight(context: &Context) -> Vec<(NaiveDateTime, Notification)> {
    let times = context.now.date.iter_days().map(|date| due(date, context));
    times
        .skip_while(|&time| time <= context.now.local())
        .take(if context.saved.choices.is_on { DAYS_AHEAD } else { 0 })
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
pub(super) fn waiting(day: PuzzleNumber, context: &Context) -> Vec<DailyStatus> {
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
pub(super) fn notification(date: NaiveDate, context: &Context) -> Option<Notification> {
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
    let link = match games[..] {
        [DailyStatus { ruleset, .. }] => {
            Link::write(Route::of(ruleset), Link::daily_code(ruleset).as_deref(), None)
        }
        _ => Link::write(Route::Home, None, None),
    };
    Some(Notification {
        title: fill(title, &[("n", &day.get()), ("games", &names)]),
        body: fill(body, &[("n", &streak)]),
        link: Some(link),
    })
}

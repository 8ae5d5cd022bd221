//! The word of the day.

use super::{Board, Cue, Daily, Ending, Row, messages::Context};
use crate::{
    rules::{
        lingo::{ROWS, Word, hints},
        marks::squares,
        numble::PuzzleNumber,
    },
    save::{Play, daily::DailyGame, games::lingo},
};

/// Shows today's word, unless yesterday's was begun and can still be won.
pub(super) fn open(context: &mut Context) {
    let Some(today) = PuzzleNumber::on(context.now.date) else { return };
    let stays = |daily: &lingo::Daily| daily.day == today || is_still_open(daily, today);
    if !context.saved.daily.as_ref().is_some_and(stays) {
        context.saved.daily = Some(lingo::Daily::new(today));
    }
    context.saved.shows_daily = true;
}

fn is_still_open(daily: &lingo::Daily, today: PuzzleNumber) -> bool {
    daily.day.is_daily_on(today) && !daily.word.guesses().is_empty() && daily.outcome().is_none()
}

/// An open board gives way to today's once it can no longer count, and to another device's finish.
pub(super) fn keep_current(context: &mut Context) {
    let Some(daily) = context.saved.daily.as_ref().filter(|it| it.outcome().is_none()) else {
        return;
    };
    if let Some(Play::LingoDaily(finished)) =
        context.history.daily(daily.day, DailyGame::Lingo).map(|it| &it.play)
    {
        context.saved.daily = Some(finished.clone());
    } else if context.saved.shows_daily
        && PuzzleNumber::on(context.now.date).is_some_and(|it| !daily.day.is_daily_on(it))
    {
        open(context);
    }
}

pub(super) fn guess(word: Word, context: &mut Context) {
    let Some(daily) = &mut context.saved.daily else { return };
    if daily.word.guess(word).is_ok() {
        let daily = daily.clone();
        let (clues, outcome) = (daily.word.rows().pop().unwrap_or_default(), daily.word.outcome());
        context.cue_when_written(Cue::Marked { clues, outcome, is_last: false });
        if outcome.is_some() {
            context.finish(Play::LingoDaily(daily));
        }
    }
}

pub(super) fn view(context: &Context) -> Option<Daily> {
    let live = context.saved.daily.as_ref().filter(|_| context.saved.shows_daily)?;
    let written = context.written.daily.as_ref().filter(|written| written.day == live.day);
    let mut shown = live.word.clone();
    shown.rewind(written.map_or(0, |written| written.word.guesses().len()));
    let (answer, marked) = (shown.answer(), shown.rows());
    let waiting = live.word.guesses().iter().skip(marked.len()).cloned().map(Row::Waiting);
    let (is_open, today) = (live.outcome().is_none(), PuzzleNumber::on(context.now.date));
    Some(Daily {
        day: live.day,
        board: Board {
            id: format!("daily {}", live.day.get()),
            length: answer.length(),
            hints: hints(answer.first_letter(), answer.length(), &marked),
            rows: marked.into_iter().map(Row::Marked).chain(waiting).collect(),
            is_open,
            takes_guess: is_open,
        },
        ending: shown.outcome().map(|outcome| Ending { outcome, answer: answer.clone() }),
        statistics: context.written_summary.daily_words.statistics(today),
        is_todays: today.is_none_or(|today| today <= live.day),
        next_unix_ms: context.now.midnight_unix_ms,
    })
}

pub(super) fn share_text(context: &Context) -> Option<String> {
    let daily = context.saved.daily.as_ref()?;
    let rows = Vec::from_iter(
        daily.word.rows().iter().map(|row| squares(row, context.settings.colour_blind)),
    );
    Some(format!(
        "Lingo {} {}/{ROWS}\n\n{}",
        daily.day.get(),
        daily.outcome()?.label(),
        rows.join("\n")
    ))
}

pub(super) fn streak(context: &Context) -> u32 {
    let (dailies, Some(today)) = (&context.summary.daily_words, PuzzleNumber::on(context.now.date))
    else {
        return 0;
    };
    match context.saved.daily.as_ref().is_some_and(|it| it.day < today && is_still_open(it, today))
    {
        true => dailies.statistics_with_yesterday_open(today).current_streak,
        false => dailies.statistics(Some(today)).current_streak,
    }
}

//! The word of the day, of which each language has its own.

use super::{Board, Daily, Ending, messages::Context};
use crate::{
    rules::{lingo::ROWS, numble::PuzzleNumber},
    save::games::lingo::{self, Single},
};

fn chosen<'a>(context: &'a Context) -> Option<&'a lingo::Daily> {
    context.saved.dailies.get(&context.settings.words())
}

/// Shows today's word, unless yesterday's was begun and can still be won.
pub(super) fn open(context: &mut Context) {
    let (Some(today), language) = (PuzzleNumber::on(context.now.date), context.settings.words())
    else {
        return;
    };
    if !chosen(context).is_some_and(|daily| daily.day == today || is_still_open(daily, today)) {
        context.saved.dailies.insert(language, lingo::Daily::new(today, language));
    }
    context.saved.single = Some(Single::Daily);
}

fn is_still_open(daily: &lingo::Daily, today: PuzzleNumber) -> bool {
    daily.day.is_daily_on(today) && !daily.word.guesses().is_empty() && daily.outcome().is_none()
}

/// An open board gives way to another device's finish, and to today's once it can no longer count.
pub(super) fn keep_current(context: &mut Context) {
    let today = PuzzleNumber::on(context.now.date);
    let is_stale = |daily: &lingo::Daily| today.is_some_and(|today| !daily.day.is_daily_on(today));
    if context.saved.single == Some(Single::Daily) && chosen(context).is_none_or(is_stale) {
        open(context);
    }
    for daily in context.saved.dailies.values_mut().filter(|it| it.outcome().is_none()) {
        if let Some(finished) = context.history.daily_word(daily.day, daily.language) {
            *daily = finished.clone();
        }
    }
}

pub(super) fn view(context: &Context) -> Option<Daily> {
    let live = chosen(context).filter(|_| context.saved.single == Some(Single::Daily))?;
    let written =
        context.written.dailies.get(&live.language).filter(|written| written.day == live.day);
    let (mut shown, today) = (live.word.clone(), PuzzleNumber::on(context.now.date));
    shown.rewind(written.map(|written| &written.word));
    Some(Daily {
        day: live.day,
        board: Board::of(
            format!("daily {} {}", live.language, live.day.get()),
            live.language,
            &live.word,
            &shown,
        ),
        ending: Ending::of(&shown),
        statistics: context.written_summary.daily_words_in(live.language).statistics(today),
        is_todays: today.is_none_or(|today| today <= live.day),
        next_unix_ms: context.now.midnight_unix_ms,
    })
}

impl Daily {
    pub(super) fn share_text(&self, colour_blind: bool) -> Option<String> {
        let Self { day, board, ending, .. } = self;
        let tries = ending.as_ref()?.tries(board);
        Some(format!(
            "{} {} {tries}/{ROWS}\n\n{}",
            board.title(),
            day.get(),
            board.squares(colour_blind)
        ))
    }
}

pub(super) fn streak(context: &Context) -> u32 {
    let dailies = context.summary.daily_words_in(context.settings.words());
    let Some(today) = PuzzleNumber::on(context.now.date) else { return 0 };
    match chosen(context).is_some_and(|it| it.day < today && is_still_open(it, today)) {
        true => dailies.statistics_with_yesterday_open(today).current_streak,
        false => dailies.statistics(Some(today)).current_streak,
    }
}

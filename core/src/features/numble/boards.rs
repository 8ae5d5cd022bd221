//! Finds boards in the save and the history.

use super::{Offer, messages::Context};
use crate::rules::numble::{
    Dailies, Game, Kind, Mode, Outcome, PuzzleNumber, SavedBoard, Statistics,
};
use crate::save::Summary;

/// A kind that has a puzzle for each day.
pub(super) type Series = fn(PuzzleNumber) -> Kind;

/// The unfinished board of a mode that has come furthest.
pub(super) fn open_board(mode: Mode, context: &Context) -> Option<Kind> {
    (context.saved.boards.iter())
        .filter(|board| board.kind.mode() == mode && board.game.outcome().is_none())
        .max_by_key(|board| board.game.guesses().len())
        .map(|board| board.kind)
}

pub(super) fn today(context: &Context) -> Option<PuzzleNumber> {
    PuzzleNumber::on(context.now.date)
}

pub(super) fn shown(context: &Context) -> Option<Kind> {
    context.saved.shown.kind()
}

/// The game of this kind that has been started, here or on another device. A challenge whose
/// answer the player has met, such as the reply to their own, is that game.
pub(super) fn started<'a>(kind: Kind, context: &'a Context) -> Option<&'a Game> {
    let board = context.saved.boards.get(kind.puzzle());
    let met = || match kind {
        Kind::Challenge(_) => {
            let blank = kind.blank_game()?;
            context.history.numble_with(blank.answer()).filter(|met| met.blank() == blank)
        }
        _ => None,
    };
    board.map(|board| &board.game).or_else(|| context.history.numble(kind.puzzle())).or_else(met)
}

pub(super) fn game(kind: Kind, context: &Context) -> Option<Game> {
    started(kind, context).cloned().or_else(|| kind.blank_game())
}

/// The summary is asked too: it knows before the history is read, and if that is lost.
pub(super) fn finished(kind: Kind, context: &Context) -> Option<Outcome> {
    let as_daily = || dailies(kind, context.summary).outcome(kind.number()?);
    started(kind, context).and_then(Game::outcome).or_else(as_daily)
}

/// The board on screen, if it still takes guesses.
pub(super) fn open_game(context: &Context) -> Option<SavedBoard> {
    let kind = shown(context).filter(|&kind| finished(kind, context).is_none())?;
    Some(SavedBoard { kind, game: game(kind, context)? })
}

/// What a board would count as if it were finished now.
pub(super) fn counts_as(kind: Kind, context: &Context) -> Kind {
    today(context).map_or(kind, |today| kind.on(today))
}

/// Pro's, or the classic ones.
pub(super) fn dailies(kind: Kind, summary: &Summary) -> &Dailies {
    if matches!(kind, Kind::Pro(_) | Kind::ProArchive(_)) { &summary.pro } else { &summary.dailies }
}

pub(super) fn finished_game(context: &Context) -> Option<Game> {
    started(shown(context)?, context).filter(|game| game.outcome().is_some()).cloned()
}

pub(super) fn offer(context: &Context) -> Option<Offer> {
    let today = today(context)?;
    let shown = match shown(context)? {
        Kind::Daily(shown) => shown,
        Kind::Pro(shown) if shown != today => shown,
        _ => return None,
    };
    if shown != today {
        return Some(Offer { puzzle: today, is_todays: true });
    }
    open_since_yesterday(Kind::Daily, context).map(|puzzle| Offer { puzzle, is_todays: false })
}

fn open_since_yesterday(daily: Series, context: &Context) -> Option<PuzzleNumber> {
    let yesterday = today(context)?.previous()?;
    let kind = daily(yesterday);
    let is_begun = match context.saved.boards.get(kind.puzzle()) {
        Some(board) => board.kind == kind,
        // Its first row is being typed.
        None => shown(context) == Some(kind),
    };
    (is_begun && finished(kind, context).is_none()).then_some(yesterday)
}

/// Yesterday is not a missed day while its board can still be won.
pub(super) fn daily_statistics(daily: Series, dailies: &Dailies, context: &Context) -> Statistics {
    match (today(context), open_since_yesterday(daily, context)) {
        (Some(today), Some(_)) => dailies.statistics_with_yesterday_open(today),
        (today, _) => dailies.statistics(today),
    }
}

/// A daily that has outlasted its two days is shown as the archive game that it has become.
pub(super) fn mode(kind: Kind, context: &Context) -> Mode {
    match kind {
        Kind::Daily(n) | Kind::Pro(n) if dailies(kind, context.summary).outcome(n).is_some() => {
            kind.mode()
        }
        _ => counts_as(kind, context).mode(),
    }
}

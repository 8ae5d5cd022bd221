//! What the Numble screen shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Context, Rival, Table, begun, challenge, counts_as, finished, game, shelf::open_board, shown,
    today,
};
use crate::{
    marks::{Clue, Mark, best_marks},
    numble::{Equation, Game, Kind, Mode, Outcome, PuzzleNumber, ROWS, Shape, Statistics, Tip},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` when the clock reads a date before the first puzzle.
    pub board: Option<Board>,
    pub offer: Option<Offer>,
    /// Those of the board's mode.
    pub statistics: Statistics,
    pub has_archive: bool,
    pub has_open_challenge: bool,
    pub next_puzzle_unix_ms: i64,
    pub help_seen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Changes when another board takes this one's place.
    pub serial: u32,
    pub mode: Mode,
    /// For a daily or an archive game.
    pub puzzle: Option<PuzzleNumber>,
    pub shape: Shape,
    /// Always six rows.
    pub rows: Vec<Vec<Tile>>,
    /// The row being typed, and in it the next tile to fill.
    pub active_row: Option<usize>,
    pub cursor: Option<usize>,
    pub keys: BTreeMap<char, Mark>,
    /// Hard mode as the first guess fixed it, or else as it is set.
    pub hard: bool,
    pub tips: Vec<Tip>,
    pub offers_hint: bool,
    pub rival: Option<Rival>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub symbol: Option<char>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Equation,
}

/// Another puzzle that the player may turn to, losing nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub puzzle: PuzzleNumber,
    /// If not, it is yesterday's, left unfinished.
    pub is_todays: bool,
}

/// Today's Numble, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub puzzle: PuzzleNumber,
    pub guesses: usize,
    pub outcome: Option<Outcome>,
    pub streak: u32,
}

impl Table {
    pub fn view(&self, context: &Context) -> View {
        let saved = &context.ledger.live.numble;
        let kind = shown(context);
        View {
            board: kind.and_then(|kind| self.board(kind, context)),
            offer: offer(context),
            statistics: match kind.map_or(Mode::Daily, |kind| mode(kind, context)) {
                Mode::Daily => {
                    context.ledger.settled().summary.dailies.statistics(streak_day(context))
                }
                mode => context.ledger.history().statistics(mode),
            },
            has_archive: today(context).is_some(),
            has_open_challenge: open_board(Mode::Challenge, context).is_some(),
            next_puzzle_unix_ms: context.now.midnight_unix_ms,
            help_seen: saved.help_seen,
        }
    }

    fn board(&self, kind: Kind, context: &Context) -> Option<Board> {
        let game = game(kind, context)?;
        let (shape, guesses) = (game.shape(), game.guesses().len());
        let marked = &game.rows()[..settled_guesses(kind, &game, context)];
        let outcome = finished(kind, context);
        let active_row = outcome.is_none().then_some(guesses);

        let row = |index: usize| match (marked.get(index), game.guesses().get(index)) {
            (Some(clues), _) => marked_row(clues),
            (None, Some(unsaved)) => plain_row(&unsaved.to_string().replace('=', ""), shape),
            (None, None) if active_row == Some(index) => plain_row(&self.typed, shape),
            (None, None) => plain_row("", shape),
        };
        let rows: Vec<_> = (0..ROWS).map(row).collect();
        Some(Board {
            serial: self.boards_shown,
            mode: mode(kind, context),
            puzzle: kind.number(),
            shape,
            active_row,
            cursor: active_row.and_then(|row| rows[row].iter().position(|t| t.symbol.is_none())),
            rows,
            keys: best_marks(marked),
            hard: if guesses == 0 {
                context.ledger.live.settings.hard_mode
            } else {
                game.is_hard()
            },
            tips: game.tips(),
            rival: challenge::rival(kind, outcome.is_some() && marked.len() == guesses),
            offers_hint: matches!(kind, Kind::Practice { .. }) && game.has_hint_to_give(),
            ending: outcome
                .filter(|_| marked.len() == guesses)
                .map(|outcome| Ending { outcome, answer: game.answer() }),
        })
    }
}

/// How many of a game's guesses may show their marks.
fn settled_guesses(kind: Kind, game: &Game, context: &Context) -> usize {
    let (puzzle, guesses) = (kind.puzzle(), game.guesses().len());
    if context.ledger.live.numble.boards.get(puzzle).is_none() {
        return guesses;
    }
    let settled = context.ledger.settled().numble.boards.get(puzzle);
    settled.map_or(0, |settled| settled.game.guesses().len().min(guesses))
}

fn marked_row(clues: &[Clue]) -> Vec<Tile> {
    clues.iter().map(|clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) }).collect()
}

fn plain_row(typed: &str, shape: Shape) -> Vec<Tile> {
    let mut symbols = typed.chars();
    (0..shape.tiles)
        .map(|place| if place == shape.equals_at { Some('=') } else { symbols.next() })
        .map(|symbol| Tile { symbol, mark: None })
        .collect()
}

pub(super) fn offer(context: &Context) -> Option<Offer> {
    let today = today(context)?;
    let Some(Kind::Daily(shown)) = shown(context) else { return None };
    if shown != today {
        return Some(Offer { puzzle: today, is_todays: true });
    }
    open_since_yesterday(context).map(|puzzle| Offer { puzzle, is_todays: false })
}

fn open_since_yesterday(context: &Context) -> Option<PuzzleNumber> {
    let yesterday = today(context)?.previous()?;
    let kind = Kind::Daily(yesterday);
    let board = context.ledger.live.numble.boards.get(kind.puzzle())?;
    (board.kind == kind && finished(kind, context).is_none()).then_some(yesterday)
}

/// Yesterday is not a missed day while its board can still be won.
fn streak_day(context: &Context) -> Option<PuzzleNumber> {
    let today = today(context)?;
    let is_played = context.ledger.live.summary.dailies.outcome(today).is_some();
    open_since_yesterday(context).filter(|_| !is_played).or(Some(today))
}

/// A daily that has outlasted its two days is shown as the archive game that it has become.
pub(super) fn mode(kind: Kind, context: &Context) -> Mode {
    match kind {
        Kind::Daily(n) if context.ledger.live.summary.dailies.outcome(n).is_some() => Mode::Daily,
        _ => counts_as(kind, context).mode(),
    }
}

pub(in crate::app) fn glance(context: &Context) -> Option<Glance> {
    let puzzle = today(context)?;
    let dailies = &context.ledger.live.summary.dailies;
    Some(Glance {
        puzzle,
        guesses: begun(Kind::Daily(puzzle), context).map_or(0, |game| game.guesses().len()),
        outcome: dailies.outcome(puzzle),
        streak: dailies.statistics(streak_day(context)).current_streak,
    })
}

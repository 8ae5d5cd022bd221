//! Makes the View, and the card for Home.

use super::{
    Board, Card, DailyCard, Ending, Numble, Offer, Tile, View,
    boards::{daily_statistics, finished, game, mode, offer, open_board, shown, started, today},
    challenge,
    messages::Context,
};
use crate::rules::{
    marks::{Clue, best_marks},
    numble::{Game, Kind, Mode, ROWS, Shape},
};

/// Longer than any day.
const DAY_MS: i64 = 26 * 3_600_000;
const STREAK_WORTH_KEEPING: u32 = 3;

impl Numble {
    pub(super) fn render(&self, context: &Context) -> View {
        let saved = &context.saved;
        let kind = shown(context);
        let dailies = daily_statistics(&context.written_summary.dailies, context);
        View {
            offers_safekeeping: context.input.is_only_copy
                && !saved.safekeeping_offered
                && dailies.current_streak >= STREAK_WORTH_KEEPING,
            board: kind.and_then(|kind| self.board(kind, context)),
            offer: offer(context),
            statistics: match kind.map_or(Mode::Daily, |kind| mode(kind, context)) {
                Mode::Daily => dailies,
                mode => context.history.statistics(mode),
            },
            has_archive: today(context).is_some(),
            has_open_challenge: open_board(Mode::Challenge, context).is_some(),
            next_puzzle_unix_ms: match offer(context) {
                Some(Offer { is_todays: true, puzzle })
                    if finished(Kind::Daily(puzzle), context).is_none() =>
                {
                    context.now.midnight_unix_ms - DAY_MS
                }
                _ => context.now.midnight_unix_ms,
            },
            help_seen: saved.help_seen,
        }
    }

    fn board(&self, kind: Kind, context: &Context) -> Option<Board> {
        let game = game(kind, context)?;
        let (shape, guesses) = (game.shape(), game.guesses().len());
        let marked = &game.rows()[..written_guesses(kind, &game, context)];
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
            hard: if guesses == 0 { context.settings.hard_mode } else { game.is_hard() },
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
fn written_guesses(kind: Kind, game: &Game, context: &Context) -> usize {
    let (puzzle, guesses) = (kind.puzzle(), game.guesses().len());
    if context.saved.boards.get(puzzle).is_none() {
        return guesses;
    }
    let written = context.written.boards.get(puzzle);
    written.map_or(0, |written| written.game.guesses().len().min(guesses))
}

fn marked_row(clues: &[Clue]) -> Vec<Tile> {
    clues.iter().map(|clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) }).collect()
}

fn plain_row(typed: &str, shape: Shape) -> Vec<Tile> {
    let mut symbols = typed.chars();
    (0..shape.tiles)
        .map(|index| if index == shape.equals_at { Some('=') } else { symbols.next() })
        .map(|symbol| Tile { symbol, mark: None })
        .collect()
}

pub(super) fn card(context: &Context) -> Card {
    let puzzle = today(context)?;
    let dailies = &context.summary.dailies;
    Some(DailyCard {
        puzzle,
        guesses: started(Kind::Daily(puzzle), context).map_or(0, |game| game.guesses().len()),
        outcome: dailies.outcome(puzzle),
        streak: daily_statistics(dailies, context).current_streak,
    })
}

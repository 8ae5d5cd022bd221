//! Makes the View, and the card for Home.

use super::{
    Board, Card, DailyCard, Ending, Numble, Offer, Tile, Twin, View,
    boards::{daily_statistics, finished, game, mode, offer, open_board, shown, started, today},
    challenge,
    guess::takes_hints,
    messages::Context,
};
use crate::rules::{
    marks::{Clue, best_marks},
    numble::{Draft, Equation, Game, Kind, Mode, Outcome},
};

/// Longer than any day.
const DAY_MS: i64 = 26 * 3_600_000;
const STREAK_WORTH_KEEPING: u32 = 3;

impl Numble {
    pub(super) fn render(&self, context: &Context) -> View {
        let saved = &context.saved;
        let kind = shown(context);
        let dailies = daily_statistics(Kind::Daily, &context.written_summary.dailies, context);
        View {
            offers_safekeeping: context.input.is_only_copy
                && !saved.safekeeping_offered
                && dailies.current_streak >= STREAK_WORTH_KEEPING,
            board: match &self.sprint {
                Some(running) => {
                    let (game, outcome) = (
                        &running.sprint.current,
                        running.deadline_ms.is_none().then_some(Outcome::Lost),
                    );
                    Some(Board {
                        mode: Mode::Sprint,
                        ..self.plain_board(game, game.guesses().len(), outcome)
                    })
                }
                None => kind.and_then(|kind| self.board(kind, context)),
            },
            sprint: self.sprint.as_ref().map(|sprint| sprint.view()),
            offer: offer(context).filter(|_| self.sprint.is_none()),
            statistics: match kind.map_or(Mode::Daily, |kind| mode(kind, context)) {
                Mode::Daily => dailies,
                Mode::Pro => daily_statistics(Kind::Pro, &context.written_summary.pro, context),
                mode => context.history.statistics(mode),
            },
            has_archive: today(context).is_some(),
            has_open_challenge: open_board(Mode::Challenge, context).is_some(),
            next_puzzle_unix_ms: match offer(context) {
                Some(Offer { is_todays: true, puzzle })
                    if finished(
                        if matches!(kind, Some(Kind::Pro(_))) { Kind::Pro } else { Kind::Daily }(
                            puzzle,
                        ),
                        context,
                    )
                    .is_none() =>
                {
                    context.now.midnight_unix_ms - DAY_MS
                }
                _ => context.now.midnight_unix_ms,
            },
            help_seen: saved.help_seen,
        }
    }

    fn board(&self, kind: Kind, context: &Context) -> Option<Board> {
        let mut game = game(kind, context)?;
        game.time_ms.take_if(|_| !context.settings.show_time);
        let board =
            self.plain_board(&game, written_guesses(kind, &game, context), finished(kind, context));
        let is_unbound = game.guesses().is_empty() && game.twin().is_none();
        Some(Board {
            mode: mode(kind, context),
            puzzle: kind.number(),
            hard: if is_unbound { context.settings.hard_mode } else { game.is_hard() },
            rival: challenge::rival(kind, board.ending.is_some()),
            offers_hint: takes_hints(kind) && game.has_hint_to_give(),
            ..board
        })
    }

    /// What does not depend on the kind of game. Only the first `written` guesses show their marks.
    fn plain_board(&self, game: &Game, written: usize, outcome: Option<Outcome>) -> Board {
        let (given, guesses) = (game.given(), game.guesses().len());
        let draft = self.draft.clone().unwrap_or_else(|| Draft::new(&given));
        let active_row = outcome.is_none().then_some(guesses);
        let half = |answer: Equation| {
            let all = game.rows_for(answer);
            let marked = &all[..written.min(all.len())];
            let is_solved = game.has_solved(answer) && marked.len() == all.len();
            let row = |index: usize| match (marked.get(index), game.guesses().get(index)) {
                (Some(clues), _) => marked_row(clues),
                _ if is_solved => plain_row(&given),
                (None, Some(unsaved)) => {
                    plain_row(&Vec::from_iter(unsaved.to_string().chars().map(Some)))
                }
                (None, None) if active_row == Some(index) => plain_row(draft.tiles()),
                (None, None) => plain_row(&given),
            };
            Twin { rows: (0..game.variant().rows()).map(row).collect(), keys: best_marks(marked) }
        };
        let Twin { rows, keys } = half(game.answer());
        Board {
            serial: self.boards_shown,
            mode: Mode::Daily,
            puzzle: None,
            shape: game.shape(),
            active_row,
            cursor: active_row.and(draft.cursor()),
            rows,
            keys,
            hard: false,
            tips: game.tips(),
            rival: None,
            offers_hint: false,
            ending: outcome.filter(|_| written == guesses).map(|outcome| Ending::of(game, outcome)),
            variant: game.variant(),
            twin: game.twin().map(half),
        }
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

fn plain_row(symbols: &[Option<char>]) -> Vec<Tile> {
    symbols.iter().map(|&symbol| Tile { symbol, mark: None }).collect()
}

pub(super) fn card(context: &Context) -> Card {
    let puzzle = today(context)?;
    let dailies = &context.summary.dailies;
    Some(DailyCard {
        puzzle,
        guesses: started(Kind::Daily(puzzle), context).map_or(0, |game| game.guesses().len()),
        outcome: dailies.outcome(puzzle),
        streak: daily_statistics(Kind::Daily, dailies, context).current_streak,
    })
}

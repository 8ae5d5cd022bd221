//! What every game of guessed rows does with a puzzle: practice, hints, its clock and its shared result.

use super::{Clock, game::GameContext};
use crate::{
    puzzle::{Game, Origin, Puzzle, Ruleset, Source},
    rules::{
        Rng,
        guessing::{Hint, Pool, share_text},
    },
    save::{Board, Draft},
    texts,
};

impl<Saved, Cue, Job> GameContext<'_, Saved, Cue, Job> {
    /// The practice board that is open, or else a new one.
    pub fn practice(&mut self, ruleset: Ruleset, deal: impl FnOnce(&mut Rng) -> Game) -> Puzzle {
        let is_practice = |board: &Board| board.puzzle.category() == (ruleset, Source::Dealt);
        self.furthest_open(is_practice).unwrap_or_else(|| {
            let puzzle = Puzzle { ruleset, origin: Origin::Dealt(self.rng.seed()) };
            self.boards.put(Board::new(puzzle, deal(self.rng)));
            puzzle
        })
    }

    /// Whether it has one to give now. `None` for a board that takes no hints: they are for practice.
    pub fn has_hint(&self, board: &Board) -> Option<bool> {
        let game = board.game.transcript().filter(|_| board.puzzle.source() == Source::Dealt)?;
        Some(board.is_open() && game.has_hint_to_give())
    }

    pub fn take_hint(&mut self, mut board: Board, pool: impl FnOnce() -> Pool) -> Option<Hint> {
        let mut game = board.game.transcript().filter(|_| self.has_hint(&board) == Some(true))?;
        let hint = game.take_hint(&pool())?;
        *board.game.aids_mut()? = game.aids;
        self.store(board);
        Some(hint)
    }

    /// The time since a puzzle's last guess, as it was last kept.
    pub fn kept_clock(&self, puzzle: Puzzle) -> Clock {
        Clock::Stopped { at_ms: self.drafts.get(&puzzle.board_id()).spent_ms }
    }

    /// Only for a player who will see the time.
    pub fn keep_clock(&mut self, puzzle: Puzzle, clock: Clock) {
        if self.settings.show_time {
            let (id, spent_ms) = (puzzle.board_id(), clock.read(self.now));
            self.drafts.put(&id, Draft { spent_ms, ..self.drafts.get(&id) });
        }
    }

    /// Stores a board after a guess, with the time that `clock` gives it. Returns the next guess's clock.
    pub fn store_guess(&mut self, mut board: Board, clock: Clock) -> Option<Clock> {
        let (is_first, spent_ms) = (board.guesses() == 1, clock.read(self.now));
        let spent_ms = self.settings.show_time.then_some(spent_ms);
        board.game.aids_mut().into_iter().for_each(|aids| aids.add_time(is_first, spent_ms));
        let next = board.is_open().then(|| Clock::start(self.now));
        self.drafts.remove(&board.puzzle.board_id());
        self.store(board);
        next
    }

    /// Does nothing unless it is finished.
    pub fn share_result(&mut self, puzzle: Puzzle) {
        let Some(board) = self.board(puzzle).filter(|it| it.game.score().is_some()) else { return };
        let Some(mut game) = board.game.transcript() else { return };
        game.aids.time_ms.take_if(|_| !self.settings.show_time);
        let (name, language) = (board.puzzle.ruleset.name(), self.settings.language());
        let is_named_as_a_daily = Ruleset::dailies().any(|daily| daily.name() == name);
        let title = match board.puzzle.origin {
            Origin::Daily(day) | Origin::Archive(day) => format!("{name} {}", day.get()),
            Origin::Challenge(_) => format!("{name} {}", language.text(texts::SHARE_CHALLENGE)),
            _ if is_named_as_a_daily => format!("{name} {}", language.text(texts::SHARE_PRACTICE)),
            _ => name,
        };
        self.share_board(share_text(&title, &game, self.settings.colour_blind), &board);
    }
}

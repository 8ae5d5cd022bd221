//! The state that is not saved, and the choice of the board on screen.

use super::{
    Cue,
    boards::{counts_as, finished, open_board, started, today},
    messages::Context,
};
use crate::{
    rules::numble::{Code, Difficulty, Game, Kind, Mode, PuzzleNumber, SavedBoard},
    save::games::numble::Shown,
};

#[derive(Debug, Default)]
pub(crate) struct Numble {
    /// The active row, without its `=`.
    pub(super) typed: String,
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) boards_shown: u32,
    pub(super) code_made: Option<Code>,
    /// The board that `typed` is for.
    last_shown: Option<Kind>,
    pub(super) is_on_screen: bool,
}

impl Numble {
    /// A board with anything typed on it outlasts its day; an untouched one does not.
    pub(super) fn replace_untouched_daily(&mut self, context: &mut Context) {
        let shown = context.saved.shown;
        let is_touched = |kind: Kind| {
            started(kind, context).is_some()
                || (self.last_shown == Some(kind) && !self.typed.is_empty())
        };
        if self.is_on_screen && !shown.daily.map(Kind::Daily).is_some_and(is_touched) {
            self.show(Shown { daily: today(context), ..shown }, context);
        }
    }

    /// Only a daily that can still be won as one is come back to.
    pub(super) fn reopen(&mut self, context: &mut Context) {
        let shown = context.saved.shown;
        let is_open = |&number: &PuzzleNumber| {
            let kind = Kind::Daily(number);
            counts_as(kind, context) == kind && finished(kind, context).is_none()
        };
        self.is_on_screen = true;
        self.show(
            Shown { daily: shown.daily.filter(is_open).or(today(context)), ..shown },
            context,
        );
        self.replace_untouched_daily(context);
    }

    pub(super) fn play(&mut self, mode: Mode, context: &mut Context) {
        match (mode, open_board(mode, context)) {
            (Mode::Daily, _) => {
                self.show(Shown::daily(today(context)), context);
                context.cue(Cue::Opened);
            }
            (_, Some(kind)) => self.switch_to(kind, context),
            (Mode::Practice(difficulty), None) => {
                self.switch_to(deal(difficulty, context), context)
            }
            (_, None) => {}
        }
    }

    /// Only today's puzzle, and one that was begun on its own day, can be played as a daily.
    pub(super) fn open_puzzle(&mut self, number: PuzzleNumber, context: &mut Context) {
        let Some(today) = today(context).filter(|&today| number <= today) else { return };
        let kind = match context.saved.boards.get(Kind::Daily(number).puzzle()) {
            Some(board) => counts_as(board.kind, context),
            None if number == today => Kind::Daily(number),
            None => Kind::Archive(number),
        };
        self.switch_to(kind, context);
    }

    pub(super) fn switch_to(&mut self, kind: Kind, context: &mut Context) {
        let shown = match kind {
            Kind::Daily(number) => Shown::daily(Some(number)),
            _ => Shown { other: Some(kind), ..context.saved.shown },
        };
        self.show(shown, context);
        context.cue(Cue::Opened);
    }

    pub(super) fn show(&mut self, shown: Shown, context: &mut Context) {
        context.saved.shown = shown;
        if std::mem::replace(&mut self.last_shown, shown.kind()) != shown.kind() {
            self.typed.clear();
            self.boards_shown += 1;
        }
    }
}

fn deal(difficulty: Difficulty, context: &mut Context) -> Kind {
    let kind = Kind::Practice { difficulty, id: context.rng.seed() };
    let game = Game::new(difficulty.deal(context.rng));
    context.saved.boards.put(SavedBoard { kind, game });
    kind
}

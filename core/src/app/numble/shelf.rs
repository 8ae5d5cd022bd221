//! Which board is on the table, and where the others are found.

use serde::{Deserialize, Serialize};

use super::{Context, Cue, Table, counts_as};
use crate::numble::{Begun, Difficulty, Game, Kind, Mode, Outcome, PuzzleNumber};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shown {
    /// `None` when the clock reads a date before the first puzzle.
    daily: Option<PuzzleNumber>,
    /// A game of another kind, which lies on top of the daily.
    other: Option<Kind>,
}

impl Shown {
    pub fn daily(daily: Option<PuzzleNumber>) -> Self {
        Self { daily, other: None }
    }

    fn kind(self) -> Option<Kind> {
        self.other.or(self.daily.map(Kind::Daily))
    }
}

impl Table {
    /// A board with guesses on it outlasts its day; an untouched one does not.
    pub fn follow_date(&mut self, context: &mut Context) {
        let saved = &context.ledger.live.numble;
        if saved.shown.daily.and_then(|n| saved.boards.get(Kind::Daily(n).puzzle())).is_none() {
            self.show(Shown { daily: today(context), ..saved.shown }, context);
        }
    }

    pub fn put_away_finished_board(&mut self, context: &mut Context) {
        let shown = context.ledger.live.numble.shown;
        if shown.daily.is_some_and(|number| finished(Kind::Daily(number), context).is_some()) {
            self.show(Shown { daily: today(context), ..shown }, context);
        }
    }

    pub fn return_to_daily(&mut self, context: &mut Context) {
        self.show(Shown::daily(context.ledger.live.numble.shown.daily), context);
        self.put_away_finished_board(context);
    }

    /// An older save or another device may have finished a board that is open here.
    pub fn catch_up_with_history(&mut self, context: &mut Context) {
        for Begun { kind, .. } in Vec::from(context.ledger.live.numble.boards.clone()) {
            if let Some(game) = context.ledger.history().numble(kind.puzzle()).cloned() {
                context.ledger.live.numble.boards.put(Begun { kind, game });
            }
        }
        if open_game(context).is_none() {
            self.typed.clear();
        }
    }

    pub(super) fn play(&mut self, mode: Mode, context: &mut Context) {
        match (mode, open_board(mode, context)) {
            (Mode::Daily, _) => {
                self.return_to_daily(context);
                context.cue(Cue::Opened);
            }
            (_, Some(kind)) => self.turn_to(kind, context),
            (Mode::Practice(difficulty), None) => self.turn_to(deal(difficulty, context), context),
            (_, None) => {}
        }
    }

    /// Only today's puzzle, and one that was begun on its own day, can be played as a daily.
    pub(super) fn open_puzzle(&mut self, number: PuzzleNumber, context: &mut Context) {
        let Some(today) = today(context).filter(|&today| number <= today) else { return };
        let kind = match context.ledger.live.numble.boards.get(Kind::Daily(number).puzzle()) {
            Some(board) => counts_as(board.kind, context),
            None if number == today => Kind::Daily(number),
            None => Kind::Archive(number),
        };
        self.turn_to(kind, context);
    }

    pub(super) fn turn_to(&mut self, kind: Kind, context: &mut Context) {
        let shown = match kind {
            Kind::Daily(number) => Shown::daily(Some(number)),
            _ => Shown { other: Some(kind), ..context.ledger.live.numble.shown },
        };
        self.show(shown, context);
        context.cue(Cue::Opened);
    }

    pub(super) fn show(&mut self, shown: Shown, context: &mut Context) {
        if std::mem::replace(&mut context.ledger.live.numble.shown, shown).kind() != shown.kind() {
            self.typed.clear();
            self.boards_shown += 1;
        }
    }
}

fn deal(difficulty: Difficulty, context: &mut Context) -> Kind {
    let kind = Kind::Practice { difficulty, id: context.dice.seed() };
    let game = Game::new(difficulty.deal(&mut context.dice));
    context.ledger.live.numble.boards.put(Begun { kind, game });
    kind
}

/// The unfinished board of a mode that has come furthest.
pub(super) fn open_board(mode: Mode, context: &Context) -> Option<Kind> {
    (context.ledger.live.numble.boards.iter())
        .filter(|board| board.kind.mode() == mode && board.game.outcome().is_none())
        .max_by_key(|board| board.game.guesses().len())
        .map(|board| board.kind)
}

pub(super) fn today(context: &Context) -> Option<PuzzleNumber> {
    PuzzleNumber::on(context.now.date)
}

pub(super) fn shown(context: &Context) -> Option<Kind> {
    context.ledger.live.numble.shown.kind()
}

pub(super) fn begun(kind: Kind, context: &Context) -> Option<&Game> {
    let (ledger, puzzle) = (&context.ledger, kind.puzzle());
    let board = ledger.live.numble.boards.get(puzzle);
    board.map(|board| &board.game).or_else(|| ledger.history().numble(puzzle))
}

pub(super) fn game(kind: Kind, context: &Context) -> Option<Game> {
    begun(kind, context).cloned().or_else(|| kind.blank_game())
}

/// The summary is asked too: it knows before the history is read, and if that is lost.
pub(super) fn finished(kind: Kind, context: &Context) -> Option<Outcome> {
    let as_daily = || context.ledger.live.summary.dailies.outcome(kind.number()?);
    begun(kind, context).and_then(Game::outcome).or_else(as_daily)
}

/// The board on the table, if it still takes guesses.
pub(super) fn open_game(context: &Context) -> Option<Begun> {
    let kind = shown(context).filter(|&kind| finished(kind, context).is_none())?;
    Some(Begun { kind, game: game(kind, context)? })
}

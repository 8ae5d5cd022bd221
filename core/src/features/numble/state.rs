//! The state that is not saved, and the choice of the board on screen.

use super::{
    Cue,
    boards::{counts_as, finished, open_board, started, today},
    messages::Context,
};
use crate::{
    rules::numble::{Code, Draft, Game, Kind, Mode, PuzzleNumber, SavedBoard, Sprint, Variant},
    save::games::numble::Shown,
};

#[derive(Debug, Default)]
pub(crate) struct Numble {
    pub(super) draft: Option<Draft>,
    pub(super) stopwatch: Stopwatch,
    /// It is on screen in place of any saved board.
    pub(super) sprint: Option<Sprinting>,
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) boards_shown: u32,
    pub(super) code_made: Option<Code>,
    /// The board that `draft` is for.
    last_shown: Option<Kind>,
    pub(super) is_on_screen: bool,
}

#[derive(Debug)]
pub(super) struct Sprinting {
    pub sprint: Sprint,
    /// `None` once the time is up.
    pub deadline_ms: Option<u64>,
    pub best: Option<u32>,
}

/// The time since the last guess. It starts at a key, and stands while the player is away.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    since_ms: Option<u64>,
    spent_ms: u64,
}

impl Stopwatch {
    pub fn run(&mut self, now_ms: u64) {
        self.since_ms.get_or_insert(now_ms);
    }

    pub fn stop(&mut self, now_ms: u64) {
        self.spent_ms += self.since_ms.take().map_or(0, |since_ms| now_ms.saturating_sub(since_ms));
    }

    /// It runs on from zero.
    pub fn take(&mut self, now_ms: u64) -> u32 {
        self.stop(now_ms);
        self.run(now_ms);
        std::mem::take(&mut self.spent_ms).try_into().unwrap_or(u32::MAX)
    }
}

impl Numble {
    /// A board with anything typed on it outlasts its day; an untouched one does not.
    pub(super) fn replace_untouched_daily(&mut self, context: &mut Context) {
        let shown = context.saved.shown;
        let is_touched = |kind: Kind| {
            started(kind, context).is_some()
                || (self.last_shown == Some(kind) && self.draft.iter().any(|it| !it.is_untouched()))
        };
        let (daily, other) = (shown.daily.filter(|&it| is_touched(Kind::Daily(it))), shown.other);
        let is_stale = matches!(other, Some(kind @ Kind::Pro(_)) if !is_touched(kind));
        let other = if is_stale { today(context).map(Kind::Pro) } else { other };
        if self.is_on_screen && self.sprint.is_none() {
            self.show(Shown { daily: daily.or(today(context)), other }, context);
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
            (Mode::Daily, _) => self.turn_to(Shown::daily(today(context)), context),
            (Mode::Pro, _) => {
                // Yesterday's comes first while it can still be won.
                let days = today(context)
                    .into_iter()
                    .flat_map(|today| [today.previous(), Some(today)])
                    .flatten();
                let is_open = |&kind: &Kind| {
                    context
                        .saved
                        .boards
                        .get(kind.puzzle())
                        .is_some_and(|it| it.kind == kind && it.game.outcome().is_none())
                };
                if let Some(kind) =
                    days.map(Kind::Pro).find(is_open).or(today(context).map(Kind::Pro))
                {
                    self.switch_to(kind, context);
                }
            }
            (_, open) => {
                if let Some(kind) = open.or_else(|| deal(mode, context)) {
                    self.switch_to(kind, context);
                }
            }
        }
    }

    /// Only today's puzzle, and one that was begun on its own day, can be played as a daily.
    pub(super) fn open_puzzle(&mut self, daily: Kind, archived: Kind, context: &mut Context) {
        let Some(today) = today(context).filter(|&today| daily.number() <= Some(today)) else {
            return;
        };
        let kind = match context.saved.boards.get(daily.puzzle()) {
            Some(board) => counts_as(board.kind, context),
            None if daily.number() == Some(today) => daily,
            None => archived,
        };
        self.switch_to(kind, context);
    }

    pub(super) fn switch_to(&mut self, kind: Kind, context: &mut Context) {
        let shown = match kind {
            Kind::Daily(number) => Shown::daily(Some(number)),
            _ => Shown { other: Some(kind), ..context.saved.shown },
        };
        self.turn_to(shown, context);
    }

    fn turn_to(&mut self, shown: Shown, context: &mut Context) {
        self.leave_sprint();
        self.show(shown, context);
        context.cue(Cue::Opened);
    }

    pub(super) fn leave_sprint(&mut self) {
        if self.sprint.take().is_some() {
            self.clear_board();
        }
    }

    pub(super) fn show(&mut self, shown: Shown, context: &mut Context) {
        context.saved.shown = shown;
        if std::mem::replace(&mut self.last_shown, shown.kind()) != shown.kind() {
            self.clear_board();
        }
    }

    pub(super) fn clear_board(&mut self) {
        (self.draft, self.stopwatch) = Default::default();
        self.boards_shown += 1;
    }
}

fn deal(mode: Mode, context: &mut Context) -> Option<Kind> {
    let rng = &mut *context.rng;
    let (kind, game) = match mode {
        Mode::Practice(difficulty) => {
            (Kind::Practice { difficulty, id: rng.seed() }, Game::new(difficulty.deal(rng)))
        }
        Mode::Duo => (Kind::Duo(rng.seed()), Game::deal(Variant::Duo, rng)),
        Mode::Target => (Kind::Target(rng.seed()), Game::deal(Variant::Target, rng)),
        _ => return None,
    };
    context.saved.boards.put(SavedBoard { kind, game });
    Some(kind)
}

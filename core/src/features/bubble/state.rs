//! The countdown, the round and its scorecard.

use super::{
    Cue, attempt::Attempt, entry::Entry, messages::Context, race::Ghost, trainer::Trainer,
};
use crate::{
    features::Now,
    puzzle::{self, Origin, Puzzle, Ruleset},
    rules::{
        bubble::{COUNTDOWN_MS, DAILY_LEVEL, Game, Level, State, Status, daily_seed, share_text},
        numble::PuzzleNumber,
    },
    save::{Board, Play},
};

const COUNT_FROM: u64 = 3;
const COUNT_STEP_MS: u64 = COUNTDOWN_MS / COUNT_FROM;
/// Fingers still tapping at the end of a round must not dismiss its scorecard.
const SCORECARD_GUARD_MS: u64 = 500;

#[derive(Debug, Default)]
pub(crate) struct Bubble {
    pub(super) phase: Phase,
    pub(super) entry: Entry,
    /// The ghost that is raced, or was on the scorecard.
    pub(super) ghost: Option<Ghost>,
    /// A link has brought a friend's round, which the levels have yet to offer.
    pub(super) is_challenge_new: bool,
    /// Off the screen, only the save has what is under way.
    pub(super) is_on_screen: bool,
}

#[derive(Debug, Default)]
pub(super) enum Phase {
    #[default]
    Choosing,
    Counting {
        level: Level,
        daily: Option<PuzzleNumber>,
        count: u8,
        ends_at_ms: u64,
    },
    Playing(Box<Attempt>),
    Training(Box<Trainer>),
    Over {
        puzzle: Puzzle,
        round: Game,
        best_before_ms: Option<u32>,
        guarded_until_ms: u64,
    },
}

impl Phase {
    /// A new scorecard ignores its buttons for a moment.
    pub fn is_guarded(&self, now: Now) -> bool {
        matches!(self, Self::Over { guarded_until_ms, .. } if now.steady_ms < *guarded_until_ms)
    }

    pub fn next_tick_ms(&self, now: Now) -> Option<u64> {
        match self {
            Self::Choosing => None,
            Self::Training(trainer) => trainer.clock()?.next_checkpoint_ms(now),
            Self::Counting { count, ends_at_ms, .. } => {
                Some(ends_at_ms - u64::from(count - 1) * COUNT_STEP_MS)
            }
            // The last seconds are called, and the time is up, on whole seconds too.
            Self::Playing(attempt) => attempt.clock.next_checkpoint_ms(now),
            Self::Over { guarded_until_ms, .. } => {
                Some(*guarded_until_ms).filter(|&until_ms| now.steady_ms < until_ms)
            }
        }
    }
}

impl Bubble {
    pub(super) fn start_countdown(
        &mut self,
        level: Level,
        daily: Option<PuzzleNumber>,
        context: &mut Context,
    ) {
        let ends_at_ms = context.now.steady_ms + COUNTDOWN_MS;
        self.phase = Phase::Counting { level, daily, count: COUNT_FROM as u8, ends_at_ms };
        context.cue(Cue::Count(COUNT_FROM as u8));
        self.entry.ask(level, daily.is_some() || self.ghost.is_some(), context);
    }

    /// Only a tick ends the countdown, so that no tap lands on a grid that nobody has seen.
    pub(super) fn count_down(&mut self, context: &mut Context) {
        let Phase::Counting { level, daily, count, ends_at_ms } = &mut self.phase else { return };
        match ends_at_ms.saturating_sub(context.now.steady_ms).div_ceil(COUNT_STEP_MS) as u8 {
            0 if self.entry.is_awaited(context) => {
                *ends_at_ms = context.now.steady_ms + COUNT_STEP_MS;
            }
            0 => {
                let (level, ghost) = (*level, self.ghost.as_ref());
                let known =
                    daily.map(|day| daily_seed(day.date())).or(ghost.map(|it| it.round.seed));
                let seed = known.unwrap_or_else(|| self.entry.start(level, context));
                let origin = daily.map_or(Origin::Dealt(seed), Origin::Daily);
                let puzzle = ghost
                    .filter(|it| !it.is_own)
                    .map_or(Puzzle { ruleset: Ruleset::Bubble(level), origin }, Ghost::puzzle);
                context.saved.challenge.take_if(|sent| sent.seed == seed);
                self.phase = Phase::Playing(Box::new(Attempt::begin(level, seed, puzzle, context)));
            }
            left if left < *count => {
                *count = left;
                context.cue(Cue::Count(left));
            }
            _ => {}
        }
    }

    pub(super) fn race(&mut self, best_of: Option<Level>, context: &mut Context) {
        match (best_of, &self.phase) {
            (Some(level), _) => self.ghost = Ghost::best(level, context),
            (None, Phase::Choosing) => self.ghost = Ghost::offered(context),
            (None, _) => {}
        }
        match &self.ghost {
            Some(ghost) => self.start_countdown(ghost.round.level, None, context),
            None => context.cue(Cue::NoGhost),
        }
    }

    /// A friend's round that the player has raced or passed on opens at its scorecard. Any other is
    /// offered until it is raced. Both wait while something else is under way.
    pub(super) fn show_challenge(&mut self, context: &mut Context) {
        let (Phase::Choosing, Some(round)) = (&self.phase, context.saved.challenge.clone()) else {
            return;
        };
        self.show_scorecard(context.challenge_board(puzzle::Game::Bubble(round)), context);
        let is_played = matches!(self.phase, Phase::Over { .. });
        self.ghost = context.saved.challenge.take_if(|_| is_played).map(|it| Ghost::new(it, false));
        if std::mem::take(&mut self.is_challenge_new) && !is_played {
            context.cue(Cue::Challenged);
        }
    }

    /// The daily grid has one try, so leaving it is giving it up.
    pub(super) fn leave(&mut self, context: &mut Context) {
        if let Phase::Playing(attempt) = &self.phase
            && attempt.is_daily()
        {
            let game = puzzle::Game::Bubble(attempt.game(State::GivenUp));
            context.store(Board::new(attempt.puzzle, game));
        }
        (self.phase, self.ghost) = Default::default();
        self.show_challenge(context);
    }

    /// Drops a daily grid that can no longer count: another device has finished it, or its two days are over.
    pub(super) fn drop_spent_daily(&mut self, context: &mut Context) {
        let day = match &self.phase {
            Phase::Counting { daily, .. } => *daily,
            Phase::Playing(attempt) => attempt.puzzle.day(),
            _ => None,
        };
        let Some(puzzle) = day.map(|day| Puzzle::daily(Ruleset::DAILY_GRID, day)) else { return };
        if context.score(puzzle).is_some()
            || context.today().is_some_and(|it| puzzle.on(it) != puzzle)
        {
            self.phase = Phase::Choosing;
        }
    }

    pub(super) fn play_daily(&mut self, context: &mut Context) {
        let Some(puzzle) = context.todays(Ruleset::DAILY_GRID) else { return };
        match context.begun(puzzle) {
            Some(board) => self.show_scorecard(board.clone(), context),
            None if context.score(puzzle).is_none() => {
                self.start_countdown(DAILY_LEVEL, puzzle.day(), context)
            }
            None => {}
        }
    }

    fn show_scorecard(&mut self, Board { puzzle, game, .. }: Board, context: &Context) {
        if let puzzle::Game::Bubble(round @ Game { state: State::Ended, .. }) = game {
            let best_before_ms = context.summary.bubble.best_ms(round.level);
            self.entry = Entry::None;
            self.phase = Phase::Over { puzzle, round, best_before_ms, guarded_until_ms: 0 };
        }
    }

    pub(super) fn share(&self, context: &mut Context) {
        let Phase::Over { puzzle, round, .. } = &self.phase else { return };
        let title = puzzle.day().map_or(round.level.name().into(), |day| day.date().to_string());
        let board = Board::new(*puzzle, puzzle::Game::Bubble(round.clone()));
        context.share_board(share_text(&title, round), &board);
    }

    pub(super) fn end_if_over(&mut self, context: &mut Context) {
        let Phase::Playing(attempt) = &mut self.phase else { return };
        context.cue(match attempt.round.status() {
            Status::Playing => return,
            Status::Won { .. } => Cue::Won,
            Status::Lost(loss) => Cue::Lost(loss),
        });
        let (puzzle, round) = (attempt.puzzle, attempt.game(State::Ended));
        let game = puzzle::Game::Bubble(round.clone());
        let best_before_ms = context.summary.bubble.best_ms(round.level);
        self.entry.finish(&round, context);
        match &self.ghost {
            Some(ghost) if ghost.is_own => {
                _ = context.finish(Play::Race { round: round.clone(), ghost_ms: ghost.time_ms() })
            }
            Some(ghost) => {
                let sent = puzzle::Game::Bubble(ghost.round.clone());
                context.finish(Play::Puzzle(Board::challenge(sent, game)));
            }
            None if attempt.is_daily() => context.store(Board::new(puzzle, game)),
            None => _ = context.finish(Play::Puzzle(Board::new(puzzle, game))),
        }
        let guarded_until_ms = context.now.steady_ms + SCORECARD_GUARD_MS;
        self.phase = Phase::Over { puzzle, round, best_before_ms, guarded_until_ms };
    }
}

//! Racing a ghost on its own grid: the player's best round, or a friend's from a link.

use super::{Race, attempt::Attempt, messages::Context};
use crate::{
    features::GameEffect,
    puzzle::{self, Puzzle, Score, Source},
    rules::bubble::{Game, Level, daily_seed, share_text},
    save::Route,
};

#[derive(Debug)]
pub(super) struct Ghost {
    pub round: Game,
    /// It is the player's best round, and not a friend's.
    pub is_own: bool,
    pops_ms: Vec<u32>,
    score: Score,
}

impl Ghost {
    pub fn new(round: Game, is_own: bool) -> Self {
        let score = match puzzle::Game::Bubble(round.clone()).score() {
            // A link has only hundredths of a second.
            Some(Score::Time { ms }) => Score::Time { ms: ms / 10 * 10 },
            score => score.unwrap_or(Score::Lost),
        };
        Self { pops_ms: round.pops_ms(), round, is_own, score }
    }

    pub fn best(level: Level, context: &Context) -> Option<Self> {
        let best_ms = context.summary.bubble.best_ms(level)?;
        let best = context.history.latest_first().find_map(|(_, play)| {
            let board = play.board().filter(|it| it.puzzle.source() != Source::Challenge)?;
            let puzzle::Game::Bubble(round) = &board.game else { return None };
            let is_best = round.level == level && round.taps.last()?.at_ms == best_ms;
            (is_best && round.record_time_ms().is_some()).then_some(round)
        });
        Some(Self::new(best?.clone(), true))
    }

    /// A friend's round that has yet to be raced.
    pub fn offered(context: &Context) -> Option<Self> {
        Some(Self::new(context.saved.challenge.clone()?, false))
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::challenge(&puzzle::Game::Bubble(self.round.clone()))
    }

    pub fn time_ms(&self) -> u32 {
        self.pops_ms.last().copied().unwrap_or_default()
    }

    /// On the steady clock.
    pub fn next_pop_ms(&self, attempt: &Attempt, context: &Context) -> Option<u64> {
        attempt.clock.reaches(*self.pops_ms.get(self.popped_by(attempt.clock.read(context.now)))?)
    }

    pub fn view(&self, at_ms: u32) -> Race {
        let Self { is_own, score, .. } = *self;
        Race { level: self.round.level, is_own, score, popped: self.popped_by(at_ms) as u8 }
    }

    fn popped_by(&self, at_ms: u32) -> usize {
        self.pops_ms.partition_point(|&pop_ms| pop_ms <= at_ms)
    }
}

/// A link would give away a daily grid that a friend may have yet to play.
pub(super) fn can_pass_on(round: &Game, context: &Context) -> bool {
    let dates = [context.now.date.pred_opt(), Some(context.now.date)];
    round.record_time_ms().is_some()
        && !dates.into_iter().flatten().any(|date| daily_seed(date) == round.seed)
}

pub(super) fn pass_on(round: &Game, context: &mut Context) {
    if can_pass_on(round, context)
        && let Some(code) = context.send_challenge(&puzzle::Game::Bubble(round.clone()))
    {
        let (text, link) =
            (share_text(round.level.name(), round), context.challenge_link(Route::Bubble, &code));
        context.effect(GameEffect::Copy(format!("{text}\n👻 {link}")));
    }
}

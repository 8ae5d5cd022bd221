//! A saved match is checked as it is read, so no file can hold an impossible board.

use serde::Deserialize;

use super::{MAX_ROUNDS, Match, MatchKind, Player, Round, Seat, Stage};
use crate::lingo::ROWS;

#[derive(Deserialize)]
pub(super) struct Saved {
    kind: MatchKind,
    players: [Player; 2],
    rounds: [Round; MAX_ROUNDS],
    begun: usize,
    stage: Stage,
    deadline_ms: u64,
}

impl TryFrom<Saved> for Match {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let Saved { kind, players, rounds, begun, stage, deadline_ms } = saved;
        let game = Self { kind, players, rounds, begun, stage, deadline_ms };
        game.is_possible().then_some(game).ok_or("no match can reach this state")
    }
}

impl Match {
    fn is_possible(&self) -> bool {
        let Some((played, to_come)) = self.rounds.split_at_checked(self.begun) else {
            return false;
        };
        let hearts_left = Seat::BOTH.into_iter().all(|seat| self.hearts(seat) > 0);
        let stage_fits = match self.stage {
            Stage::Ready => played.is_empty(),
            Stage::Turn => hearts_left && played.last().is_some_and(|round| !round.is_over()),
            Stage::Reveal => hearts_left && played.last().is_some_and(Round::is_over),
            Stage::Over { .. } => true,
        };
        stage_fits
            && played.iter().rev().skip(1).all(Round::is_over)
            && played.iter().all(|round| round.rows.len() <= ROWS)
            && to_come.iter().all(|round| round.rows.is_empty())
    }
}

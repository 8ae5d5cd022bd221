//! Makes a player's view of a match.

use super::{
    Contestant, MatchId, MatchView, Phase, Rematch, RoundView, Seat, Summary,
    game::{Match, Stage, Wish},
};

impl Match {
    pub fn view(&self, id: MatchId, seat: Seat) -> MatchView {
        MatchView {
            id,
            kind: self.kind,
            language: self.language(),
            turn: self.turn(),
            you: self.contestant(seat),
            opponent: self.contestant(seat.other()),
            phase: self.phase(seat),
            round_number: self.begun as u32,
            round: self.played().last().map(|round| round.view(seat, self.is_over())),
        }
    }

    pub(crate) fn previous_round(&self, seat: Seat) -> Option<RoundView> {
        Some(self.played().iter().nth_back(1)?.view(seat, true))
    }

    fn contestant(&self, seat: Seat) -> Contestant {
        let player = self.player(seat);
        Contestant {
            profile: player.profile.clone(),
            hearts: self.hearts(seat),
            score: self.score(seat),
            ready: player.ready,
            away_until_ms: player.away_until_ms.filter(|_| !self.is_over()),
        }
    }

    fn phase(&self, seat: Seat) -> Phase {
        let deadline_ms = self.deadline_ms;
        match self.stage {
            Stage::Ready => Phase::Ready { deadline_ms },
            Stage::Turn => {
                Phase::Turn { side: self.round().next_player().seen_from(seat), deadline_ms }
            }
            Stage::Reveal => Phase::Reveal { deadline_ms },
            Stage::Over { ending, .. } => Phase::Over(Summary {
                verdict: self.verdict(seat),
                ending,
                rating_change: self.rating_change(seat),
                rematch: self.rematch_state(seat),
                replay: self.played().iter().map(|round| round.view(seat, true)).collect(),
            }),
        }
    }

    fn rematch_state(&self, seat: Seat) -> Rematch {
        if !self.allows_rematch(seat) {
            return Rematch::Impossible;
        }
        let asker = Seat::BOTH.into_iter().find(|&seat| self.player(seat).wish == Wish::Rematch);
        asker.map_or(Rematch::Possible, |asker| Rematch::OfferedBy(asker.seen_from(seat)))
    }
}

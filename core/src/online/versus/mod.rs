//! A Lingo match: two players take turns on one board until one has no heart left.

mod clock;
mod round;
mod saved;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
pub use view::{Contestant, MatchView, Phase, Rematch, RoundView, Row, Side, Summary, Verdict};

use self::round::Round;
use super::{Profile, Refusal, rating};
use crate::{
    dice::{Dice, Seed},
    lingo::{HEARTS, Length, Lexicon, Word},
};

/// Every round costs somebody a heart.
const MAX_ROUNDS: usize = 2 * HEARTS as usize - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchKind {
    Ranked,
    Private,
    Bot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Accepts the match on the pre-match screen.
    Ready,
    Guess(Word),
    /// On the pre-match screen this declines the match, and nobody is rated.
    Resign,
    /// Offers or accepts another match of the same kind.
    Rematch,
    /// Closes a finished match.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Hearts,
    Resigned,
    /// A player stayed away too long.
    Abandoned,
    /// A player declined, or was not ready in time.
    NotStarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    fn seen_from(self, viewer: Self) -> Side {
        if self == viewer { Side::You } else { Side::Opponent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Ready,
    Turn,
    Reveal,
    /// If the match never started, the `winner` is the player who was stood up.
    Over {
        ending: Ending,
        winner: Option<Seat>,
    },
}

/// What a player wants once the match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    Undecided,
    Rematch,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Player {
    profile: Profile,
    ready: bool,
    away_until_ms: Option<u64>,
    wish: Wish,
}

/// The whole of a match, answers included. Hearts, scores and marks follow from its rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved")]
pub struct Match {
    kind: MatchKind,
    players: [Player; 2],
    /// All are dealt at the start, so a stored match needs no word list.
    rounds: [Round; MAX_ROUNDS],
    begun: usize,
    stage: Stage,
    deadline_ms: u64,
}

impl Match {
    pub fn new(
        kind: MatchKind,
        profiles: [Profile; 2],
        seed: Seed,
        lexicon: &Lexicon,
        now_ms: u64,
    ) -> Self {
        let mut dice = Dice::new("lingo match", seed);
        let first = dice.below(2);
        let mut dealt = Vec::new();
        let rounds = std::array::from_fn(|number| {
            let length = Length::ALL[dice.below(Length::ALL.len())];
            let answer = lexicon.pick(length, &dealt, &mut dice).clone();
            dealt.push(answer.clone());
            Round { answer, starter: Seat::BOTH[(first + number) % 2], rows: Vec::new() }
        });
        let player =
            |profile| Player { profile, ready: false, away_until_ms: None, wish: Wish::Undecided };
        let (players, stage) = (profiles.map(player), Stage::Ready);
        Self { kind, players, rounds, begun: 0, stage, deadline_ms: now_ms + stage.length_ms() }
    }

    /// Settles the clocks, then makes the move. A repeat is accepted and changes nothing.
    pub fn play(
        &mut self,
        seat: Seat,
        turn: u32,
        action: Move,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        self.tick(now_ms);
        match (action, self.stage) {
            (Move::Guess(word), _) => return self.guess(seat, turn, word, now_ms),
            (Move::Ready, Stage::Ready) => {
                self.player_mut(seat).ready = true;
                if self.player(seat.other()).ready {
                    self.begin_round(now_ms);
                }
            }
            (Move::Ready, _) if !self.player(seat).ready => return Err(Refusal::Stale),
            (Move::Ready, _) => {}
            (Move::Resign, _) => self.resign(seat),
            (Move::Leave, Stage::Over { .. }) => self.player_mut(seat).wish = Wish::Leave,
            (Move::Rematch, Stage::Over { .. }) if self.allows_rematch(seat) => {
                self.player_mut(seat).wish = Wish::Rematch;
            }
            (Move::Rematch, Stage::Over { .. }) => return Err(Refusal::OpponentAway),
            (Move::Rematch | Move::Leave, _) => return Err(Refusal::AlreadyPlaying),
        }
        Ok(())
    }

    /// Leaves the match, resigning it first if it is open.
    pub fn walk_out(&mut self, seat: Seat, now_ms: u64) {
        self.tick(now_ms);
        self.resign(seat);
        self.player_mut(seat).wish = Wish::Leave;
    }

    fn resign(&mut self, seat: Seat) {
        match self.stage {
            Stage::Ready => self.end(Ending::NotStarted, Some(seat.other())),
            Stage::Turn | Stage::Reveal => self.end(Ending::Resigned, Some(seat.other())),
            Stage::Over { .. } => {}
        }
    }

    fn guess(&mut self, seat: Seat, turn: u32, word: Word, now_ms: u64) -> Result<(), Refusal> {
        if turn != self.turn() {
            let mut rows = self.played().iter().flat_map(|round| {
                round.rows.iter().enumerate().map(|(n, row)| (round.player_of(n), row.as_ref()))
            });
            let is_repeat = rows.nth(turn as usize) == Some((seat, Some(&word)));
            return if is_repeat { Ok(()) } else { Err(Refusal::Stale) };
        }
        if self.stage != Stage::Turn || self.round().next_player() != seat {
            return Err(Refusal::OutOfTurn);
        }
        if word.length() != self.round().answer.length() {
            return Err(Refusal::WrongLength);
        }
        self.fill_row(Some(word), now_ms);
        Ok(())
    }

    fn begin_round(&mut self, now_ms: u64) {
        self.begun += 1;
        self.enter(Stage::Turn, now_ms);
    }

    fn fill_row(&mut self, guess: Option<Word>, now_ms: u64) {
        self.rounds[self.begun - 1].rows.push(guess);
        if Seat::BOTH.iter().any(|&seat| self.hearts(seat) == 0) {
            let standing = |seat| (self.hearts(seat), self.score(seat));
            let leads = |&seat: &Seat| standing(seat) > standing(seat.other());
            self.end(Ending::Hearts, Seat::BOTH.into_iter().find(leads));
        } else if self.round().is_over() {
            self.begin_reveal(now_ms);
        } else {
            self.enter(Stage::Turn, now_ms);
        }
    }

    fn end(&mut self, ending: Ending, winner: Option<Seat>) {
        self.stage = Stage::Over { ending, winner };
    }

    pub fn kind(&self) -> MatchKind {
        self.kind
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over { .. })
    }

    /// The player's record with this match in it, if the match is over and was rated.
    pub fn rated_profile(&self, seat: Seat) -> Option<Profile> {
        Some(self.player(seat).profile.after(self.verdict(seat), self.rating_change(seat)?))
    }

    /// The player who goes back to the head of the queue, because the other did not start.
    pub fn stood_up(&self) -> Option<Seat> {
        match (self.kind, self.stage) {
            (MatchKind::Ranked, Stage::Over { ending: Ending::NotStarted, winner }) => winner,
            _ => None,
        }
    }

    pub fn rematch_agreed(&self) -> bool {
        self.players.iter().all(|player| player.wish == Wish::Rematch)
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.player(seat).wish == Wish::Leave
    }

    fn allows_rematch(&self, seat: Seat) -> bool {
        let opponent = self.player(seat.other());
        self.begun > 0 && opponent.wish != Wish::Leave && opponent.away_until_ms.is_none()
    }

    fn verdict(&self, seat: Seat) -> Verdict {
        match self.stage {
            Stage::Over { ending: Ending::NotStarted, .. } => Verdict::Void,
            Stage::Over { winner: Some(winner), .. } if winner == seat => Verdict::Won,
            Stage::Over { winner: Some(_), .. } => Verdict::Lost,
            Stage::Over { ending: Ending::Hearts, winner: None } => Verdict::Drawn,
            _ => Verdict::Void,
        }
    }

    fn rating_change(&self, seat: Seat) -> Option<i32> {
        let [own, other] = [seat, seat.other()].map(|seat| self.player(seat).profile.rating);
        rating::change(own, other, self.verdict(seat)).filter(|_| self.kind == MatchKind::Ranked)
    }

    fn hearts(&self, seat: Seat) -> u32 {
        let lost = self.played().iter().filter(|round| round.costs_heart(seat));
        HEARTS.saturating_sub(lost.count() as u32)
    }

    fn score(&self, seat: Seat) -> u32 {
        self.played().iter().filter(|round| round.solver() == Some(seat)).map(Round::points).sum()
    }

    pub(super) fn turn(&self) -> u32 {
        self.played().iter().map(|round| round.rows.len() as u32).sum()
    }

    fn played(&self) -> &[Round] {
        &self.rounds[..self.begun]
    }

    /// The latest round to have begun.
    fn round(&self) -> &Round {
        &self.rounds[self.begun - 1]
    }

    fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat as usize]
    }

    /// The answers of the open round and of those to come.
    #[cfg(test)]
    pub(super) fn secrets(&self) -> Vec<Word> {
        let ended = if self.stage == Stage::Turn { self.begun - 1 } else { self.begun };
        self.rounds[ended..].iter().map(|round| round.answer.clone()).collect()
    }
}

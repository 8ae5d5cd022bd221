//! The state of a match, and how moves and time change it.

use serde::{Deserialize, Serialize};

use super::{Ending, MatchKind, Move, Profile, Seat, Verdict, rating, round::Round};
use crate::rules::{
    DAY_MS, Refusal, Rng, Seed,
    lingo::{HEARTS, Length, Lexicon, ROWS, Word, WordLanguage},
};

const AWAY_MS: u64 = 30_000;

/// Every round costs somebody a heart.
const MAX_ROUNDS: usize = 2 * HEARTS as usize - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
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
pub(super) enum Wish {
    Undecided,
    Rematch,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Player {
    pub profile: Profile,
    pub ready: bool,
    pub away_until_ms: Option<u64>,
    pub wish: Wish,
}

/// The whole of a match, answers included. Hearts, scores and marks follow from its rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Match {
    pub(super) kind: MatchKind,
    players: [Player; 2],
    /// All are dealt at the start, so a stored match needs no word list.
    pub(super) rounds: [Round; MAX_ROUNDS],
    pub(super) begun: usize,
    pub(super) stage: Stage,
    pub(super) deadline_ms: u64,
    language: WordLanguage,
}

impl Match {
    pub fn new(
        kind: MatchKind,
        profiles: [Profile; 2],
        seed: Seed,
        lexicon: &Lexicon,
        now_ms: u64,
    ) -> Self {
        let mut rng = Rng::new("lingo match", seed);
        let first = rng.below(2);
        let mut dealt = Vec::new();
        let rounds = std::array::from_fn(|number| {
            let length = Length::LISTED[rng.below(Length::LISTED.len())];
            let answer = lexicon.pick(length, &dealt, &mut rng).clone();
            dealt.push(answer.clone());
            Round { answer, starter: Seat::BOTH[(first + number) % 2], rows: Vec::new() }
        });
        let player =
            |profile| Player { profile, ready: false, away_until_ms: None, wish: Wish::Undecided };
        let (players, stage) = (profiles.map(player), Stage::Ready);
        let (deadline_ms, language) = (now_ms + stage.length_ms(kind), lexicon.language());
        Self { kind, players, rounds, begun: 0, stage, deadline_ms, language }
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

    pub fn language(&self) -> WordLanguage {
        self.language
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

    /// This player has offered one, and the other may still accept.
    pub(crate) fn awaits_rematch(&self, seat: Seat) -> bool {
        self.player(seat).wish == Wish::Rematch && self.allows_rematch(seat)
    }

    /// The same players' next match, already begun.
    pub(crate) fn rematch(&self, seed: Seed, now_ms: u64) -> Self {
        let profiles = self.players.clone().map(|player| player.profile);
        let mut next = Self::new(self.kind, profiles, seed, Lexicon::of(self.language), now_ms);
        next.players.iter_mut().for_each(|player| player.ready = true);
        next.begin_round(now_ms);
        next
    }

    /// The players are on the pre-match screen.
    pub fn is_meeting(&self) -> bool {
        self.stage == Stage::Ready
    }

    /// Whether this player had pressed Start, and the other let the time for it pass.
    pub fn was_left_waiting(&self, seat: Seat, now_ms: u64) -> bool {
        self.stage == Stage::Over { ending: Ending::NotStarted, winner: Some(seat) }
            && now_ms >= self.deadline_ms
    }

    pub fn has_begun(&self) -> bool {
        !matches!(self.stage, Stage::Ready | Stage::Over { ending: Ending::NotStarted, .. })
    }

    pub(crate) fn forget_name(&mut self, seat: Seat) {
        self.player_mut(seat).profile.name = "?".into();
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.player(seat).wish == Wish::Leave
    }

    pub(super) fn allows_rematch(&self, seat: Seat) -> bool {
        let opponent = self.player(seat.other());
        self.begun > 0 && opponent.wish != Wish::Leave && opponent.away_until_ms.is_none()
    }

    pub(crate) fn verdict(&self, seat: Seat) -> Verdict {
        match self.stage {
            Stage::Over { ending: Ending::NotStarted, .. } => Verdict::Void,
            Stage::Over { winner: Some(winner), .. } if winner == seat => Verdict::Won,
            Stage::Over { winner: Some(_), .. } => Verdict::Lost,
            Stage::Over { ending: Ending::Hearts, winner: None } => Verdict::Drawn,
            _ => Verdict::Void,
        }
    }

    pub(super) fn rating_change(&self, seat: Seat) -> Option<i32> {
        let [own, other] = [seat, seat.other()].map(|seat| self.player(seat).profile.rating);
        rating::change(own, other, self.verdict(seat)).filter(|_| self.kind == MatchKind::Ranked)
    }

    pub(super) fn hearts(&self, seat: Seat) -> u32 {
        let lost = self.played().iter().filter(|round| round.costs_heart(seat));
        HEARTS.saturating_sub(lost.count() as u32)
    }

    pub(super) fn score(&self, seat: Seat) -> u32 {
        self.played().iter().filter(|round| round.solver() == Some(seat)).map(Round::points).sum()
    }

    pub(crate) fn turn(&self) -> u32 {
        self.played().iter().map(|round| round.rows.len() as u32).sum()
    }

    pub(super) fn played(&self) -> &[Round] {
        &self.rounds[..self.begun]
    }

    /// The latest round to have begun.
    pub(super) fn round(&self) -> &Round {
        &self.rounds[self.begun - 1]
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat as usize]
    }

    /// The answers of the open round and of those to come.
    #[cfg(test)]
    pub(crate) fn secrets(&self) -> Vec<Word> {
        let ended = if self.stage == Stage::Turn { self.begun - 1 } else { self.begun };
        self.rounds[ended..].iter().map(|round| round.answer.clone()).collect()
    }
}

impl Stage {
    fn length_ms(self, kind: MatchKind) -> u64 {
        match self {
            Self::Ready if kind == MatchKind::Slow => 7 * DAY_MS,
            Self::Turn if kind == MatchKind::Slow => 3 * DAY_MS,
            Self::Ready => 15_000,
            Self::Turn => 30_000,
            Self::Reveal => 5_000,
            Self::Over { .. } => 0,
        }
    }
}

/// The two clocks: that of the turn, and that of a player who is away.
impl Match {
    /// When [`tick`](Self::tick) next has something to do.
    pub fn due_ms(&self) -> Option<u64> {
        let away = self.players.iter().filter_map(|player| player.away_until_ms);
        away.chain([self.deadline_ms]).min().filter(|_| !self.is_over())
    }

    /// Settles what has fallen due. The next stage gets its full time, however late this call.
    pub fn tick(&mut self, now_ms: u64) {
        while let Some(due_ms) = self.due_ms().filter(|&due_ms| due_ms <= now_ms) {
            let only = |test: &dyn Fn(Seat) -> bool| Seat::BOTH.into_iter().find(|&s| test(s));
            if self.players.iter().any(|player| player.away_until_ms == Some(due_ms)) {
                let present = only(&|seat| self.player(seat).away_until_ms.is_none());
                self.end(Ending::Abandoned, present);
            } else if self.stage == Stage::Ready {
                let ready = only(&|seat| self.player(seat).ready);
                self.end(Ending::NotStarted, ready);
            } else if self.stage == Stage::Turn && self.kind == MatchKind::Slow {
                // Row by row, a match that was forgotten would go on for months.
                self.end(Ending::Abandoned, Some(self.round().next_player().other()));
            } else if self.stage == Stage::Turn {
                self.fill_row(None, now_ms);
            } else {
                self.begin_round(now_ms);
            }
        }
    }

    /// A player has connected or disconnected. One who goes takes back an offer of a rematch.
    pub fn set_present(&mut self, seat: Seat, present: bool, now_ms: u64) {
        self.tick(now_ms);
        let until_ms = self.away_deadline_ms(now_ms);
        let player = self.player_mut(seat);
        player.away_until_ms = (!present).then(|| player.away_until_ms.unwrap_or(until_ms));
        if !present && player.wish == Wish::Rematch {
            player.wish = Wish::Undecided;
        }
    }

    /// Starts both clocks afresh, after a time in which the match was not served.
    pub fn resume(&mut self, present: [bool; 2], now_ms: u64) {
        self.enter(self.stage, now_ms);
        self.players.iter_mut().for_each(|player| player.away_until_ms = None);
        for (seat, present) in Seat::BOTH.into_iter().zip(present) {
            self.set_present(seat, present, now_ms);
        }
    }

    pub(crate) fn postpone(&mut self, ms: u64) {
        self.deadline_ms += ms;
    }

    fn enter(&mut self, stage: Stage, now_ms: u64) {
        self.stage = stage;
        self.deadline_ms = now_ms + stage.length_ms(self.kind);
    }

    /// The away clock stands while the answer shows.
    fn begin_reveal(&mut self, now_ms: u64) {
        self.enter(Stage::Reveal, now_ms);
        for until_ms in self.players.iter_mut().filter_map(|player| player.away_until_ms.as_mut()) {
            *until_ms += Stage::Reveal.length_ms(self.kind);
        }
    }

    fn away_deadline_ms(&self, now_ms: u64) -> u64 {
        AWAY_MS + if self.stage == Stage::Reveal { self.deadline_ms } else { now_ms }
    }
}

/// A saved match is checked as it is read, so no file can hold an impossible board.
#[derive(Deserialize)]
struct Unchecked {
    kind: MatchKind,
    players: [Player; 2],
    rounds: [Round; MAX_ROUNDS],
    begun: usize,
    stage: Stage,
    deadline_ms: u64,
    #[serde(default = "WordLanguage::of_old_forms")]
    language: WordLanguage,
}

impl TryFrom<Unchecked> for Match {
    type Error = &'static str;

    fn try_from(fields: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { kind, players, rounds, begun, stage, deadline_ms, language } = fields;
        let game = Self { kind, players, rounds, begun, stage, deadline_ms, language };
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

//! Two players who have played each other: the score between them, and the last thing that each said.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Label, MemberId, Pace, PartyId, RoomSettings, RoundSetup, RoundTime};
use crate::{
    puzzle::Ruleset,
    rules::{DAY_MS, lingo::WordLanguage},
};

/// After their last game.
pub const FRIENDSHIP_DAYS: u32 = 400;
const RACE_ROUNDS: usize = 3;

/// What two friends play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// A room, in which each plays the same puzzles.
    Race(Ruleset),
    Sprint,
    /// A slow match.
    SharedBoard(WordLanguage),
}

/// They are fixed, so that nobody can send words of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    GoodLuck,
    Nice,
    SoClose,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FriendAction {
    React(Reaction),
    /// For both. Neither can then challenge the other without a link.
    Forget,
}

/// How a room or a slow match stands between its two players. The lesser id is first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub players: [(MemberId, Label); 2],
    contest: Contest,
    /// Of the first player, once it is over.
    result: Option<Ordering>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friendship {
    /// `None` once it has ended.
    sides: Option<[Side; 2]>,
    draws: u32,
    /// The latest, and the party in which it is played.
    contest: Contest,
    pub game: PartyId,
    pub played_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Side {
    id: MemberId,
    nickname: Label,
    wins: u32,
    said: Option<Reaction>,
}

/// A friendship as one of the two sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    pub friendship: PartyId,
    pub id: MemberId,
    pub nickname: Label,
    /// The viewer's.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub contest: Contest,
    /// In the latest game, by the friend and by the viewer.
    pub said: Option<Reaction>,
    pub told: Option<Reaction>,
}

impl Contest {
    /// A race is timed, so that the faster of two equals wins.
    pub const ROOM: RoomSettings = RoomSettings {
        pace: Pace::Friends { days: 14 },
        round_time: RoundTime::Seconds(300),
        rounds_follow: false,
        hides_standings: false,
        made_up_names: false,
    };

    /// Of its room.
    pub fn rounds(self) -> Vec<RoundSetup> {
        match self {
            Self::Race(ruleset) => vec![RoundSetup::new(ruleset, None); RACE_ROUNDS],
            Self::Sprint => vec![RoundSetup::SPRINT],
            Self::SharedBoard(_) => Vec::new(),
        }
    }
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::GoodLuck, Self::Nice, Self::SoClose, Self::GoodGame];
}

impl Duel {
    pub(super) fn new(
        [first, second]: [(MemberId, Label); 2],
        contest: Contest,
        result: Option<Ordering>,
    ) -> Self {
        match first.0 < second.0 {
            true => Self { players: [first, second], contest, result },
            false => {
                Self { players: [second, first], contest, result: result.map(Ordering::reverse) }
            }
        }
    }
}

impl Friendship {
    /// It has yet to [note](Self::note) the game.
    pub fn new(game: PartyId, duel: &Duel, now_ms: u64) -> Self {
        let side = |(id, nickname)| Side { id, nickname, wins: 0, said: None };
        let sides = Some(duel.players.clone().map(side));
        Self { sides, draws: 0, contest: duel.contest, game, played_ms: now_ms }
    }

    /// A game counts at the change that ends it, and at no other.
    pub fn note(&mut self, game: PartyId, before: Option<&Duel>, duel: &Duel, now_ms: u64) {
        let Some(sides) = &mut self.sides else { return };
        let was_open = before.is_none_or(|before| before.result.is_none());
        match duel.result {
            Some(_) if !was_open => return,
            Some(Ordering::Greater) => sides[0].wins += 1,
            Some(Ordering::Less) => sides[1].wins += 1,
            Some(Ordering::Equal) => self.draws += 1,
            None => {
                for (side, (_, nickname)) in sides.iter_mut().zip(&duel.players) {
                    (side.nickname, side.said) = (nickname.clone(), None);
                }
                (self.contest, self.game) = (duel.contest, game);
            }
        }
        sides.iter_mut().for_each(|side| _ = side.said.take_if(|it| *it == Reaction::GoodLuck));
        self.played_ms = now_ms;
    }

    pub fn apply(&mut self, by: MemberId, action: FriendAction) {
        match action {
            FriendAction::React(reaction) => {
                let own = self.sides.iter_mut().flatten().filter(|side| side.id == by);
                own.for_each(|side| side.said = Some(reaction))
            }
            FriendAction::Forget => self.end(),
        }
    }

    pub fn players(&self) -> Vec<(MemberId, Label)> {
        self.sides.iter().flatten().map(|side| (side.id, side.nickname.clone())).collect()
    }

    pub(super) fn due_ms(&self) -> u64 {
        self.played_ms + u64::from(FRIENDSHIP_DAYS) * DAY_MS
    }

    pub(super) fn end(&mut self) {
        self.sides = None;
    }

    pub fn view(&self, friendship: PartyId, viewer: MemberId) -> Option<Friend> {
        let [first, second] = self.sides.as_ref()?;
        let (own, other) = if first.id == viewer { (first, second) } else { (second, first) };
        Some(Friend {
            friendship,
            id: other.id,
            nickname: other.nickname.clone(),
            wins: own.wins,
            losses: other.wins,
            draws: self.draws,
            contest: self.contest,
            said: other.said,
            told: own.said,
        })
    }
}

//! A player's place in a room: who they are, and what they have played.

use std::mem::{replace, take};

use serde::{Deserialize, Serialize};

use super::{
    Label, Marks, MemberId,
    room_clock::{Clock, is_default},
};
use crate::puzzle::{Moves, Score};

/// A device's. It is that of the pupil who has the device now, and holds those who had it before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: MemberId,
    /// Tells the pupils of one device apart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pupil: u32,
    pub(super) nickname: Label,
    /// What they typed, if the host has renamed them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) typed: Option<Label>,
    /// A made-up name, which is shown everywhere but in the report.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) alias: Option<Label>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) presence: Presence,
    /// In this round: `None` for a player who came after it began.
    pub(super) moves: Option<Moves>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) false_equations: Vec<String>,
    pub(super) score: Option<Score>,
    pub(super) gained: u32,
    /// The points before this round.
    pub(super) earlier: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) past: Vec<Attempt>,
    /// How far their grid's clock is behind the server's, by the least delay of any tap. A stall
    /// may have shown them the grid late.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) lag_ms: Option<u64>,
    /// Their own, in a room that each plays at their own pace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) resting: Vec<Seat>,
}

/// One who has gone stays in the report, and has their points again if they come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    #[default]
    In,
    Left,
    Removed,
}

/// What a player made of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub round: u32,
    /// A round that ended before they did is lost. `None` while it is open, and for a sprint.
    pub score: Option<Score>,
    pub points: u32,
    pub false_equations: Vec<String>,
    /// Kept only between friends.
    pub marks: Vec<Marks>,
}

impl Seat {
    pub(super) fn new(id: MemberId, nickname: Label) -> Self {
        Self {
            id,
            pupil: 0,
            nickname,
            typed: None,
            alias: None,
            presence: Presence::In,
            moves: None,
            false_equations: Vec::new(),
            score: None,
            gained: 0,
            earlier: 0,
            past: Vec::new(),
            lag_ms: None,
            clock: None,
            resting: Vec::new(),
        }
    }

    pub(super) fn is_in(&self) -> bool {
        self.presence == Presence::In
    }

    pub(super) fn is_playing(&self) -> bool {
        self.is_in() && self.moves.is_some() && self.score.is_none()
    }

    pub(super) fn points(&self) -> u32 {
        self.earlier + self.gained
    }

    pub(super) fn shown_name(&self) -> &Label {
        self.alias.as_ref().unwrap_or(&self.nickname)
    }

    pub(super) fn answers_to(&self, name: &Label) -> bool {
        [Some(&self.nickname), self.typed.as_ref(), self.alias.as_ref()]
            .into_iter()
            .flatten()
            .any(|own| own.looks_like(name))
    }

    pub(super) fn has_moved(&self) -> bool {
        self.moves.as_ref().is_some_and(|moves| *moves != Moves::default())
            || !self.false_equations.is_empty()
    }

    pub(super) fn has_played(&self) -> bool {
        let has_begun = self.clock.as_ref().is_some_and(|clock| clock.round > 0);
        has_begun || self.has_moved() || !self.past.is_empty() || self.earlier > 0
    }

    /// Everybody who has had the device, in the order in which they first had it.
    pub(super) fn pupils(&self) -> impl Iterator<Item = &Self> {
        let (before, after) =
            self.resting.split_at(self.resting.partition_point(|it| it.pupil < self.pupil));
        before.iter().chain([self]).chain(after)
    }

    pub(super) fn for_each_pupil(&mut self, mut change: impl FnMut(&mut Self)) {
        self.resting.iter_mut().for_each(&mut change);
        change(self);
    }

    /// Gives the device to `next`, who may be one of the resting. One who has played nothing is dropped.
    pub(super) fn hand_to(&mut self, next: Self) {
        let mut resting = take(&mut self.resting);
        resting.retain(|other| other.pupil != next.pupil);
        resting.extend(Some(replace(self, next)).filter(Self::has_played));
        resting.sort_by_key(|other| other.pupil);
        self.resting = resting;
    }

    /// `None` if all of the device's pupils were.
    pub(super) fn without_removed(mut self) -> Option<Self> {
        let mut pupils = take(&mut self.resting);
        pupils.push(self);
        pupils.retain(|pupil| pupil.presence != Presence::Removed);
        let holder = pupils.pop()?;
        Some(Self { resting: pupils, ..holder })
    }

    /// Ends their part in the round, and keeps what they made of it.
    pub(super) fn settle(&mut self, attempt: Option<Attempt>) {
        self.earlier += attempt.as_ref().map_or(0, |attempt| attempt.points);
        self.past.extend(attempt);
        (self.moves, self.score, self.gained, self.lag_ms) = (None, None, 0, None);
        self.false_equations.clear();
    }
}

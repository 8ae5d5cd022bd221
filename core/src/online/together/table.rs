//! A group as one of its members sees it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Board, JoinCode, Label, MemberId, PartyId, Period, Scoring, Tally, period::monday_of};
use crate::{
    puzzle::{Ruleset, Score},
    rules::numble::PuzzleNumber,
};

/// For Home, and for the list of groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupSummary {
    pub id: PartyId,
    pub name: Label,
    pub code: JoinCode,
    pub members: u32,
    /// How many of the others have played a daily on the day, and the first of them.
    pub played: u32,
    pub first: Option<Label>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub id: PartyId,
    pub name: Label,
    pub code: JoinCode,
    pub day: PuzzleNumber,
    /// That of the day's week.
    pub scoring: Scoring,
    /// The owner's last choice.
    pub latest_scoring: Scoring,
    /// By their points in the day's week, the most first.
    pub members: Vec<MemberRow>,
    /// Of the weeks before it, the latest first.
    pub winners: Vec<Winners>,
}

/// What is new in a table since it was last sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableChange {
    pub id: PartyId,
    pub day: PuzzleNumber,
    /// Each has only its new or changed results, and no place.
    pub members: Vec<MemberRow>,
    /// `None` if they are the same.
    pub winners: Option<Vec<Winners>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRow {
    pub id: MemberId,
    /// In the order of joining, from 0. Members with equal points are listed by it.
    pub number: u32,
    pub nickname: Label,
    pub is_you: bool,
    pub is_owner: bool,
    /// They count from this day on: the Monday of the week in which they joined.
    pub since: PuzzleNumber,
    /// One for each daily that they have finished on the day.
    pub results: Vec<DayResult>,
    /// The points of each day, from Monday.
    pub week: [u32; 7],
    /// In the day's month.
    pub month: Tally,
    pub all_time: Tally,
    /// In the week, from 1. Equal points share a place.
    pub place: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub ruleset: Ruleset,
    pub score: Score,
    /// By the week's [`Scoring`].
    pub counts: bool,
    /// It has no guesses until the viewer has finished that puzzle.
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winners {
    pub monday: PuzzleNumber,
    pub nicknames: Vec<Label>,
    pub points: u32,
}

impl MemberRow {
    pub fn day_points(&self) -> u32 {
        self.results.iter().filter(|result| result.counts).map(|result| result.score.points()).sum()
    }

    pub fn week_points(&self) -> u32 {
        self.week.iter().sum()
    }

    pub fn points_in(&self, period: Period) -> u32 {
        match period {
            Period::Today | Period::Yesterday => self.day_points(),
            Period::Week => self.week_points(),
            Period::Month => self.month.points,
            Period::AllTime => self.all_time.points,
        }
    }

    pub fn has_played(&self) -> bool {
        !self.results.is_empty()
    }
}

impl Table {
    /// Does nothing with the change of another table.
    pub fn apply(&mut self, change: TableChange) {
        if (change.id, change.day) != (self.id, self.day) {
            return;
        }
        let rank = |member: &MemberRow| (Reverse(member.week_points()), member.number);
        for mut member in change.members {
            let known = self.members.iter().position(|known| known.id == member.id);
            for result in known.map(|at| self.members.remove(at).results).unwrap_or_default() {
                let at = member.results.partition_point(|it| it.ruleset < result.ruleset);
                if member.results.get(at).is_none_or(|newer| newer.ruleset != result.ruleset) {
                    member.results.insert(at, result);
                }
            }
            let at = self.members.partition_point(|other| rank(other) < rank(&member));
            self.members.insert(at, member);
        }
        give_places(&mut self.members, Period::Week);
        if let Some(winners) = change.winners {
            self.winners = winners;
        }
    }

    pub fn is_owner(&self) -> bool {
        self.members.iter().any(|member| member.is_you && member.is_owner)
    }

    /// Those who have played on the day come first, by their points.
    pub fn by_day(&self) -> Vec<MemberRow> {
        let mut members = self.members.clone();
        members.sort_by_key(|member| (!member.has_played(), Reverse(member.day_points())));
        members
    }

    /// Those who counted in the period of its day, with their places in that, the best first.
    pub fn standings(&self, period: Period) -> Vec<MemberRow> {
        let (end, mut members) = (period.around(self.day).end, self.members.clone());
        members.retain(|member| i64::from(member.since.get()) < end);
        members.sort_by_key(|member| (Reverse(member.points_in(period)), member.number));
        give_places(&mut members, period);
        members
    }

    pub fn monday(&self) -> PuzzleNumber {
        monday_of(self.day)
    }

    /// The first on which any of its members counts.
    pub fn first_day(&self) -> PuzzleNumber {
        self.members.iter().map(|member| member.since).min().unwrap_or(self.day)
    }

    pub(crate) fn share_text(&self) -> String {
        let line = |member: MemberRow| {
            let scores = member.results.iter().map(|it| it.ruleset.shared(it.score));
            let scores = Vec::from_iter(scores).join(", ");
            format!("\n{} ({}): {scores}", member.nickname, member.day_points())
        };
        let lines = self.by_day().into_iter().filter(MemberRow::has_played).map(line);
        format!("{} · Mikla {}\n{}", self.name, self.day.get(), String::from_iter(lines))
    }
}

/// To members who are in order.
fn give_places(members: &mut [MemberRow], period: Period) {
    let (mut place, mut points) = (0, None);
    for (member, line) in members.iter_mut().zip(1..) {
        if points.replace(member.points_in(period)) != points {
            place = line;
        }
        member.place = place;
    }
}

//! A group as one of its members sees it.

use std::{cmp::Reverse, ops::Range};

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::{Board, JoinCode, Label, MemberId, PartyId, group::Member};
use crate::{
    puzzle::{Ruleset, Score},
    rules::numble::PuzzleNumber,
};

/// For Home, and for the list of groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupSummary {
    pub id: PartyId,
    pub name: Label,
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
    /// One for each daily that they have finished on the day.
    pub results: Vec<DayResult>,
    /// The points of each day, from Monday.
    pub week: [u32; 7],
    /// In the week, from 1. Equal points share a place.
    pub place: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayResult {
    pub ruleset: Ruleset,
    pub score: Score,
    /// Each game gives points for one daily a day.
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
        let (mut place, mut points) = (0, None);
        for (member, line) in self.members.iter_mut().zip(1..) {
            if points.replace(member.week_points()) != points {
                place = line;
            }
            member.place = place;
        }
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

/// The numbers of the days from Monday to Sunday. The first week's begin before puzzle 1.
pub(super) fn week_of(day: PuzzleNumber) -> Range<i64> {
    let monday = i64::from(day.get()) - i64::from(day.date().weekday().num_days_from_monday());
    monday..monday + 7
}

impl Member {
    pub(super) fn counts_in_week_from(&self, monday: i64) -> bool {
        i64::from(self.since) < monday + 7
    }
}

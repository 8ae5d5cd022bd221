//! A group as one of its members sees it.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::{
    Board, DAYS_KEPT, DailyLog, Group, JoinCode, Label, MemberId, PartyId, daily_log::Finish,
    group::Member,
};
use crate::{
    puzzle::{Ruleset, Score},
    rules::numble::PuzzleNumber,
    save::Route,
};

/// The whole weeks that a log holds, beside this one and the day by which zones differ.
const PAST_WEEKS: u32 = DAYS_KEPT / 7 - 2;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRow {
    pub id: MemberId,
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

impl Group {
    pub fn summary(
        &self,
        id: PartyId,
        viewer: MemberId,
        day: PuzzleNumber,
        logs: &BTreeMap<MemberId, DailyLog>,
    ) -> GroupSummary {
        let has_played = |member: &&Member| {
            member.id != viewer
                && logs.get(&member.id).is_some_and(|it| it.checked_on(day.get()).next().is_some())
        };
        let played = Vec::from_iter(self.members.iter().filter(has_played));
        GroupSummary {
            id,
            name: self.name.clone(),
            members: self.members.len() as u32,
            played: played.len() as u32,
            first: played.first().map(|member| member.nickname.clone()),
        }
    }

    pub fn table(
        &self,
        id: PartyId,
        viewer: MemberId,
        day: PuzzleNumber,
        logs: &BTreeMap<MemberId, DailyLog>,
    ) -> Table {
        let blank = DailyLog::default();
        let log = |id| logs.get(&id).unwrap_or(&blank);
        let (own, week) = (log(viewer), week_of(day));
        let row = |member: &Member| {
            let log = log(member.id);
            let result = |(ruleset, finish): (Ruleset, Finish)| {
                let mut board = log.board(ruleset, day.get()).cloned().unwrap_or_default();
                let is_spoiler = own.checked_on(day.get()).all(|(finished, _)| finished != ruleset);
                board.guesses.retain(|_| !is_spoiler);
                let counts =
                    log.counted_on(day.get(), Route::of(ruleset)).is_some_and(|it| it.0 == ruleset);
                DayResult { ruleset, score: finish.score, counts, board }
            };
            MemberRow {
                id: member.id,
                nickname: member.nickname.clone(),
                is_you: member.id == viewer,
                is_owner: member.id == self.owner,
                results: log.checked_on(day.get()).map(result).collect(),
                week: member.week(week.start, log),
                place: 0,
                streak: log.streak(day.get()),
            }
        };
        let mut members = Vec::from_iter(self.members.iter().map(row));
        members.sort_by_key(|member| Reverse(member.week_points()));
        let points = Vec::from_iter(members.iter().map(MemberRow::week_points));
        for member in &mut members {
            member.place = 1 + points.partition_point(|&more| more > member.week_points()) as u32;
        }
        let winners =
            (1..=PAST_WEEKS).filter_map(|ago| self.winners(week.start - i64::from(7 * ago), log));
        Table {
            id,
            name: self.name.clone(),
            code: self.code.clone(),
            day,
            members,
            winners: winners.collect(),
        }
    }

    fn winners<'a>(&self, monday: i64, log: impl Fn(MemberId) -> &'a DailyLog) -> Option<Winners> {
        let total = |member: &Member| member.week(monday, log(member.id)).iter().sum::<u32>();
        let points = self.members.iter().map(total).max().filter(|&most| most > 0)?;
        let best = self.members.iter().filter(|member| total(member) == points);
        let monday = PuzzleNumber::new(monday.max(1) as u32)?;
        let nicknames = best.map(|member| member.nickname.clone()).collect();
        Some(Winners { monday, nicknames, points })
    }
}

impl Member {
    pub(super) fn counts_in_week_from(&self, monday: i64) -> bool {
        i64::from(self.since) < monday + 7
    }

    fn week(&self, monday: i64, log: &DailyLog) -> [u32; 7] {
        let day = |index: usize| {
            u32::try_from(monday + index as i64).ok().filter(|_| self.counts_in_week_from(monday))
        };
        std::array::from_fn(|index| day(index).map_or(0, |day| log.points_on(day)))
    }
}

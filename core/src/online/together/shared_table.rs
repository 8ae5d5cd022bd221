//! A group's table of one day, made once for all who watch it, and kept up a member at a time.

use std::{collections::BTreeMap, ops::Range};

use super::{
    DailyLog, DayResult, Group, GroupSummary, MemberId, MemberRow, PartyId, Period, Table,
    TableChange, Winners,
    daily_log::Finish,
    period::{monday_of, week_of},
    points::Points,
};
use crate::{puzzle::Ruleset, rules::numble::PuzzleNumber};

/// Those whose winners a table names. The table of an earlier day names those before.
const PAST_WEEKS: usize = 8;

pub struct SharedTable {
    /// Its members are in the order of joining, with all their guesses and no places.
    table: Table,
    /// Each member's points in the weeks before, the latest first.
    past_weeks: Vec<[u32; PAST_WEEKS]>,
    /// `None` if no [`TableChange`] can say what changed last.
    replaced: Option<Replaced>,
}

/// What the last change took the place of.
struct Replaced {
    /// By their index. A new member had none.
    rows: BTreeMap<usize, Option<MemberRow>>,
    has_winners: bool,
}

impl SharedTable {
    pub fn new(
        group: &Group,
        id: PartyId,
        day: PuzzleNumber,
        logs: &BTreeMap<MemberId, DailyLog>,
    ) -> Self {
        let blank = DailyLog::default();
        let row = |index: usize| {
            group.row(index, day, logs.get(&group.members[index].id).unwrap_or(&blank))
        };
        let (members, past_weeks) = (0..group.members.len()).map(row).unzip();
        let (name, code) = (group.name.clone(), group.code.clone());
        let (scoring, latest_scoring) =
            (group.scorings.on(day.get()).clone(), group.scorings.latest().clone());
        let table =
            Table { id, name, code, day, scoring, latest_scoring, members, winners: Vec::new() };
        let mut shared = Self { table, past_weeks, replaced: None };
        shared.table.winners = shared.winners();
        shared
    }

    /// Takes the place of the table that its watchers were last sent.
    pub fn succeed(&mut self, earlier: Self) {
        let (now, before) = (&self.table, earlier.table);
        let goes_on = (&now.name, &now.code) == (&before.name, &before.code)
            && (&now.scoring, &now.latest_scoring) == (&before.scoring, &before.latest_scoring)
            && before.members.len() <= now.members.len();
        let mut rows = before.members.into_iter();
        let rows = now.members.iter().enumerate().filter_map(|(index, row)| {
            Some((index, rows.next())).filter(|(_, earlier)| earlier.as_ref() != Some(row))
        });
        let replaced =
            Replaced { rows: rows.collect(), has_winners: now.winners != before.winners };
        self.replaced = (goes_on && self.can_tell(&replaced)).then_some(replaced);
    }

    /// Takes the new logs of some members. The group itself is as it was.
    pub fn update(&mut self, group: &Group, logs: &BTreeMap<MemberId, DailyLog>) {
        let mut rows = BTreeMap::new();
        for (index, member) in group.members.iter().enumerate() {
            let Some(log) = logs.get(&member.id) else { continue };
            let (row, past_weeks) = group.row(index, self.table.day, log);
            self.past_weeks[index] = past_weeks;
            rows.insert(index, Some(std::mem::replace(&mut self.table.members[index], row)));
        }
        let winners = self.winners();
        let replaced = Replaced { rows, has_winners: winners != self.table.winners };
        self.table.winners = winners;
        self.replaced = self.can_tell(&replaced).then_some(replaced);
    }

    pub fn summary(&self, viewer: MemberId) -> GroupSummary {
        let Table { id, name, code, members, .. } = &self.table;
        let played = || members.iter().filter(|member| member.id != viewer && member.has_played());
        GroupSummary {
            id: *id,
            name: name.clone(),
            code: code.clone(),
            members: members.len() as u32,
            played: played().count() as u32,
            first: played().next().map(|member| member.nickname.clone()),
        }
    }

    pub fn seen_by(&self, viewer: MemberId) -> Table {
        let Table { id, day, ref name, ref code, ref members, ref winners, .. } = self.table;
        let (scoring, latest_scoring) =
            (self.table.scoring.clone(), self.table.latest_scoring.clone());
        let (name, code, winners) = (name.clone(), code.clone(), winners.clone());
        let own = members.iter().find(|member| member.id == viewer);
        let members = members.iter().map(|member| shown_to(own, member)).collect();
        let mut table =
            Table { id, name, code, day, scoring, latest_scoring, members: Vec::new(), winners };
        table.apply(TableChange { id, day, members, winners: None });
        table
    }

    /// For a viewer who has the table as it was before. `None` if they need it whole.
    pub fn change_for(&self, viewer: MemberId) -> Option<TableChange> {
        let (replaced, Table { id, day, members, winners, .. }) =
            (self.replaced.as_ref()?, &self.table);
        let before = |index| replaced.rows.get(&index).map_or(members.get(index), Option::as_ref);
        let own = members.iter().position(|member| member.id == viewer)?;
        let change = |index: usize| {
            let mut row = shown_to(members.get(own), &members[index]);
            if let Some(earlier) = before(index).map(|earlier| shown_to(before(own), earlier)) {
                (row != earlier).then_some(())?;
                row.results.retain(|result| !earlier.results.contains(result));
            }
            Some(row)
        };
        // The viewer's own result may uncover everyone's guesses.
        let members = match replaced.rows.contains_key(&own) {
            true => (0..members.len()).filter_map(change).collect(),
            false => replaced.rows.keys().copied().filter_map(change).collect(),
        };
        let winners = replaced.has_winners.then(|| winners.clone());
        Some(TableChange { id: *id, day: *day, members, winners })
    }

    /// A [`TableChange`] takes away no member and no result.
    fn can_tell(&self, replaced: &Replaced) -> bool {
        replaced.rows.iter().all(|(&index, earlier)| {
            let (now, Some(earlier)) = (&self.table.members[index], earlier) else { return true };
            now.id == earlier.id && earlier.results.iter().all(|it| now.has_finished(it.ruleset))
        })
    }

    fn winners(&self) -> Vec<Winners> {
        let of_week = |ago: usize| {
            let points = self.past_weeks.iter().map(|it| it[ago]).max().filter(|&most| most > 0)?;
            let members = self.table.members.iter().zip(&self.past_weeks);
            let best = members.filter(|(_, weeks)| weeks[ago] == points);
            let monday = PuzzleNumber::new(past_monday(self.table.day, ago).max(1) as u32)?;
            let nicknames = best.map(|(member, _)| member.nickname.clone()).collect();
            Some(Winners { monday, nicknames, points })
        };
        (0..PAST_WEEKS).filter_map(of_week).collect()
    }
}

/// `ago` is 0 for the week before the day's.
fn past_monday(day: PuzzleNumber, ago: usize) -> i64 {
    week_of(day).start - 7 * (ago as i64 + 1)
}

/// Without the guesses of what the viewer has yet to finish.
fn shown_to(viewer: Option<&MemberRow>, member: &MemberRow) -> MemberRow {
    let mut row = member.clone();
    row.is_you = viewer.is_some_and(|viewer| viewer.id == member.id);
    for result in &mut row.results {
        if !viewer.is_some_and(|viewer| viewer.has_finished(result.ruleset)) {
            result.board.guesses.clear();
        }
    }
    row
}

impl MemberRow {
    fn has_finished(&self, ruleset: Ruleset) -> bool {
        self.results.iter().any(|result| result.ruleset == ruleset)
    }
}

impl Group {
    /// With the member's points in the weeks before.
    fn row(
        &self,
        index: usize,
        day: PuzzleNumber,
        log: &DailyLog,
    ) -> (MemberRow, [u32; PAST_WEEKS]) {
        let (member, points) = (&self.members[index], Points::new(log, &self.scorings));
        let since = monday_of(member.since);
        let tally = |days: Range<i64>| points.tally(days.start.max(since.get().into())..days.end);
        let points_from = |first: i64, days: i64| tally(first..first + days).points;
        let result = |(ruleset, finish): (Ruleset, Finish)| {
            let board = log.board(ruleset, day.get()).cloned().unwrap_or_default();
            let counts = log.counts(ruleset, day.get(), self.scorings.on(day.get()));
            DayResult { ruleset, score: finish.score, counts, board }
        };
        let row = MemberRow {
            id: member.id,
            number: index as u32,
            nickname: member.nickname.clone(),
            is_you: false,
            is_owner: member.id == self.owner,
            since,
            results: log.checked_on(day.get()).map(result).collect(),
            week: std::array::from_fn(|index| points_from(week_of(day).start + index as i64, 1)),
            month: tally(Period::Month.around(day)),
            all_time: tally(Period::AllTime.around(day)),
            place: 0,
            streak: points.streak(day.get()),
        };
        (row, std::array::from_fn(|ago| points_from(past_monday(day, ago), 7)))
    }
}

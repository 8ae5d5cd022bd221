//! A group's results for a spreadsheet.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use serde::{Deserialize, Serialize};

use super::{
    Cell, DailyLog, Group, Label, MemberId, PartyId, Scoring, Sheet, Spreadsheet, group::Member,
    period::monday_of,
};
use crate::{
    puzzle::{Ruleset, Score},
    rules::numble::PuzzleNumber,
    save::Route,
    texts::{self, Language},
};

/// For each day, the score that counted in each game and in each extra column, and the points.
type Days = Vec<(PuzzleNumber, Vec<Option<Score>>, u32)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub id: PartyId,
    /// The dailies that counted, and that their game's column cannot hold or tell apart.
    pub extra: Vec<Ruleset>,
    pub members: Vec<(Label, Days)>,
}

impl Group {
    /// For the owner alone. Each member's begin with the week in which they joined.
    pub fn results(
        &self,
        id: PartyId,
        viewer: MemberId,
        logs: &BTreeMap<MemberId, DailyLog>,
    ) -> Option<Results> {
        (viewer == self.owner).then_some(())?;
        let days_of = |member: &Member| {
            let (log, since) = (logs.get(&member.id), monday_of(member.since));
            log.into_iter().flat_map(move |log| {
                log.days().filter(move |&day| day >= since).map(move |day| (log, day))
            })
        };
        let days = BTreeSet::from_iter(self.members.iter().flat_map(days_of).map(|it| it.1.get()));
        let is_extra = |&ruleset: &Ruleset| {
            days.iter().any(|&day| self.scorings.on(day).needs_column(ruleset))
        };
        let extra = Vec::from_iter(Ruleset::dailies().filter(is_extra));
        let row = |(log, day): (&DailyLog, PuzzleNumber)| {
            let counted =
                Vec::from_iter(self.scorings.on(day.get()).counted(log.played_on(day.get())));
            let first = |fits: &dyn Fn(Ruleset) -> bool| {
                let first = counted.iter().filter(|it| fits(it.ruleset)).min_by_key(|it| it.order);
                log.score(first?.ruleset, day)
            };
            let of_game = |&game: &Route| first(&|it| Route::of(it) == game && it.is_featured());
            let extra = extra.iter().map(|&ruleset| first(&|it| it == ruleset));
            let scores = Route::GAMES.iter().map(of_game).chain(extra).collect();
            (day, scores, counted.iter().map(|it| it.points).sum())
        };
        let members =
            self.members.iter().map(|it| (it.nickname.clone(), days_of(it).map(row).collect()));
        let members = members.collect();
        Some(Results { id, extra, members })
    }
}

impl Scoring {
    fn needs_column(&self, ruleset: Ruleset) -> bool {
        let is_one_of_several =
            ruleset.language().is_some() && self.has_several_words() && !self.first_word_only;
        self.dailies.contains(&ruleset) && (!ruleset.is_featured() || is_one_of_several)
    }
}

impl Results {
    pub fn to_workbook(&self, language: Language) -> Spreadsheet {
        let name = language.text(texts::SHEET_RESULTS).into();
        Spreadsheet::Workbook(vec![Sheet { name, rows: self.rows(language) }])
    }

    /// As Excel expects it: with a byte order mark, and the list separator of the language's countries.
    pub fn to_csv(&self, language: Language) -> String {
        let mut csv = csv::WriterBuilder::new()
            .delimiter(language.text(texts::CSV_SEPARATOR).as_bytes()[0])
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let field = |cell| match cell {
            // A spreadsheet would take `=1+1` for a formula, `007` for a number and `1/2` for a date.
            Cell::Text(text) if !text.starts_with(char::is_alphabetic) => format!("'{text}"),
            Cell::Text(text) => text,
            Cell::Number(number) => number.to_string(),
            Cell::Date(date) => date.to_string(),
            Cell::Empty => String::new(),
        };
        for row in self.rows(language) {
            csv.write_record(row.into_iter().map(field)).expect("the rows are of one length");
        }
        String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into()
    }

    fn rows(&self, language: Language) -> Vec<Vec<Cell>> {
        // The extra columns come last, so that the others are in the same place in every file.
        let columns = language.text(texts::CSV_COLUMNS).split('|').map(String::from);
        let columns = columns.chain(self.extra.iter().map(|it| it.name()));
        let mut rows = vec![Vec::from_iter(columns.map(Cell::Text))];
        let row = |nickname: &Label, date, scores: &[Option<Score>], points: u32| {
            let cells = |range: Range<usize>| {
                range.map(|at| Cell::of_score(scores.get(at).copied().flatten(), language))
            };
            let games = Route::GAMES.len();
            let row = [Cell::text(nickname), date].into_iter().chain(cells(0..games));
            row.chain([Cell::Number(points)])
                .chain(cells(games..games + self.extra.len()))
                .collect()
        };
        for (nickname, days) in &self.members {
            if days.is_empty() {
                rows.push(row(nickname, Cell::Empty, &[], 0));
            }
            for (day, scores, points) in days {
                rows.push(row(nickname, Cell::Date(day.date()), scores, *points));
            }
        }
        rows
    }
}

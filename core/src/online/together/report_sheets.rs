//! A report for a spreadsheet.

use super::{Answer, Cell, Report, ReportedPupil, ReportedPuzzle, Sheet, Spreadsheet};
use crate::texts::{self, Language, Text};

impl ReportedPuzzle {
    /// Its answer, or else the name of its game.
    pub fn name(&self, language: Language) -> String {
        match self.answers.is_empty() {
            true if self.setup.sprint => language.text(texts::SPRINT).into(),
            true => self.setup.ruleset.name(),
            false => Vec::from_iter(self.answers.iter().map(|it| printed(it))).join(" · "),
        }
    }
}

impl Report {
    /// Pupils by puzzles, the puzzles, a row for each false equation that a pupil tried, and a key.
    pub fn to_workbook(&self, language: Language) -> Spreadsheet {
        let heading =
            |columns: Text| Vec::from_iter(language.text(columns).split('|').map(Cell::text));
        let name = |puzzle: &ReportedPuzzle| Cell::Text(puzzle.name(language));
        let pupil = |pupil: &ReportedPupil| {
            let (solved, finished) = pupil.solved();
            let cell = |(answer, puzzle): (&Option<Answer>, &ReportedPuzzle)| match answer {
                Some(Answer(_, points, _)) if puzzle.setup.sprint => Cell::Number(*points),
                answer => Cell::of_score(answer.as_ref().and_then(|answer| answer.0), language),
            };
            let totals = [finished, solved, pupil.points].map(Cell::Number);
            let row = [Cell::text(&pupil.nickname)].into_iter().chain(totals);
            row.chain(pupil.answers.iter().zip(&self.puzzles).map(cell)).collect()
        };
        let mut pupils = vec![heading(texts::SHEET_PUPILS_COLUMNS)];
        pupils[0].extend(self.puzzles.iter().map(name));
        pupils.extend(self.pupils.iter().map(pupil));

        let mut puzzles = vec![heading(texts::SHEET_PUZZLES_COLUMNS)];
        puzzles.extend(self.puzzles.iter().map(|puzzle| {
            let clue = puzzle.setup.clue.clone().map_or(Cell::Empty, Cell::Text);
            let counts = [puzzle.round, puzzle.finished, puzzle.solved].map(Cell::Number);
            [name(puzzle), clue].into_iter().chain(counts).collect()
        }));

        let mut tries = vec![heading(texts::SHEET_FALSE_COLUMNS)];
        for pupil in &self.pupils {
            for (answer, puzzle) in pupil.answers.iter().zip(&self.puzzles) {
                let row = |text: &String| {
                    vec![Cell::text(&pupil.nickname), name(puzzle), Cell::Text(printed(text))]
                };
                tries.extend(answer.iter().flat_map(|answer| &answer.2).map(row));
            }
        }
        let key = heading(texts::SHEET_KEY_LINES).into_iter().map(|line| vec![line]).collect();
        let sheets = [
            (texts::REPORT_PUPILS, pupils),
            (texts::REPORT_PUZZLES, puzzles),
            (texts::REPORT_FALSE, tries),
            (texts::SHEET_KEY, key),
        ];
        let sheet = |(name, rows)| Sheet { name: language.text(name).into(), rows };
        Spreadsheet::Workbook(sheets.map(sheet).into())
    }
}

/// With the signs that a pupil writes.
fn printed(text: &str) -> String {
    text.replace('*', "×").replace('/', "÷")
}

//! A group's results for a spreadsheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DailyLog, Group, Label, MemberId, PartyId, table::week_of};
use crate::{
    puzzle::Score,
    rules::numble::PuzzleNumber,
    save::Route,
    texts::{self, Language},
};

/// For each day, the score that gave points in each game.
type Days = Vec<(PuzzleNumber, Vec<Option<Score>>)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub id: PartyId,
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
        let members = self.members.iter().map(|member| {
            let days = logs.get(&member.id).into_iter().flat_map(|log| {
                let days = log.days().filter(|&day| member.counts_in_week_from(week_of(day).start));
                let score = |day: PuzzleNumber, &game| Some(log.counted_on(day.get(), game)?.1);
                days.map(move |day| {
                    (day, Route::GAMES.iter().map(|game| score(day, game)).collect())
                })
            });
            (member.nickname.clone(), days.collect())
        });
        (viewer == self.owner).then(|| Results { id, members: members.collect() })
    }
}

impl Results {
    /// As Excel expects it: with a byte order mark, and the list separator of the language's countries.
    pub fn to_csv(&self, language: Language) -> String {
        let mut csv = csv::WriterBuilder::new()
            .delimiter(language.text(texts::CSV_SEPARATOR).as_bytes()[0])
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let mut write = |row: Vec<String>| csv.write_record(row).expect("every row has six cells");
        write(language.text(texts::CSV_COLUMNS).split('|').map(String::from).collect());
        let cell = |score: Option<Score>| match score {
            Some(Score::Guesses(number) | Score::Time { ms: number }) => number.to_string(),
            Some(Score::Paused) => language.text(texts::CSV_PAUSED).into(),
            Some(Score::Lost) => "X".into(),
            None => String::new(),
        };
        let row = |nickname, date: String, scores: &[Option<Score>]| {
            let points: u32 = scores.iter().flatten().map(|score| score.points()).sum();
            let cells = scores.iter().copied().map(cell);
            [as_text(nickname), date].into_iter().chain(cells).chain([points.to_string()]).collect()
        };
        for (nickname, days) in &self.members {
            if days.is_empty() {
                write(row(nickname, String::new(), &[None; Route::GAMES.len()]));
            }
            for (day, scores) in days {
                write(row(nickname, day.date().to_string(), scores));
            }
        }
        String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into()
    }
}

/// A spreadsheet would take `=1+1` for a formula, `007` for a number and `1/2` for a date.
fn as_text(nickname: &Label) -> String {
    let text = nickname.to_string();
    if text.starts_with(char::is_alphabetic) { text } else { format!("'{text}") }
}

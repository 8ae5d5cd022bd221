//! What a class made of a game, for its host alone.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Attempt, Label, MemberId, PartyId, Room, RoundSetup, Seat, round::Round};
use crate::{
    puzzle::{
        Ruleset, Score,
        lesson::{MAX_PUZZLES, read_equation},
    },
    rules::DAY_MS,
};

/// Enough to list it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportSummary {
    pub id: PartyId,
    pub title: Option<Label>,
    /// That of the first round.
    pub ruleset: Ruleset,
    /// The host's, when the room was opened.
    pub date: NaiveDate,
    /// Of that day. It tells apart two classes that had one lesson.
    pub minute: u32,
    pub is_homework: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub summary: ReportSummary,
    pub is_open: bool,
    /// Of a live room, only those that were played.
    pub puzzles: Vec<ReportedPuzzle>,
    /// By name.
    pub pupils: Vec<ReportedPupil>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedPuzzle {
    pub round: u32,
    /// What would set it again.
    pub setup: RoundSetup,
    /// A grid and a sprint have none.
    pub answers: Vec<String>,
    /// How many pupils have come to its end, and how many of those solved it.
    pub finished: u32,
    pub solved: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReportedPupil {
    /// Their own, also where the room showed a made-up one.
    pub nickname: Label,
    pub points: u32,
    /// One for each of the report's puzzles. `None` where they took no part.
    pub answers: Vec<Option<Answer>>,
}

/// The score, the points and the false equations of an [`Attempt`]. A tuple, since a report has thousands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer(pub Option<Score>, pub u32, pub Vec<String>);

impl ReportedPupil {
    /// How many puzzles they solved, of how many that they came to the end of.
    pub fn solved(&self) -> (u32, u32) {
        let scores = self.answers.iter().flatten().filter_map(|answer| answer.0);
        (scores.clone().filter(|score| score.is_win()).count() as u32, scores.count() as u32)
    }
}

impl Room {
    /// It needs no seats.
    pub fn report_summary(&self, id: PartyId) -> ReportSummary {
        ReportSummary {
            id,
            title: self.title.clone(),
            ruleset: self.rounds.all[0].ruleset(),
            date: self.locale.date,
            minute: (DAY_MS.saturating_sub(self.locale.day_left_ms) % DAY_MS / 60_000) as u32,
            is_homework: !self.is_live(),
        }
    }

    pub fn report(&self, id: PartyId, viewer: MemberId) -> Option<Report> {
        (self.host == Some(viewer) && self.settings.has_report()).then_some(())?;
        let attempts = |seat: &Seat| {
            let current = seat.attempt(self.clock_of(Some(seat)), &self.rounds.all, self.settings);
            Vec::from_iter(seat.past.iter().cloned().chain(current))
        };
        let mut seats = Vec::from_iter(self.reported().map(|seat| (seat, attempts(seat))));
        seats.sort_by_cached_key(|(seat, _)| seat.nickname.sort_key());
        let puzzle = |(game, round): (&Round, u32)| {
            let made = seats.iter().flat_map(|it| &it.1).filter(|it| it.round == round);
            let scores = made.clone().filter_map(|it| it.score);
            // A host who plays too must not read the open round's answer here.
            let is_secret = self.seat(viewer).is_some()
                && (self.clock.round, self.clock.is_running()) == (round, true);
            (!self.is_live() || (made.count() > 0 && !is_secret)).then(|| ReportedPuzzle {
                round,
                setup: RoundSetup { clue: self.clue(round), ..game.setup() },
                answers: game.answers(),
                finished: scores.clone().count() as u32,
                solved: scores.filter(|score| score.is_win()).count() as u32,
            })
        };
        let puzzles = Vec::from_iter(self.rounds.all.iter().zip(1..).filter_map(puzzle));
        let pupil = |(seat, attempts): &(&Seat, Vec<Attempt>)| {
            let answer = |puzzle: &ReportedPuzzle| {
                let attempt = attempts.iter().find(|it| it.round == puzzle.round)?;
                Some(Answer(attempt.score, attempt.points, attempt.false_equations.clone()))
            };
            let answers = puzzles.iter().map(answer).collect();
            ReportedPupil { nickname: seat.nickname.clone(), points: seat.points(), answers }
        };
        let pupils = seats.iter().map(pupil).collect();
        Some(Report { summary: self.report_summary(id), is_open: self.is_open(), puzzles, pupils })
    }
}

impl Report {
    /// The places in `puzzles` of those that somebody missed or tried a false equation in, the hardest first.
    pub fn hard(&self) -> Vec<usize> {
        let slips = |at| self.answers_to(at).filter(|(_, answer)| !answer.2.is_empty()).count();
        let missed = |at: usize| {
            let ReportedPuzzle { finished, solved, .. } = self.puzzles[at];
            (1_000 * finished.saturating_sub(solved)).checked_div(finished).unwrap_or(0)
        };
        let mut hard =
            Vec::from_iter((0..self.puzzles.len()).map(|at| (missed(at), slips(at), at)));
        hard.retain(|&(missed, slips, _)| missed > 0 || slips > 0);
        hard.sort_by_key(|&(missed, slips, _)| Reverse((missed, slips)));
        hard.into_iter().map(|(.., at)| at).collect()
    }

    /// A sprint has no score to end it.
    pub fn is_done_by(&self, pupil: &ReportedPupil) -> bool {
        let mut answers = pupil.answers.iter().zip(&self.puzzles);
        answers.all(|(answer, it)| {
            answer.as_ref().is_some_and(|answer| answer.0.is_some() || it.setup.sprint)
        })
    }

    /// For a lesson: the puzzles that were hard, and then the sums that somebody got wrong.
    pub fn missed(&self) -> Vec<RoundSetup> {
        let mut all =
            Vec::from_iter(self.hard().into_iter().map(|at| self.puzzles[at].setup.clone()));
        let sums =
            self.false_equations().into_iter().filter_map(|(text, _)| text.split('=').next());
        for sum in sums.filter_map(|sum| read_equation(sum).ok()) {
            if all.len() < MAX_PUZZLES && all.iter().all(|known| known.answer != sum.answer) {
                all.push(sum);
            }
        }
        all
    }

    /// Each false equation and who tried it, the commonest first.
    pub fn false_equations(&self) -> Vec<(&str, Vec<&Label>)> {
        let mut all = BTreeMap::<&str, Vec<&Label>>::new();
        for pupil in &self.pupils {
            for text in pupil.answers.iter().flatten().flat_map(|answer| &answer.2) {
                let who = all.entry(text).or_default();
                who.extend((who.last() != Some(&&pupil.nickname)).then_some(&pupil.nickname));
            }
        }
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|(_, who)| Reverse(who.len()));
        all
    }

    fn answers_to(&self, at: usize) -> impl Iterator<Item = (&ReportedPupil, &Answer)> {
        self.pupils.iter().filter_map(move |pupil| Some((pupil, pupil.answers.get(at)?.as_ref()?)))
    }
}

//! Which dailies give points in a group.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::period::monday_of;
use crate::{
    puzzle::{Ruleset, Score},
    rules::{Refusal, lingo::WordLanguage, numble::PuzzleNumber},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub dailies: Vec<Ruleset>,
    /// Of the words in several languages, only a member's first of the day counts.
    pub first_word_only: bool,
}

/// A daily that a player has finished on some day.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub ruleset: Ruleset,
    /// Of two words, the one with the lesser was finished first.
    pub order: i64,
    pub points: u32,
}

/// The owner's choices, oldest first. Each holds from the week of its day on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Scorings(Vec<(PuzzleNumber, Scoring)>);

/// Until the owner chooses. Past weeks are counted by it, so it must not change.
static FIRST: LazyLock<Scoring> = LazyLock::new(|| Scoring {
    dailies: Ruleset::dailies().filter(|it| it.is_featured()).collect(),
    first_word_only: true,
});

impl Default for Scoring {
    fn default() -> Self {
        FIRST.clone()
    }
}

impl Scoring {
    /// Whether `first_word_only` makes a difference.
    pub fn has_several_words(&self) -> bool {
        self.words() > 1
    }

    /// Whether another word, finished earlier, takes this daily's place.
    pub fn is_alternative(&self, ruleset: Ruleset) -> bool {
        self.first_word_only && ruleset.language().is_some() && self.has_several_words()
    }

    /// Those of a perfect day.
    pub fn most_points(&self) -> u32 {
        let spare = if self.first_word_only { self.words().saturating_sub(1) } else { 0 };
        (self.dailies.len() - spare) as u32 * Score::Guesses(1).points()
    }

    /// What a member with these words is asked to play.
    pub(crate) fn offered(&self, words: WordLanguage) -> impl Iterator<Item = Ruleset> {
        let own = self.dailies.iter().copied().find(|it| it.language() == Some(words));
        let is_offered =
            move |it: &Ruleset| !self.is_alternative(*it) || own.is_none_or(|own| own == *it);
        self.dailies.iter().copied().filter(is_offered)
    }

    /// Those of one day's dailies that count.
    pub(super) fn counted(
        &self,
        played: impl Iterator<Item = Played> + Clone,
    ) -> impl Iterator<Item = Played> {
        let chosen = played.filter(|it| self.dailies.contains(&it.ruleset));
        let is_rival = |it: &Played| self.first_word_only && it.ruleset.language().is_some();
        let first = chosen.clone().filter(is_rival).min_by_key(|it| it.order).map(|it| it.ruleset);
        chosen.filter(move |it| !is_rival(it) || first == Some(it.ruleset))
    }

    fn words(&self) -> usize {
        self.dailies.iter().filter(|it| it.language().is_some()).count()
    }
}

impl Scorings {
    /// It takes the place of any choice of this week, and leaves the weeks before as they are.
    pub fn choose(&mut self, chosen: Scoring, today: PuzzleNumber) -> Result<(), Refusal> {
        if chosen.dailies.is_empty() || !chosen.dailies.iter().all(|it| it.has_daily()) {
            return Err(Refusal::Malformed);
        }
        let dailies = Ruleset::dailies().filter(|it| chosen.dailies.contains(it)).collect();
        let (chosen, monday) = (Scoring { dailies, ..chosen }, monday_of(today));
        self.0.retain(|(since, _)| *since < monday);
        if *self.latest() != chosen {
            self.0.push((monday, chosen));
        }
        Ok(())
    }

    pub fn on(&self, day: u32) -> &Scoring {
        let begun = self.0.partition_point(|(since, _)| since.get() <= day);
        self.0[..begun].last().map_or(&FIRST, |(_, scoring)| scoring)
    }

    pub fn latest(&self) -> &Scoring {
        self.on(u32::MAX)
    }

    pub fn clamp_days(&mut self, latest: PuzzleNumber) {
        self.0.iter_mut().for_each(|(since, _)| *since = monday_of(latest).min(*since));
    }
}

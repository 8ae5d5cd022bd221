//! What a log keeps of a day whose results it has dropped: enough for any group's tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scoring::Played;
use crate::puzzle::Ruleset;

const UNPLAYED: &str = ".";
const RADIX: u32 = 36;
/// A day's digit is its points, plus this for each word that was finished before a word.
const PER_WORD: u32 = 9;

/// For each daily, its first day and a character for each day from then on: `[350, "45.0d"]`.
/// It stays text, since a log is read and written for every result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OlderPoints(BTreeMap<Ruleset, (u32, String)>);

impl OlderPoints {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, day: u32, mut played: Vec<Played>) {
        played.sort_by_key(|it| it.order);
        let mut words = 0;
        for Played { ruleset, points, .. } in played {
            let is_word = u32::from(ruleset.language().is_some());
            let digit = is_word * words.min(RADIX / PER_WORD - 1) * PER_WORD + points;
            words += is_word;
            let (first, days) = self.0.entry(ruleset).or_insert((day, String::new()));
            days.insert_str(0, &UNPLAYED.repeat(first.saturating_sub(day) as usize));
            *first = day.min(*first);
            let at = (day - *first) as usize;
            *days += &UNPLAYED.repeat((at + 1).saturating_sub(days.len()));
            if let (Some(digit), Some(_)) = (char::from_digit(digit, RADIX), days.get(at..=at)) {
                days.replace_range(at..=at, digit.encode_utf8(&mut [0; 4]));
            }
        }
    }

    pub fn on(&self, day: u32) -> impl Iterator<Item = Played> + Clone {
        self.0.iter().filter_map(move |(&ruleset, (first, days))| {
            let byte = days.as_bytes().get(day.checked_sub(*first)? as usize)?;
            let digit = char::from(*byte).to_digit(RADIX)?;
            Some(Played { ruleset, order: (digit / PER_WORD).into(), points: digit % PER_WORD })
        })
    }

    /// The first and the last day of each daily.
    pub fn ends(&self) -> impl Iterator<Item = u32> + Clone {
        let last =
            |first: u32, days: &str| first.saturating_add(days.len().saturating_sub(1) as u32);
        self.0.values().flat_map(move |(first, days)| [*first, last(*first, days)])
    }
}

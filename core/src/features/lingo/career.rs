//! Finished matches: recording them, and what they add up to.

use std::{cmp::Reverse, collections::BTreeMap};

use sha2::{Digest, Sha256};

use super::{Career, HeadToHead, messages::Context};
use crate::{
    online::{MatchKind, MatchRecord, Verdict},
    rules::{
        Seed,
        lingo::{WordLanguage, versus::FIRST_RATING},
    },
    save::{History, Play},
};

const RATINGS: usize = 100;
const OPPONENTS: usize = 20;
const MATCHES: usize = 30;

impl Career {
    pub(super) fn of(history: &History, language: WordLanguage) -> Self {
        let mut opponents = BTreeMap::<_, HeadToHead>::new();
        for (_, record) in history.matches() {
            let name = (record.kind != MatchKind::Bot).then(|| record.opponent.clone());
            let tally = opponents
                .entry(name.clone())
                .or_insert(HeadToHead { name, ..HeadToHead::default() });
            *match record.verdict {
                Verdict::Won => &mut tally.wins,
                Verdict::Lost => &mut tally.losses,
                Verdict::Drawn | Verdict::Void => &mut tally.draws,
            } += 1;
        }
        let mut opponents = Vec::from_iter(opponents.into_values());
        opponents.sort_by_key(|it| Reverse(it.wins + it.losses + it.draws));
        opponents.truncate(OPPONENTS);
        let latest = || history.matches().rev();
        let ratings = latest().filter_map(|(_, it)| it.rating.filter(|_| it.language == language));
        let mut ratings = Vec::from_iter(ratings.take(RATINGS));
        ratings.extend((1..RATINGS).contains(&ratings.len()).then_some(FIRST_RATING));
        ratings.reverse();
        let matches = latest().take(MATCHES).map(|(date, record)| (date, record.clone())).collect();
        Self { ratings, opponents, matches }
    }
}

/// Records each match in sight that has ended, once.
pub(super) fn record_finished(context: &mut Context) {
    let session = context.input.session;
    let slow = session.together.matches.iter().filter_map(|slow| slow.game.as_ref());
    let bot = context.saved.bot.as_ref().filter(|bot| bot.game.is_over()).map(|bot| bot.view());
    for game in slow.chain(&session.game).chain(&bot) {
        let Some(record) = MatchRecord::of(game) else { continue };
        // Every device of the player works out the same id, whatever has become of the opponent's name.
        let facts = serde_json::json!((game.id, record.kind, record.verdict, record.replay()));
        let hash = Sha256::digest(facts.to_string());
        let id = Seed(u64::from_be_bytes(std::array::from_fn(|index| hash[index])));
        if context.has_history && context.history.get(id).is_none() {
            context.finish_as(id, Play::Match(record));
        }
    }
}

//! What a slow match has for its player. Home, Lingo, the tab's title and notifications all ask here.

use serde::{Deserialize, Serialize};

use super::{PartyId, SlowView};
use crate::{
    rules::lingo::versus::{Ending, Phase, Rematch, Side, Verdict},
    texts::{self, Language, Text},
};

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    YourTurn,
    Challenged,
    RematchOffered,
    /// Until the player closes the match, or offers another.
    Ended,
}

/// The matches that have the same news. It is put into words here, which a page loads with online play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headline {
    pub news: News,
    pub title: String,
    /// The opponent, or the number of matches.
    pub detail: String,
    pub count: u32,
    pub first: PartyId,
}

impl News {
    pub fn text(self) -> Text {
        match self {
            Self::YourTurn => texts::YOUR_TURN,
            Self::Challenged => texts::NEWS_CHALLENGED,
            Self::RematchOffered => texts::NEWS_REMATCH,
            Self::Ended => texts::NEWS_ENDED,
        }
    }
}

impl Headline {
    /// `matches` are in the order of their news.
    pub(crate) fn all(matches: &[SlowView], language: Language) -> Vec<Self> {
        let headline = |alike: &[SlowView]| {
            let (first, count) = (alike.first()?, alike.len() as u32);
            let news = first.news()?;
            let detail = match count {
                1 => first.opponent(),
                _ => language.count(texts::NEWS_MATCHES, count),
            };
            Some(Self {
                news,
                title: language.text(news.text()).into(),
                detail,
                count,
                first: first.id,
            })
        };
        matches.chunk_by(|a, b| a.news() == b.news()).filter_map(headline).collect()
    }
}

impl SlowView {
    pub fn news(&self) -> Option<News> {
        let game = self.game.as_ref()?;
        let Some(summary) = game.summary() else {
            let challenge = (!game.you.ready).then_some(News::Challenged);
            return challenge.or(game.is_your_turn().then_some(News::YourTurn));
        };
        match (summary.rematch, summary.verdict, summary.ending) {
            (Rematch::OfferedBy(Side::Opponent), ..) => Some(News::RematchOffered),
            (Rematch::OfferedBy(Side::You), ..)
            | (_, Verdict::Void, _)
            | (_, Verdict::Lost, Ending::Resigned) => None,
            _ => Some(News::Ended),
        }
    }

    /// The news that is worth a notification: it is new, and not of the player's own making.
    pub fn news_since(&self, before: Option<&Self>) -> Option<News> {
        let (news, game) = (self.news()?, self.game.as_ref()?);
        let Some(earlier) = before.and_then(|before| before.game.as_ref()) else {
            return Some(news);
        };
        let is_new = match (news, game.summary()) {
            (News::Ended, Some(summary)) => {
                let made_last_guess = summary.ending == Ending::Hearts && earlier.is_your_turn();
                earlier.summary().is_none() && !made_last_guess
            }
            (News::YourTurn, _) => !earlier.is_your_turn() || earlier.turn != game.turn,
            _ => before.and_then(Self::news) != Some(news),
        };
        is_new.then_some(news)
    }

    /// When the player loses unless they have guessed.
    pub fn own_deadline_ms(&self) -> Option<u64> {
        match self.game.as_ref()?.phase {
            Phase::Turn { side: Side::You, deadline_ms } => Some(deadline_ms),
            _ => None,
        }
    }

    /// Sorts those with news first.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        (self.news().is_none(), self.news(), self.id)
    }

    /// Their nickname, or else their name. Empty in an invitation.
    pub fn opponent(&self) -> String {
        let name = || Some(self.game.as_ref()?.opponent.profile.name.clone());
        self.nickname.clone().map(String::from).or_else(name).unwrap_or_default()
    }
}

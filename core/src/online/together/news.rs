//! What a slow match or a race has for its player. Home, Lingo, the tab's title and notifications all ask here.

use serde::{Deserialize, Serialize};

use super::{Followed, PartyId, RACE_LINK_PREFIX, RoomView, SLOW_LINK_PREFIX, SlowView};
use crate::{
    rules::lingo::versus::{Ending, Phase, Rematch, Side, Verdict},
    save::Route,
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
    pub is_race: bool,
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

/// The link that opens one of the player's own races or slow matches.
pub(crate) fn link_to(id: PartyId, is_race: bool) -> String {
    let (route, prefix) = if is_race {
        (Route::Together, RACE_LINK_PREFIX)
    } else {
        (Route::Lingo, SLOW_LINK_PREFIX)
    };
    format!("mikla://{}/{prefix}{}", route.path(), id.0)
}

impl Headline {
    /// To the first of them.
    pub fn link(&self) -> String {
        link_to(self.first, self.is_race)
    }

    /// The most pressing first.
    pub(crate) fn all(followed: &Followed, language: Language) -> Vec<Self> {
        let one = |news: News, first, detail, is_race| Self {
            news,
            title: language.text(news.text()).into(),
            detail,
            count: 1,
            first,
            is_race,
        };
        let matches = followed
            .matches
            .iter()
            .filter_map(|it| Some(one(it.news()?, it.id, it.opponent(), false)));
        let races = followed
            .paced_rooms
            .iter()
            .filter_map(|it| Some(one(it.news()?, it.id, it.rival()?.nickname.to_string(), true)));
        let mut all: Vec<Self> = Vec::new();
        for next in matches.chain(races) {
            match all.binary_search_by_key(&(next.news, next.is_race), |it| (it.news, it.is_race)) {
                Ok(alike) => {
                    all[alike].count += 1;
                    all[alike].detail = language.count(texts::NEWS_MATCHES, all[alike].count);
                }
                Err(place) => all.insert(place, next),
            }
        }
        all
    }
}

impl RoomView {
    /// Of a race. Its end is news until the player has closed it, or one of the two has begun another.
    pub fn news(&self) -> Option<News> {
        let (own, rival) = (&self.you.as_ref()?.seat, self.rival()?);
        match (own.finished == self.rounds, rival.finished == self.rounds) {
            (false, false) if self.round == 0 && !self.is_host => Some(News::Challenged),
            (false, _) => Some(News::YourTurn),
            (true, true) if self.next.is_none() => Some(News::Ended),
            (true, _) => None,
        }
    }

    /// The news that is worth a notification: a friend has seated the player in it, or has finished it.
    pub fn news_since(&self, before: Option<&Self>) -> Option<News> {
        let has_finished = |room: &Self| room.rival().is_some_and(|it| it.finished == room.rounds);
        let is_new =
            before.map_or(!self.is_host, |before| has_finished(self) && !has_finished(before));
        self.news().filter(|_| is_new)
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

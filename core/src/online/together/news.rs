//! What a slow match, a race or homework has for its player. Home, Lingo, the tab's title and notifications all ask here.

use serde::{Deserialize, Serialize};

use super::{Followed, Pace, PartyId, RoomView, SLOW_LINK_PREFIX, SlowView};
use crate::{
    rules::lingo::versus::{Ending, Phase, Rematch, Side, Verdict},
    save::Route,
    texts::{self, Language, Text},
};

/// What the code of a link to one of the player's paced rooms starts with.
pub(crate) const ROOM_LINK_PREFIX: &str = "room-";

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    YourTurn,
    Challenged,
    RematchOffered,
    /// Until the player closes the match, or offers another.
    Ended,
    Homework,
}

/// All that have the same news. It is put into words here, which a page loads with online play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headline {
    pub news: News,
    pub title: String,
    /// The opponent or the homework's name, or how many there are.
    pub detail: String,
    pub count: u32,
    pub first: PartyId,
    pub is_room: bool,
}

impl News {
    pub fn text(self) -> Text {
        match self {
            Self::YourTurn => texts::YOUR_TURN,
            Self::Challenged => texts::NEWS_CHALLENGED,
            Self::RematchOffered => texts::NEWS_REMATCH,
            Self::Ended => texts::NEWS_ENDED,
            Self::Homework => texts::HOMEWORK,
        }
    }
}

/// The link that opens one of the player's own paced rooms or slow matches.
pub(crate) fn link_to(id: PartyId, is_room: bool) -> String {
    let (route, prefix) = if is_room {
        (Route::Together, ROOM_LINK_PREFIX)
    } else {
        (Route::Lingo, SLOW_LINK_PREFIX)
    };
    format!("mikla://{}/{prefix}{}", route.path(), id.0)
}

impl Headline {
    /// To the first of them.
    pub fn link(&self) -> String {
        link_to(self.first, self.is_room)
    }

    /// The most pressing first.
    pub(crate) fn all(followed: &Followed, language: Language) -> Vec<Self> {
        let one = |news: News, first, detail, is_room| Self {
            news,
            title: language.text(news.text()).into(),
            detail,
            count: 1,
            first,
            is_room,
        };
        let matches = followed
            .matches
            .iter()
            .filter_map(|it| Some(one(it.news()?, it.id, it.opponent(), false)));
        let rooms = followed.paced_rooms.iter().filter_map(|it| {
            let detail = it.rival().map_or_else(|| it.name(), |rival| rival.nickname.to_string());
            Some(one(it.news()?, it.id, detail, true))
        });
        let mut all: Vec<Self> = Vec::new();
        for next in matches.chain(rooms) {
            match all.binary_search_by_key(&(next.news, next.is_room), |it| (it.news, it.is_room)) {
                Ok(alike) => {
                    all[alike].count += 1;
                    let is_homework = next.news == News::Homework;
                    let text = if is_homework { texts::NEWS_TO_DO } else { texts::NEWS_MATCHES };
                    all[alike].detail = language.count(text, all[alike].count);
                }
                Err(place) => all.insert(place, next),
            }
        }
        all
    }
}

impl RoomView {
    /// A race's end is news until the player has closed it, or one of the two has begun another.
    pub fn news(&self) -> Option<News> {
        let own = &self.you.as_ref()?.seat;
        if let Pace::Homework { .. } = self.settings.pace {
            return (own.finished < self.rounds).then_some(News::Homework);
        }
        let rival = self.rival()?;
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

//! Web Push: what a browser asks a server to send it, and what is then said.

use serde::{Deserialize, Serialize};

use super::{
    Refusal, ServerAddress,
    together::{DailyLog, News, SlowView, Turns, link_to},
};
use crate::{
    puzzle::Ruleset,
    rules::{HOUR_MS, LONGEST_DAY_MS, numble::PuzzleNumber},
    texts::{self, Language, fill},
};

/// How many days' reminders a system or a server is handed at once.
pub const DAYS_AHEAD: usize = 14;
/// How long before a turn ends its player is warned. A night's sleep fits in it.
pub const WARNING_MS: u64 = 12 * HOUR_MS;
const MAX_ENDPOINT_BYTES: usize = 2_048;
const MAX_NOTIFICATION_BYTES: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notification {
    pub title: String,
    pub body: String,
    /// The `mikla://` link that a press opens. In a browser, it replaces one with the same link.
    pub link: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Replaces the device's earlier plan.
    Set(Box<Plan>),
    Clear,
    Test,
}

/// All that one device wants to be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub subscription: Subscription,
    /// The server as the page reaches it, by which it can introduce itself to the push service.
    pub server: ServerAddress,
    pub language: Language,
    /// Of any [`News`].
    pub turns: bool,
    pub deadlines: bool,
    pub reminders: Vec<Reminder>,
}

/// As a browser's `PushSubscription` writes itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    pub keys: Keys,
}

/// In base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub p256dh: String,
    pub auth: String,
}

/// Its times are since 1970. The browser works them out, since it knows when summer time changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminder {
    pub day: PuzzleNumber,
    pub at_ms: u64,
    /// The end of the player's day.
    pub until_ms: u64,
    pub dailies: Vec<Ruleset>,
    pub notification: Notification,
}

impl Plan {
    pub fn check(&self) -> Result<(), Refusal> {
        let Subscription { endpoint, keys } = &self.subscription;
        if endpoint.len() + keys.p256dh.len() + keys.auth.len() > MAX_ENDPOINT_BYTES
            || self.reminders.len() > DAYS_AHEAD
            || self.reminders.iter().any(Reminder::is_too_large)
        {
            return Err(Refusal::TooLarge);
        }
        let is_within_a_day = |it: &Reminder| {
            it.at_ms < it.until_ms
                && it.until_ms - it.at_ms <= LONGEST_DAY_MS
                && it.until_ms < 1 << 53
        };
        let are_in_order =
            self.reminders.is_sorted_by(|a, b| a.day < b.day && a.until_ms <= b.at_ms);
        (are_in_order && self.reminders.iter().all(is_within_a_day))
            .then_some(())
            .ok_or(Refusal::Malformed)
    }
}

impl Reminder {
    fn is_too_large(&self) -> bool {
        let Notification { title, body, link } = &self.notification;
        title.len() + body.len() + link.as_ref().map_or(0, String::len) > MAX_NOTIFICATION_BYTES
            || self.dailies.len() > Ruleset::dailies().count()
    }

    /// False once another device has reported them all.
    pub fn is_needed(&self, log: &DailyLog) -> bool {
        self.dailies.iter().any(|&ruleset| log.score(ruleset, self.day).is_none())
    }
}

impl Notification {
    pub fn test(language: Language) -> Self {
        let text = |key| language.text(key).into();
        let (title, body) = (text(texts::REMINDER_TEST_TITLE), text(texts::REMINDER_TEST_BODY));
        Self { title, body, link: None }
    }

    pub fn of_news(news: News, slow: &SlowView, language: Language) -> Self {
        Self::of_match(language.text(news.text()).into(), slow)
    }

    pub fn of_turns(turns: &Turns, language: Language) -> Option<Self> {
        Self::about(turns, language.text(turns.news()?.text()).into(), language)
    }

    pub fn of_deadline(turns: &Turns, language: Language) -> Option<Self> {
        let hours = WARNING_MS / HOUR_MS;
        Self::about(turns, fill(language.text(texts::NEWS_DEADLINE), &[("n", &hours)]), language)
    }

    fn about(turns: &Turns, title: String, language: Language) -> Option<Self> {
        let race = match turns {
            Turns::Match(slow) => return Some(Self::of_match(title, slow)),
            Turns::Race { room, .. } => room,
        };
        let body = format!("{} · {}", language.text(texts::FRIEND_RACE), race.rival()?.nickname);
        Some(Self { title, body, link: Some(link_to(race.id, true)) })
    }

    /// It shows on a locked screen, so it says nothing of the board.
    fn of_match(title: String, slow: &SlowView) -> Self {
        let link = link_to(slow.id, false);
        Self { title, body: format!("Lingo · {}", slow.opponent()), link: Some(link) }
    }
}

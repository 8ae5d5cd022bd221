//! New releases of a desktop app. Nothing is asked for or installed without the player's word.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Check,
    Install,
    /// Hides the offer until the next launch, or a newer release.
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Check,
    /// Installs the newest release and starts it. Answered only if that did not come about.
    Install,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Unknown,
    Checking,
    UpToDate,
    /// With its version.
    Available(String),
    Installing,
    NotChecked,
    NotInstalled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub status: Status,
    /// Home shows the status.
    pub is_on_offer: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Updates {
    status: Status,
    checked_on: Option<NaiveDate>,
    /// The status that the player has put off.
    dismissed: Option<Status>,
}

impl Updates {
    pub fn update(&mut self, event: Event) -> Option<Effect> {
        match (event, &self.status) {
            (_, Status::Checking | Status::Installing) => None,
            (Event::Check, _) => {
                self.status = Status::Checking;
                Some(Effect::Check)
            }
            (Event::Install, Status::Available(_) | Status::NotInstalled) => {
                (self.status, self.dismissed) = (Status::Installing, None);
                Some(Effect::Install)
            }
            (Event::Install, _) => None,
            (Event::Later, status) => {
                self.dismissed = Some(status.clone());
                None
            }
        }
    }

    /// For a player who has agreed to it.
    pub fn check_daily(&mut self, today: NaiveDate) -> Option<Effect> {
        let is_due = self.checked_on.replace(today) != Some(today);
        is_due.then(|| self.update(Event::Check))?
    }

    pub fn report(&mut self, status: Status) {
        self.status = status;
    }

    pub fn view(&self) -> View {
        let is_news =
            matches!(self.status, Status::Available(_) | Status::Installing | Status::NotInstalled);
        let is_on_offer = is_news && self.dismissed.as_ref() != Some(&self.status);
        View { status: self.status.clone(), is_on_offer }
    }
}

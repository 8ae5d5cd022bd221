//! How a host wants a room run.

use serde::{Deserialize, Serialize};

/// The longest that a room stays open for play at each player's own pace.
pub const MAX_OPEN_DAYS: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomSettings {
    pub pace: Pace,
    pub round_time: RoundTime,
    /// The next round starts without the host.
    pub rounds_follow: bool,
    pub hides_standings: bool,
    /// Everybody is given a name, in place of the one that they typed.
    pub made_up_names: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Everybody plays the same round at the same moment.
    #[default]
    Live,
    /// Each at their own pace, until the end of the day that is this many days away.
    Homework { days: u32 },
    /// The same for two, who see each other's colours. It has no report.
    Friends { days: u32 },
}

impl RoomSettings {
    pub fn has_report(self) -> bool {
        !matches!(self.pace, Pace::Friends { .. })
    }

    /// At one's own pace they never do, or a pupil who had walked away would lose them all.
    pub fn goes_on_by_itself(self) -> bool {
        self.rounds_follow && self.pace == Pace::Live
    }
}

impl Pace {
    pub fn days(self) -> Option<u32> {
        match self {
            Self::Live => None,
            Self::Homework { days } | Self::Friends { days } => Some(days),
        }
    }
}

/// Of an equation or a word. A grid and a sprint always have their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundTime {
    /// Three minutes in a live room, and no limit at one's own pace.
    #[default]
    Usual,
    Seconds(u32),
    Unlimited,
}

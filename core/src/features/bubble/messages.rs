//! What goes into Number Bubble, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{
    features::GameContext,
    rules::bubble::{Drill, Level, Loss},
    save::games::bubble::Saved,
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Infallible>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Start(Level),
    /// Play today's grid, or see its scorecard again.
    Daily,
    Tap {
        cell: usize,
    },
    Pause,
    Resume,
    /// A race against a friend is sent back.
    Share,
    /// Back to the levels. A round given up leaves no result, but for the daily grid, which is lost.
    Leave,
    /// Set up a training session. With no drill, it is that of the last one.
    Train(Option<Drill>),
    NextGrid,
    /// Race the best round of a level, or else the ghost that was last offered or raced.
    Race(Option<Level>),
    /// Copy a link with which a friend can race the round just won.
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Count(u8),
    Go,
    Popped {
        number: u8,
        of: u8,
    },
    Reshuffled,
    Hurry {
        seconds_left: u32,
    },
    Won,
    Lost(Loss),
    /// A right tap in training.
    Trained {
        popped: u8,
        of: u8,
    },
    Missed {
        cell: usize,
    },
    /// The best round is not among the results on this device.
    NoGhost,
    /// A friend's round is offered once what is under way has ended.
    ChallengeWaits,
    /// The levels offer it now.
    Challenged,
}

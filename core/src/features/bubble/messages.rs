//! What goes into Number Bubble, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{
    features::GameContext,
    rules::bubble::{Level, Loss},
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
    Share,
    /// Back to the levels. A round given up leaves no result.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Count(u8),
    Go,
    Popped { number: u8, of: u8 },
    Reshuffled,
    Hurry { seconds_left: u32 },
    Won,
    Lost(Loss),
}

//! What goes into the screen, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{features::GameContext, save::games::together::Saved};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Infallible>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Accept,
    Decline,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {}

//! Home: each game's state at a glance.

use serde::{Deserialize, Serialize};

use super::{Context, achievements, bubble, lingo, numble};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` when the clock reads a date before the first puzzle.
    pub numble: Option<numble::Glance>,
    pub bubble: bubble::Glance,
    pub achievements: Vec<achievements::Standing>,
    pub lingo: lingo::Glance,
}

pub(super) fn view(context: &Context) -> View {
    View {
        numble: numble::glance(context),
        bubble: bubble::glance(context),
        achievements: achievements::standings(context),
        lingo: lingo::glance(context),
    }
}

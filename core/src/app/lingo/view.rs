//! What the Lingo screen shows.

use serde::{Deserialize, Serialize};

use super::{Board, Context, Solo, Table, solo};
use crate::{
    dice::Seed,
    lingo::{Length, Run, TopRun},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub name: String,
    pub stage: Stage,
    pub letter_panel: bool,
    /// The local top 25 of each length.
    pub top: Vec<(Length, Vec<TopRun>)>,
    /// The id of the last run, to pick it out there.
    pub latest: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No game is on the table.
    Welcome,
    Solo(Solo),
}

impl Stage {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Welcome => None,
            Self::Solo(solo) => Some(&solo.board),
        }
    }
}

/// Lingo, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub best_score: Option<u32>,
    /// The score of a run that waits to be continued.
    pub open_score: Option<u32>,
}

impl Table {
    pub fn view(&self, context: &Context) -> View {
        let saved = &context.ledger.live.lingo;
        let top = &context.ledger.settled().summary.lingo;
        View {
            name: saved.name.clone().unwrap_or_default(),
            stage: self.stage(context),
            letter_panel: saved.letter_panel,
            top: Length::ALL.map(|length| (length, top.of(length).to_vec())).into(),
            latest: saved.latest,
        }
    }

    pub(super) fn stage(&self, context: &Context) -> Stage {
        solo::view(context).map_or(Stage::Welcome, Stage::Solo)
    }
}

pub(in crate::app) fn glance(context: &Context) -> Glance {
    let live = &context.ledger.live;
    let best = |length| live.summary.lingo.of(length).first().map(|run| run.score);
    Glance {
        best_score: Length::ALL.into_iter().filter_map(best).max(),
        open_score: live.lingo.run.as_ref().filter(|run| !run.is_over()).map(Run::score),
    }
}

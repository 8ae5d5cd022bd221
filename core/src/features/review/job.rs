use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Month;
use crate::{
    features::GameContext,
    puzzle::{Puzzle, Ruleset, Source, Statistics},
    rules::guessing::{Analysis, Insights, Pool, Transcript, analyse},
    save::History,
};

/// The answer to a dialog that has asked for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Review {
    Month(Month),
    Analysis(Puzzle, Analysis),
    Insights(Statistics, Box<Insights>),
}

/// `G` is a game, with all that is needed to list its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job<G> {
    Coach(Puzzle, G),
    Insights(InsightsJob),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InsightsJob {
    history: Arc<History>,
    category: (Ruleset, Source),
    statistics: Statistics,
    today: NaiveDate,
}

impl InsightsJob {
    pub fn new<S, C, J>(category: (Ruleset, Source), context: &GameContext<S, C, J>) -> Self {
        let daily = context.daily_status(category.0).filter(|_| category.1 == Source::Daily);
        let statistics =
            daily.map_or_else(|| context.history.statistics(category), |it| it.statistics);
        Self { history: context.history.clone(), category, statistics, today: context.now.date }
    }
}

impl<G> Job<G> {
    pub fn run(self, read: impl FnOnce(G) -> (Transcript, Pool)) -> Review {
        match self {
            Self::Coach(puzzle, game) => {
                let (transcript, pool) = read(game);
                Review::Analysis(puzzle, analyse(&transcript, &pool))
            }
            Self::Insights(InsightsJob { history, category, statistics, today }) => {
                let games = history.games(category);
                let games = games.filter_map(|(date, game)| Some((date, game.transcript()?)));
                Review::Insights(
                    statistics,
                    Box::new(Insights::of(games, category.0.rows(), today)),
                )
            }
        }
    }
}

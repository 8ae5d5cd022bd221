//! A host's choices for a room.

use serde::{Deserialize, Serialize};

use crate::{
    online::together::{MAX_ROUNDS, Plan},
    rules::numble::{self, Equation, plain_text},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Dealt(Plan),
    /// One on each line, or between commas.
    Equations(String),
    Words(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BadPlan {
    /// There are none, or more than [`MAX_ROUNDS`].
    Count,
    Equation(String, numble::Refusal),
    Word(String),
}

impl Setup {
    pub(super) fn plan(self) -> Result<Plan, BadPlan> {
        Ok(match self {
            Self::Dealt(plan) => plan,
            Self::Equations(text) => Plan::Equations(each(&text, equation)?),
            Self::Words(text) => Plan::Words(each(&text, |typed| {
                typed.parse().or(Err(BadPlan::Word(typed.into())))
            })?),
        })
    }
}

fn each<T>(text: &str, read: impl Fn(&str) -> Result<T, BadPlan>) -> Result<Vec<T>, BadPlan> {
    let items = text.split(['\n', ',', ';']).map(str::trim).filter(|item| !item.is_empty());
    let all: Vec<T> = items.map(read).collect::<Result<_, _>>()?;
    (1..=MAX_ROUNDS as usize).contains(&all.len()).then_some(all).ok_or(BadPlan::Count)
}

fn equation(typed: &str) -> Result<Equation, BadPlan> {
    Equation::try_from(plain_text(typed))
        .map_err(|refusal| BadPlan::Equation(typed.into(), refusal))
}

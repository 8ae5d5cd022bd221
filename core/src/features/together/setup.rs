//! A host's choices for a room.

use serde::{Deserialize, Serialize};

use crate::{
    online::together::{MAX_ROUNDS, RoundSetup},
    puzzle::{Game, Ruleset},
    rules::{
        lingo::{Word, WordLanguage},
        numble::{self, Equation, plain_text},
    },
    save::games::together::OwnPuzzles,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Dealt { ruleset: Ruleset, rounds: u32 },
    Sprint { rounds: u32 },
    Own(OwnPuzzles),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BadSetup {
    /// There are none, or more than [`MAX_ROUNDS`].
    Count,
    Equation(String, numble::Refusal),
    Word(String),
}

impl Setup {
    pub(super) fn rounds(self) -> Result<Vec<RoundSetup>, BadSetup> {
        let times = |round, rounds: u32| vec![round; rounds.min(MAX_ROUNDS + 1) as usize];
        let rounds = match self {
            Self::Dealt { ruleset, rounds } => times(RoundSetup::new(ruleset, None), rounds),
            Self::Sprint { rounds } => times(RoundSetup::SPRINT, rounds),
            Self::Own(OwnPuzzles::Equations(text)) => each(&text, equation)?,
            Self::Own(OwnPuzzles::Words(language, text)) => {
                each(&text, |typed| word(language, typed))?
            }
        };
        (1..=MAX_ROUNDS as usize).contains(&rounds.len()).then_some(rounds).ok_or(BadSetup::Count)
    }
}

fn each(
    text: &str,
    read: impl Fn(&str) -> Result<Game, BadSetup>,
) -> Result<Vec<RoundSetup>, BadSetup> {
    let items = text.split(['\n', ',', ';']).map(str::trim).filter(|item| !item.is_empty());
    let round = |game: Game| RoundSetup::new(game.ruleset(), game.answers().pop());
    items.map(|item| read(item).map(round)).collect()
}

fn equation(typed: &str) -> Result<Game, BadSetup> {
    let answer = Equation::try_from(plain_text(typed))
        .map_err(|refusal| BadSetup::Equation(typed.into(), refusal))?;
    Ok(Game::Numble(numble::Game::new(answer)))
}

fn word(language: WordLanguage, typed: &str) -> Result<Game, BadSetup> {
    let answer: Word = typed.parse().or(Err(BadSetup::Word(typed.into())))?;
    Ok(Game::word(language.or_one_that_spells(answer.as_str()), answer))
}

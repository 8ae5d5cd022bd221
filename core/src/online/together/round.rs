//! What a round of a room is a game of, and what a player's moves in it are worth.

use serde::{Deserialize, Serialize};

use crate::{
    online::ticket::SLACK_MS,
    puzzle::{Game, MAX_ROUNDS, Moves, RoundSetup, Ruleset, Score},
    rules::{
        Refusal, Rng, Seed,
        numble::{self, SPRINT_MS, Sprint},
    },
};

const GUESSING_MS: u64 = 180_000;
const POINTS_A_SPRINT_BOARD: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Round {
    /// Before any move.
    Puzzle(Game),
    Sprint(Seed),
}

/// Where a player's moves have brought them.
pub(super) struct Progress {
    pub game: Game,
    /// The boards of a sprint that are over.
    pub earlier: Vec<numble::Game>,
    pub solved: u32,
}

impl Round {
    /// `None` unless there are from one to [`MAX_ROUNDS`], each of which can be played.
    pub fn deal(setups: &[RoundSetup], seed: Seed) -> Option<Vec<Self>> {
        let (mut rng, mut games, mut rounds) = (Rng::new("room", seed), Vec::new(), Vec::new());
        (1..=MAX_ROUNDS as usize).contains(&setups.len()).then_some(())?;
        for setup @ RoundSetup { ruleset, answer, sprint, .. } in setups {
            setup.is_playable().then_some(())?;
            if *sprint {
                rounds.push(Self::Sprint(rng.seed()));
                continue;
            }
            let game = match answer {
                Some(answer) => Game::with_answers(*ruleset, std::slice::from_ref(answer))?,
                None => Game::deal(*ruleset, &games, &mut rng),
            };
            games.push(game.clone());
            rounds.push(Self::Puzzle(game));
        }
        Some(rounds)
    }

    pub fn ruleset(&self) -> Ruleset {
        if let Self::Puzzle(game) = self { game.ruleset() } else { RoundSetup::SPRINT.ruleset }
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Puzzle(Game::Bubble(_)))
    }

    pub fn is_sprint(&self) -> bool {
        matches!(self, Self::Sprint(_))
    }

    /// Whether a host may set its time. That of a grid or a sprint is part of its rules.
    pub fn takes_any_time(&self) -> bool {
        !self.is_grid() && !self.is_sprint()
    }

    /// A grid and a sprint have none.
    pub fn answers(&self) -> Vec<String> {
        if let Self::Puzzle(game) = self { game.answers() } else { Vec::new() }
    }

    /// What sets the same puzzle again, or where it has no one answer, another of its kind.
    pub fn setup(&self) -> RoundSetup {
        let mut answers = self.answers();
        let answer = answers.pop().filter(|_| answers.is_empty());
        if self.is_sprint() { RoundSetup::SPRINT } else { RoundSetup::new(self.ruleset(), answer) }
    }

    /// Its usual time.
    pub fn limit_ms(&self) -> u64 {
        match self {
            Self::Puzzle(Game::Bubble(grid)) => grid.level.limit_ms().into(),
            Self::Puzzle(_) => GUESSING_MS,
            Self::Sprint(_) => SPRINT_MS.into(),
        }
    }

    /// The time that a client gives to a tap once its clock has run out. An outage may yet make it count.
    pub fn out_of_time_ms(&self) -> u64 {
        self.limit_ms() - 1
    }

    pub fn replay(&self, moves: &Moves) -> Result<Progress, Refusal> {
        Ok(match self {
            Self::Puzzle(game) => {
                Progress { game: game.replay(moves)?, earlier: Vec::new(), solved: 0 }
            }
            &Self::Sprint(seed) => {
                let sprint = Sprint::replay(Sprint::dealt_by(seed), &moves.guesses);
                let sprint = sprint.or(Err(Refusal::Malformed))?;
                let (earlier, solved) = (sprint.earlier().into(), sprint.solved());
                Progress { game: Game::Numble(sprint.current), earlier, solved }
            }
        })
    }

    /// The score and the points of moves that arrive `taken_ms` into the round. A sprint has only points.
    /// With no limit, all the points for speed are given.
    pub fn judge(
        &self,
        moves: &Moves,
        taken_ms: u64,
        limit_ms: Option<u64>,
    ) -> Result<(Option<Score>, u32), Refusal> {
        let Progress { game, solved, .. } = self.replay(moves)?;
        let (taken_ms, limit_ms) = limit_ms.map_or((0, 1), |limit_ms| (taken_ms, limit_ms));
        let score = game.score().map(|score| match score {
            Score::Time { ms } => {
                Score::Time { ms: ms.max(taken_ms.saturating_sub(SLACK_MS).min(limit_ms) as u32) }
            }
            score => score,
        });
        let for_speed = |most: u64, ms: u64| (most * limit_ms.saturating_sub(ms) / limit_ms) as u32;
        let points = match score {
            Some(Score::Guesses(guesses)) => 900 - 100 * guesses + for_speed(200, taken_ms),
            Some(Score::Time { ms }) => 300 + for_speed(700, ms.into()),
            _ => solved * POINTS_A_SPRINT_BOARD,
        };
        Ok((score, points))
    }
}

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use mikla_core::app::Place;

/// Three puzzle games: Numble, Number Bubble and Lingo.
#[derive(Debug, Default, Parser)]
#[command(name = "mikla", version)]
pub struct Arguments {
    /// The game to open [default: wherever you left off]
    pub game: Option<Game>,

    /// The folder for saves and the log [default: the system's folder for app data]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Game {
    Numble,
    Bubble,
    Lingo,
}

impl Arguments {
    pub fn place(&self) -> Option<Place> {
        self.game.map(|game| match game {
            Game::Numble => Place::Numble,
            Game::Bubble => Place::Bubble,
            Game::Lingo => Place::Lingo,
        })
    }
}

use std::{ffi::OsString, path::PathBuf};

use clap::{
    Parser,
    builder::{OsStringValueParser, TypedValueParser},
};
use mikla_core::{
    app::{MAX_LINK_BYTES, Route},
    online::ServerAddress,
};
use serde::{Deserialize, Serialize};

/// Three puzzle games: Numble, Number Bubble and Lingo.
#[derive(Debug, Parser)]
#[command(name = "mikla", version)]
pub struct Arguments {
    /// numble, bubble, lingo or a mikla:// link [default: wherever you left off]
    #[arg(value_parser = OsStringValueParser::new().try_map(destination))]
    game: Option<Destination>,

    /// Go online with this server, for this launch [default: the one in Settings, if you agree]
    #[arg(long, value_name = "URL")]
    pub server: Option<ServerAddress>,

    /// The folder for saves and the log [default: the system's folder for app data]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Host a server on this computer, as the button in "Play together" does
    #[arg(long, conflicts_with_all = ["game", "server"])]
    host: bool,

    /// Start in the tray, if that is turned on in Settings
    #[arg(long)]
    background: bool,
}

/// What a launch should show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    LastRoute,
    Game(Route),
    Link(String),
    Tray,
    Hosting,
}

impl Arguments {
    pub fn destination(&self) -> Destination {
        let default = match (self.host, self.background) {
            (true, _) => Destination::Hosting,
            (false, true) => Destination::Tray,
            (false, false) => Destination::LastRoute,
        };
        self.game.clone().unwrap_or(default)
    }
}

/// A bad link is for the window to explain: whoever clicked it has no terminal.
fn destination(argument: OsString) -> Result<Destination, &'static str> {
    let argument = argument.to_string_lossy();
    if let Some(game) = Route::at(&argument).filter(|&route| route != Route::Home) {
        return Ok(Destination::Game(game));
    }
    Ok(match &*argument {
        // Enough of a huge one is kept for the core to see that it is too long.
        link if link.contains(':') => {
            Destination::Link(link.chars().take(MAX_LINK_BYTES + 1).collect())
        }
        _ => return Err("expected numble, bubble, lingo or a mikla:// link"),
    })
}

use serde::{Deserialize, Serialize};

/// Beside the port of a server that somebody starts by hand.
const USUAL_PORT: u16 = 7879;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    /// It is in the `.local` name, and so in the address under which browsers keep their saves.
    pub number: Option<u16>,
    pub port: u16,
    pub name: Option<String>,
    /// The name of the network interface that the player chose.
    pub network: Option<String>,
    pub resume: bool,
    pub tray: bool,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            number: None,
            port: USUAL_PORT,
            name: None,
            network: None,
            resume: false,
            tray: false,
        }
    }
}

//! All that a device says of itself, so that a player can tell theirs apart.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Platform {
    Linux,
    Windows,
    Macos,
    Android,
    Ios,
    Web,
    #[serde(other)]
    Other,
}

impl Platform {
    pub fn of_this_build() -> Self {
        match std::env::consts::OS {
            "linux" => Self::Linux,
            "windows" => Self::Windows,
            "macos" => Self::Macos,
            "android" => Self::Android,
            "ios" => Self::Ios,
            _ if cfg!(target_family = "wasm") => Self::Web,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Browser {
    pub name: BrowserName,
    pub system: Platform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BrowserName {
    Chrome,
    Edge,
    Firefox,
    Opera,
    Safari,
    Samsung,
    #[serde(other)]
    Other,
}

impl Browser {
    /// Most browsers name others too, so the order counts.
    pub(crate) fn of(user_agent: &str) -> Self {
        use {BrowserName::*, Platform::*};

        fn first<T: Copy>(text: &str, marks: &[(&str, T)]) -> Option<T> {
            marks.iter().find(|(mark, _)| text.contains(mark)).map(|&(_, found)| found)
        }
        let names = [
            ("Edg", Edge),
            ("OPR/", Opera),
            ("SamsungBrowser", Samsung),
            ("Firefox", Firefox),
            ("FxiOS", Firefox),
            ("Chrome", Chrome),
            ("CriOS", Chrome),
            ("Safari", Safari),
        ];
        let systems = [
            ("Android", Android),
            ("like Mac", Ios),
            ("Mac", Macos),
            ("Windows", Windows),
            ("Linux", Linux),
        ];
        Self {
            name: first(user_agent, &names).unwrap_or(BrowserName::Other),
            system: first(user_agent, &systems).unwrap_or(Platform::Other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{BrowserName::*, Platform::*, *};

    #[test]
    fn a_browser_is_not_taken_for_those_that_it_names() {
        for (user_agent, name, system) in [
            ("(Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0", Edge, Windows),
            ("(Linux; Android 10; K) Chrome/140.0 Mobile Safari/537.36", Chrome, Android),
            ("(iPhone; CPU iPhone OS 18_0 like Mac OS X) FxiOS/140.0 Safari/605.1", Firefox, Ios),
            ("(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15", Safari, Macos),
        ] {
            assert_eq!(Browser::of(user_agent), Browser { name, system });
        }
    }
}

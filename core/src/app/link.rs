//! `mikla://` links.

use super::Place;

/// Far more than any link of ours needs.
pub const MAX_LINK_BYTES: usize = 2_048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Game(Place),
}

impl Link {
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.trim().split_once("://")?;
        if text.len() > MAX_LINK_BYTES || !scheme.eq_ignore_ascii_case("mikla") {
            return None;
        }
        Some(Self::Game(match rest.trim_end_matches('/').to_ascii_lowercase().as_str() {
            "" => Place::Home,
            "numble" => Place::Numble,
            "bubble" => Place::Bubble,
            "lingo" => Place::Lingo,
            _ => return None,
        }))
    }
}

//! `mikla://` links.

use super::{Place, lingo::Invitation};
use crate::numble::Code;

/// Far more than any link of ours needs.
pub const MAX_LINK_BYTES: usize = 2_048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Game(Place),
    Challenge(Code),
    Match(Invitation),
}

impl Link {
    pub fn parse(text: &str) -> Option<Self> {
        let (scheme, rest) = text.trim().split_once("://")?;
        if text.len() > MAX_LINK_BYTES || !scheme.eq_ignore_ascii_case("mikla") {
            return None;
        }
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (game, code) = path.split_once('/').unwrap_or((path, ""));
        Some(match (game.to_ascii_lowercase().as_str(), code.trim_end_matches('/')) {
            ("", "") => Self::Game(Place::Home),
            ("numble", "") => Self::Game(Place::Numble),
            ("bubble", "") => Self::Game(Place::Bubble),
            ("lingo", "") => Self::Game(Place::Lingo),
            ("numble", code) => Self::Challenge(code.parse().ok()?),
            ("lingo", code) => {
                let server = query.split('&').find_map(|pair| pair.strip_prefix("server="))?;
                Self::Match(Invitation {
                    server: unescape(server)?.parse().ok()?,
                    code: code.parse().ok()?,
                })
            }
            _ => return None,
        })
    }
}

/// An address needs no escapes, but a messenger may add them.
fn unescape(text: &str) -> Option<String> {
    let mut pieces = text.split('%');
    let mut plain = pieces.next()?.to_owned();
    for piece in pieces {
        let (hex, rest) = piece.split_at_checked(2)?;
        plain.push(u8::from_str_radix(hex, 16).ok()?.into());
        plain.push_str(rest);
    }
    Some(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_link_reads_back_however_it_was_escaped() {
        let (server, code) = ("http://[::1]:7878/a".parse().unwrap(), "BCD234".parse().unwrap());
        let invitation = Invitation { server, code };
        for link in [
            &invitation.link(),
            "MIKLA://Lingo/bcd234/?from=x&server=http%3A%2F%2F%5B::1%5d:7878/a",
        ] {
            assert_eq!(Link::parse(link), Some(Link::Match(invitation.clone())), "{link}");
        }
    }

    #[test]
    fn anything_else_is_no_link() {
        for link in [
            "",
            "mikla:",
            "https://numble",
            "mikla://chess",
            "mikla://bubble/1",
            "mikla://numble/ā",
            "mikla://lingo/BCD234",
            "mikla://lingo/A?server=localhost",
            "mikla://lingo/BCD234?server=file:///saves",
            "mikla://lingo/BCD234?server=friend@elsewhere",
            "mikla://lingo/BCD234?server=%ā",
            &format!("mikla://numble?{}", "a".repeat(MAX_LINK_BYTES)),
        ] {
            assert_eq!(Link::parse(link), None, "{link}");
        }
    }
}

//! Links into the games: `mikla://` ones, and the addresses of the web build.

use super::{Context, Effect, Place, lingo::Invitation, online};
use crate::{numble::Code, online::ServerAddress};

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
        let (address, query) = text.trim().split_once('?').unwrap_or((text.trim(), ""));
        let (scheme, path) = address.split_once("://").filter(|_| text.len() <= MAX_LINK_BYTES)?;
        let value = |name| query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name));
        let (site, game, code) = match scheme.to_ascii_lowercase().as_str() {
            "mikla" => {
                let (game, code) = path.split_once('/').unwrap_or((path, ""));
                (None, game, code.trim_end_matches('/'))
            }
            "http" | "https" if path.trim_end_matches('/').contains('/') => {
                let (site, game) = address.trim_end_matches('/').rsplit_once('/')?;
                (Some(site), game, value("code=").unwrap_or(""))
            }
            _ => return None,
        };
        Some(match (Place::at(&game.to_ascii_lowercase())?, code) {
            (place, "") => Self::Game(place),
            (Place::Numble, code) => Self::Challenge(code.parse().ok()?),
            (Place::Lingo, code) => {
                let server = unescape(value("server=").or(site)?)?;
                Self::Match(Invitation { server: server.parse().ok()?, code: code.parse().ok()? })
            }
            (Place::Home | Place::Bubble, _) => return None,
        })
    }

    /// The link on the web build at `site`. Only a game and a challenge can do without one.
    pub fn on(&self, site: Option<&ServerAddress>) -> String {
        match (self, site) {
            (Self::Game(place), Some(site)) => format!("{site}/{}", place.path()),
            (Self::Game(place), None) => format!("mikla://{}", place.path()),
            (Self::Challenge(code), Some(site)) => format!("{site}/numble?code={code}"),
            (Self::Challenge(code), None) => code.link(),
            (Self::Match(Invitation { server, code }), _) => format!("{server}/lingo?code={code}"),
        }
    }
}

impl Context {
    /// Where a friend can play without the app: on the server, or else where this page is.
    pub fn site(&self) -> Option<ServerAddress> {
        online::address(self).or_else(|| self.page.clone())
    }

    /// Shares a result of the game on screen, with the way to play it.
    pub fn share(&mut self, mut result: String) {
        if let Some(site) = self.site() {
            result = format!("{result}\n\n{}", Link::Game(self.ledger.live.place).on(Some(&site)));
        }
        self.effects.push(Effect::Share(result));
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
            &Link::Match(invitation.clone()).on(None),
            "https://pages.example/lingo/?server=http://[::1]:7878/a&code=BCD234#top",
            "MIKLA://Lingo/bcd234/?from=x&server=http%3A%2F%2F%5B::1%5d:7878/a",
        ] {
            assert_eq!(Link::parse(link), Some(Link::Match(invitation.clone())), "{link}");
        }
    }

    #[test]
    fn a_game_and_a_challenge_read_back_with_a_site_or_without() {
        let code = Code::of(&crate::numble::Game::new("12+34=46".parse().unwrap())).unwrap();
        let site = "https://games.example/mikla".parse().unwrap();
        assert_eq!(Link::Game(Place::Bubble).on(Some(&site)), "https://games.example/mikla/bubble");
        for link in [Link::Game(Place::Lingo), Link::Challenge(code)] {
            for text in [link.on(Some(&site)), link.on(None)] {
                assert_eq!(Link::parse(&text).as_ref(), Some(&link), "{text}");
            }
        }
        assert_eq!(format!("Try {}!", Link::Challenge(code).on(Some(&site))).parse(), Ok(code));
    }

    #[test]
    fn anything_else_is_no_link() {
        for link in [
            "",
            "mikla:",
            "https://numble",
            "https://games.example/chess",
            "https://games.example/numble?code=7",
            "ftp://games.example/numble",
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

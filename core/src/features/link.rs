//! Links into the games: `mikla://` ones, and the addresses of the web build.

use crate::save::{Route, ServerAddress};

/// Far more than any link of ours needs.
pub const MAX_LINK_BYTES: usize = 2_048;

/// The code of a link that invites to its server, and to nothing in particular there.
pub(crate) const PLAY: &str = "play";
/// The code of a link to Lingo's word of the day.
pub(crate) const DAILY: &str = "daily";
/// What the code of a link to one of the player's slow matches starts with.
pub(crate) const SLOW: &str = "slow-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub route: Route,
    /// Only the game knows what it means.
    pub code: Option<String>,
    /// The server that the link names, or else the site that it points to.
    pub server: Option<ServerAddress>,
}

impl Link {
    pub fn parse(text: &str) -> Option<Self> {
        let link = trim(text);
        let (address, query) = link.split_once('?').unwrap_or((link, ""));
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
        Some(Self {
            route: Route::at(&game.to_ascii_lowercase())?,
            code: (!code.is_empty()).then(|| code.into()),
            server: value("server=").or(site).and_then(|server| unescape(server)?.parse().ok()),
        })
    }

    /// An address without what a browser's bar adds for a game's page.
    pub fn site_in(text: &str) -> &str {
        let page = trim(text).split(['?', '#']).next().unwrap_or_default();
        let page = page.trim_end_matches("/index.html").trim_end_matches('/');
        match page.rsplit_once('/') {
            Some((site, game)) if Route::at(game).is_some() && !site.ends_with('/') => site,
            _ => page,
        }
    }

    /// A link to the web build at `site`, or to the app if there is none.
    pub fn write(route: Route, code: Option<&str>, site: Option<&ServerAddress>) -> String {
        let path = route.path();
        match (site, code) {
            (Some(site), Some(code)) => format!("{site}/{path}?code={code}"),
            (Some(site), None) => format!("{site}/{path}"),
            (None, Some(code)) => format!("mikla://{path}/{code}"),
            (None, None) => format!("mikla://{path}"),
        }
    }
}

/// A browser or a messenger turns a space after a link into an escape.
fn trim(text: &str) -> &str {
    text.trim().trim_end_matches("%20").trim_end_matches('+')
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
    #[test]
    fn an_address_from_a_browser_s_bar_names_its_site() {
        for (text, site) in [
            ("https://a.example/numble", "https://a.example"),
            ("a.example/games/lingo/?code=BC23DF ", "a.example/games"),
            ("http://a.example:7878/index.html#", "http://a.example:7878"),
            ("http://lingo", "http://lingo"),
        ] {
            assert_eq!(Link::site_in(text), site);
        }
    }

    #[test]
    fn a_space_after_a_link_changes_nothing() {
        for link in ["https://a.example/lingo?code=BC23DF", "mikla://numble/ABCD", "mikla://bubble"]
        {
            for space in [" ", "\n", "%20", "%20%20"] {
                assert_eq!(
                    Link::parse(&format!("{link}{space}")),
                    Some(Link::parse(link).unwrap())
                );
            }
        }
    }

    use super::*;

    #[test]
    fn a_link_reads_back_with_a_site_or_without() {
        let site = "https://games.example/mikla".parse().unwrap();
        assert_eq!(
            Link::write(Route::Bubble, None, Some(&site)),
            "https://games.example/mikla/bubble"
        );
        for (route, code) in [(Route::Lingo, None), (Route::Numble, Some("YS0P-YS0S"))] {
            for server in [Some(site.clone()), None] {
                let text = Link::write(route, code, server.as_ref());
                let link = Link { route, code: code.map(String::from), server };
                assert_eq!(Link::parse(&text), Some(link), "{text}");
            }
        }
    }
}

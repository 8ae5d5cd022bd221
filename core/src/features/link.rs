//! Links into the games: `mikla://` ones, and the addresses of the web build.

use crate::save::{Route, ServerAddress};

/// Far more than any link of ours needs.
pub const MAX_LINK_BYTES: usize = 2_048;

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
        Some(Self {
            route: Route::at(&game.to_ascii_lowercase())?,
            code: (!code.is_empty()).then(|| code.into()),
            server: value("server=").or(site).and_then(|server| unescape(server)?.parse().ok()),
        })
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

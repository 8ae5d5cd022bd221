//! Links into the games: `mikla://` ones, and the addresses of the web build.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(crate) use crate::online::together::SLOW_LINK_PREFIX as SLOW;
use crate::{
    online::together::PartyId,
    puzzle::{Ruleset, lesson},
    rules::lingo::WordLanguage,
    save::{Route, ServerAddress},
};

/// More than the largest lesson needs, and less than Linux allows a program's argument.
pub const MAX_LINK_BYTES: usize = 120_000;

/// The code of a link that invites to its server, and to nothing in particular there.
pub(crate) const PLAY: &str = "play";
/// What the code of a link to a daily starts with.
const DAILY: &str = "daily";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub route: Route,
    /// Only the game knows what it means.
    pub code: Option<String>,
    /// The server that the link names, or else the site that it points to.
    pub server: Option<ServerAddress>,
    /// All that follows its `?`.
    pub query: String,
}

impl Link {
    pub fn parse(text: &str) -> Option<Self> {
        let link = trim(text);
        let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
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
        // An address needs no escapes, but a messenger may add them.
        let server = value("server=").or(site).map(percent_decode_str);
        Some(Self {
            route: Route::at(&game.to_ascii_lowercase())?,
            code: (!code.is_empty()).then(|| code.into()),
            server: server.and_then(|server| server.decode_utf8().ok()?.parse().ok()),
            query: query.into(),
        })
    }

    /// A value in its query, unescaped.
    pub fn value(&self, name: &str) -> Option<String> {
        let pairs = self.query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
        let value = pairs.into_iter().find(|pair| pair.0 == name)?.1;
        Some(percent_decode_str(value).decode_utf8_lossy().into())
    }

    /// The race or the slow match whose id follows `prefix` in its code.
    pub fn party(&self, prefix: &str) -> Option<PartyId> {
        self.code.as_ref()?.strip_prefix(prefix)?.parse().ok().map(PartyId)
    }

    /// For a link that has a query.
    pub fn with_value(mut link: String, name: &str, value: Option<&str>) -> String {
        link.extend(
            value.map(|it| format!("&{name}={}", utf8_percent_encode(it, NON_ALPHANUMERIC))),
        );
        link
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

    /// The code of a link to today's puzzle. The first daily of a game needs none, unless its words
    /// have a language.
    pub fn daily_code(ruleset: Ruleset) -> Option<String> {
        match ruleset {
            Ruleset::DAILY_EQUATION | Ruleset::Bubble(_) => None,
            Ruleset::Numble(variant) => {
                variant.has_daily().then(|| format!("{DAILY}-{}", variant.key()))
            }
            Ruleset::Lingo(language, _) => Some(format!("{DAILY}-{language}")),
        }
    }

    /// The daily that it leads to. One that names none leads to that of the player's `words`.
    pub fn daily(&self, words: WordLanguage) -> Option<Ruleset> {
        let code = self.code.as_ref()?.to_ascii_lowercase();
        let named = Ruleset::dailies().find(|&it| Self::daily_code(it).as_ref() == Some(&code));
        let ruleset = named.or((code == DAILY).then_some(Ruleset::daily_word(words)))?;
        (Route::of(ruleset) == self.route).then_some(ruleset)
    }

    /// A shared text, with a link after it if there is a site.
    pub fn append(
        text: String,
        route: Route,
        code: Option<&str>,
        site: Option<&ServerAddress>,
    ) -> String {
        if site.is_some() { format!("{text}\n\n{}", Self::write(route, code, site)) } else { text }
    }

    /// A link to the web build at `site`, or to the app if there is none.
    pub fn write(route: Route, code: Option<&str>, site: Option<&ServerAddress>) -> String {
        let path = route.path();
        match (site, code) {
            // A browser sends no fragment, so no server sees a lesson or limits its length.
            (Some(site), Some(code)) if code.starts_with(lesson::CODE_PREFIX) => {
                format!("{site}/{path}#code={code}")
            }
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
        for (route, code) in [
            (Route::Lingo, None),
            (Route::Together, Some("lesson-e_N-0")),
            (Route::Numble, Some("YS0P-YS0S")),
        ] {
            for server in [Some(site.clone()), None] {
                let text = Link::write(route, code, server.as_ref());
                let link = Link::parse(&text).unwrap();
                assert_eq!(
                    (link.route, link.code.as_deref(), link.server),
                    (route, code, server),
                    "{text}"
                );
            }
        }
    }
}

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU16,
    str::FromStr,
};

use serde::{Deserialize, Serialize};

/// Where a server is: `http` or `https`, a host, and optionally a port and a path.
///
/// With no scheme, `localhost`, `.local` names and IP addresses get `http`, and other names `https`.
///
/// ```
/// use mikla_core::online::ServerAddress;
///
/// let address: ServerAddress = " Games.Example/mikla/ ".parse()?;
/// assert_eq!(address.to_string(), "https://games.example/mikla");
/// # Ok::<(), mikla_core::online::BadAddress>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ServerAddress(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadAddress {
    #[error("a server address starts with http:// or https://")]
    Scheme,
    #[error("the address has no valid host name")]
    Host,
    #[error("the port is not a number from 1 to 65535")]
    Port,
    #[error("the path has a character that a server address cannot have")]
    Path,
    #[error("a bare name may be a code, so it needs its scheme")]
    Code,
}

impl ServerAddress {
    pub(crate) fn is_plain(&self) -> bool {
        self.0.starts_with("http://")
    }

    /// Whether plain HTTP to it leaves this computer.
    pub(crate) fn is_exposed(&self) -> bool {
        let (host, _) = host_and_port(self.authority_and_path().0);
        let is_loopback =
            host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        self.is_plain() && host != "localhost" && !is_loopback
    }

    /// The same port of a plain address, over TLS.
    pub(crate) fn over_tls(&self) -> Self {
        let (authority, path) = self.authority_and_path();
        let (host, port) = host_and_port(authority);
        Self(format!("https://{host}:{}{path}", port.unwrap_or("80")))
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    fn authority_and_path(&self) -> (&str, &str) {
        split_at_path(self.0.split_once("://").unwrap_or_default().1)
    }
}

impl FromStr for ServerAddress {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (authority, path) = split_at_path(rest);
        let authority = authority.to_ascii_lowercase();
        let (host, port) = host_and_port(&authority);
        let ipv6 = host.strip_prefix('[').and_then(|host| host.strip_suffix(']'));
        let ipv6 = ipv6.is_some_and(|host| host.parse::<Ipv6Addr>().is_ok());
        let is_local_name = host == "localhost" || host.ends_with(".local");
        let local = ipv6 || is_local_name || host.parse::<IpAddr>().is_ok();
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" => "http",
            "" if local => "http",
            "https" | "" => "https",
            _ => return Err(BadAddress::Scheme),
        };
        if !ipv6 && (host.is_empty() || !is_made_of(host, "-._")) {
            return Err(BadAddress::Host);
        }
        if port.is_some_and(|port| !is_made_of(port, "") || port.parse::<NonZeroU16>().is_err()) {
            return Err(BadAddress::Port);
        }
        if !is_made_of(path, "-._~/") {
            return Err(BadAddress::Path);
        }
        Ok(Self(format!("{scheme}://{authority}{}", path.trim_end_matches('/'))))
    }
}

fn split_at_path(text: &str) -> (&str, &str) {
    text.split_at(text.find('/').unwrap_or(text.len()))
}

fn host_and_port(authority: &str) -> (&str, Option<&str>) {
    match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => (host, Some(port)),
        _ => (authority, None),
    }
}

fn is_made_of(text: &str, punctuation: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

text_form!(ServerAddress);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_address_off_this_computer_is_exposed_and_keeps_its_port_over_tls() {
        let address = |text: &str| text.parse::<ServerAddress>().unwrap();
        for text in ["localhost:7878", "127.0.0.2", "[::1]:7878", "https://192.168.1.5"] {
            assert!(!address(text).is_exposed(), "{text}");
        }
        for (text, over_tls) in [
            ("mikla-1234.local:7879", "https://mikla-1234.local:7879"),
            ("[fd00::1]/games", "https://[fd00::1]:80/games"),
        ] {
            assert!(address(text).is_exposed(), "{text}");
            assert_eq!(address(text).over_tls(), address(over_tls));
        }
    }

    #[test]
    fn an_address_is_normalised_or_refused_with_its_fault() {
        for (text, expected) in [
            ("HTTP://Example.lv:8080/", Ok("http://example.lv:8080")),
            ("example.lv", Ok("https://example.lv")),
            ("localhost:7878", Ok("http://localhost:7878")),
            ("192.168.1.5:7878", Ok("http://192.168.1.5:7878")),
            ("[::1]:7878", Ok("http://[::1]:7878")),
            ("https://[::1]", Ok("https://[::1]")),
            ("ftp://example.lv", Err(BadAddress::Scheme)),
            ("", Err(BadAddress::Host)),
            ("https://anna@example.lv", Err(BadAddress::Host)),
            ("two words", Err(BadAddress::Host)),
            ("example.lv:70000", Err(BadAddress::Port)),
            ("example.lv/?x=1", Err(BadAddress::Path)),
        ] {
            let parsed = text.parse::<ServerAddress>().map(String::from);
            assert_eq!(parsed, expected.map(String::from), "{text}");
        }
    }
}

//! The hosts that may be sent to. A player names the address, so it must not be just any.

use std::str::FromStr;

use reqwest::Url;

/// Of Chrome and its kin, Firefox, Safari, and Edge on Windows.
const BROWSERS: [&str; 4] = [
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];

/// Hosts, each with its port unless that is 443. `*.` stands for any name under one.
#[derive(Clone, Debug, Default)]
pub struct Services(Vec<String>);

impl Services {
    pub fn of_browsers() -> Self {
        Self(BROWSERS.map(String::from).into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The address to send to, if it is a listed service's.
    pub fn allow(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok()?;
        let is_listed = self.0.iter().any(|host| match host.strip_prefix('*') {
            Some(parent) => url.authority().ends_with(parent),
            None => url.authority() == host,
        });
        (is_listed && url.scheme() == "https" && !url.authority().contains('@')).then_some(url)
    }
}

impl FromStr for Services {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let mut hosts = Vec::new();
        for host in list.to_ascii_lowercase().split(',').map(str::trim) {
            let name = host.strip_prefix("*.").unwrap_or(host);
            let is_host = !name.contains(['*', '@'])
                && Url::parse(&format!("https://{name}")).is_ok_and(|url| url.authority() == name);
            match host {
                "none" => {}
                "browsers" => hosts.extend(Self::of_browsers().0),
                _ if is_host => hosts.push(host.into()),
                _ => return Err("give none, browsers, or hosts such as push.example:8443"),
            }
        }
        Ok(Self(hosts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_listed_host_over_https_is_allowed() {
        let services: Services = "push.example, *.wns.example, 127.0.0.1:8443".parse().unwrap();
        for (endpoint, is_allowed) in [
            ("https://push.example/send/a", true),
            ("https://PUSH.example:443/a", true),
            ("https://eu.wns.example/w/?token=a", true),
            ("https://127.0.0.1:8443/a", true),
            ("http://push.example/a", false),
            ("https://push.example:8443/a", false),
            ("https://127.0.0.1/a", false),
            ("https://push.example.other.example/a", false),
            ("https://push.example@other.example/a", false),
            ("https://name@eu.wns.example/a", false),
            ("https://other.example\\.wns.example/a", false),
            ("https://otherwns.example/a", false),
            ("push.example", false),
        ] {
            assert_eq!(services.allow(endpoint).is_some(), is_allowed, "{endpoint}");
        }
    }

    #[test]
    fn a_list_holds_only_hosts() {
        assert!("none".parse::<Services>().unwrap().is_empty());
        assert_eq!("browsers".parse::<Services>().unwrap().0, BROWSERS);
        for wrong in ["", "*", "*example", "https://push.example", "push.example/a"] {
            assert!(wrong.parse::<Services>().is_err(), "{wrong}");
        }
    }
}

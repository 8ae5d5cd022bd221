//! A private match as a link.

use crate::{
    features::Link,
    online::{
        ServerAddress,
        together::{JoinCode, Label, PartyKind},
    },
    save::Route,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Invitation {
    pub server: ServerAddress,
    pub code: JoinCode,
    /// A host who goes by a nickname has their guest asked for one.
    pub from: Option<Label>,
}

impl Invitation {
    pub fn in_link(link: &Link) -> Option<Self> {
        let code = link.code.as_ref().filter(|_| link.route == Route::Lingo)?;
        Some(Self { server: link.server.clone()?, code: match_code(code)?, from: None })
    }

    pub fn link(&self) -> String {
        let route = if self.from.is_some() { Route::Together } else { Route::Lingo };
        let link = Link::write(route, Some(&self.code.to_string()), Some(&self.server));
        Link::with_value(link, "from", self.from.as_ref().map(Label::to_string).as_deref())
    }
}

pub(super) fn match_code(text: &str) -> Option<JoinCode> {
    text.parse().ok().filter(|code: &JoinCode| code.kind() == PartyKind::Match)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_link_reads_back_however_it_was_escaped() {
        let (server, code) = ("http://[::1]:7878/a".parse().unwrap(), "BCD234".parse().unwrap());
        let invitation = Invitation { server, code, from: None };
        for link in [
            &invitation.link(),
            "https://pages.example/lingo/?server=http://[::1]:7878/a&code=BCD234#top",
            "MIKLA://Lingo/bcd234/?from=x&server=http%3A%2F%2F%5B::1%5d:7878/a",
        ] {
            let read = Invitation::in_link(&Link::parse(link).unwrap());
            assert_eq!(read.as_ref(), Some(&invitation), "{link}");
        }
    }
}

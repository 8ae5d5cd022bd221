//! What the screens and the games are told of the account.

use super::{Account, Status, View, devices, messages::Context};
use crate::{
    features::{Link, ServerInfo},
    online::{Connection, Player, Probe, Refusal, ServerAddress},
    save::{Route, online::Saved},
};

impl Account {
    pub fn view(&self, context: &Context) -> View {
        let (session, account) = (self.session(), self.consent.account(context.saved));
        let probe = self.pending.probe.as_ref().map(|_| Probe::Testing).or(session.probe);
        let is_tested = self.tested == context.input.address;
        let about = session.about.as_ref().filter(|_| is_tested);
        let code = session.secrets.iter().find(|shown| !shown.secret.is_key());
        let link =
            |code: String| Link::write(Route::Together, Some(&code), self.site(context.saved));
        View {
            status: self.status(context.saved),
            address: context.input.address.clone(),
            is_fixed: self.consent.fixed().is_some(),
            bad_address: self.bad_address,
            test: probe.filter(|_| {
                is_tested
                    || self.candidate.iter().any(|it| Some(&it.address) == self.tested.as_ref())
            }),
            profile: self.player(context.saved).map(|player| player.profile(context.words)),
            name: context.input.name.clone(),
            is_registered: self.is_registered(context.saved),
            removed: account.and_then(|account| account.removed),
            devices: devices::View {
                linked: session.linked.clone(),
                secrets: session.secrets.clone(),
                is_busy: session.linking
                    || self.is_switching()
                    || self.secret.is_some()
                    || self.pending.secret.is_some()
                    || self.client.as_ref().is_some_and(|it| it.is_joining()),
                standing: self.client.as_ref().and_then(|client| client.sync_status(context)),
                was_unlinked: account.is_some_and(|account| account.identity.sync.was_unlinked),
                link: code.map(|shown| link(shown.secret.to_string())),
            },
            leaderboards: session.together.leaderboards.clone(),
            server_name: about.and_then(|about| about.name.clone()),
            contact: about.and_then(|about| about.contact.clone()),
            is_nearby: account.is_some_and(|account| account.found_at.is_some()),
            database: session.database.clone(),
            news: self.client.as_ref().map(|client| client.news(context)).unwrap_or_default(),
        }
    }

    /// `page` is the address of the web build that the app runs in.
    pub fn server_info(&self, saved: &Saved, page: Option<&ServerAddress>) -> ServerInfo<'_> {
        let address = self.site(saved);
        ServerInfo {
            session: self.session(),
            agreed: address.filter(|_| self.consent.has_agreed(saved)).cloned(),
            account: self.address(saved),
            player: self.player(saved).cloned(),
            site: address.or(page).cloned(),
            is_only_copy: page.is_some() && !saved.syncs(),
        }
    }

    /// The server as another device reaches it.
    fn site<'a>(&'a self, saved: &'a Saved) -> Option<&'a ServerAddress> {
        match &self.consent.hosted {
            Some(hosted) => self.shared_at.as_ref().or(Some(hosted)),
            None => Some(saved.reach(self.consent.address(saved)?)),
        }
    }

    fn status(&self, saved: &Saved) -> Status {
        let is_deleting = self.consent.is_deleting(saved);
        match self.session().connection {
            _ if self.consent.address(saved).is_none() => Status::NoServer,
            _ if is_deleting && self.is_unknown() => Status::DeletionUnconfirmed,
            _ if is_deleting => Status::Deleting,
            _ if !self.consent.has_agreed(saved) => Status::NotAgreed,
            _ if self.is_unknown() => Status::UnknownPlayer,
            Connection::Off | Connection::Connecting => Status::Connecting,
            Connection::Online => Status::Online,
            Connection::Retrying(Some(Refusal::ServerFull)) => Status::ServerFull,
            Connection::Retrying(Some(Refusal::TooManyPlayers | Refusal::TooManyRequests)) => {
                Status::Crowded
            }
            Connection::Retrying(_) => Status::Retrying,
            Connection::Stopped(Refusal::Replaced) => Status::Replaced,
            Connection::Stopped(Refusal::Banned) => Status::Banned,
            Connection::Stopped(_) => Status::UpdateRequired,
        }
    }

    fn player<'a>(&self, saved: &'a Saved) -> Option<&'a Player> {
        let player = self.consent.account(saved)?.identity.player.as_ref();
        player.filter(|_| self.status(saved).is_agreed())
    }
}

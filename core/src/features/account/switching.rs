//! How the account goes from one server to another.

use super::{
    Account,
    choice::{Candidate, Purpose, agree, agree_as_guest, locate, typed_address},
    devices,
    messages::{Context, Cue, Effect},
};
use crate::{
    features::Now,
    online::{NearbyServer, Refusal, Secret, ServerAddress, SessionEvent},
    save::online::Saved,
};

impl Account {
    pub(super) fn set_address(&mut self, text: &str, now: Now, saved: &mut Saved) {
        let typed = typed_address(text);
        (self.bad_address, self.candidate) = (typed.as_ref().err().copied(), None);
        match typed {
            Ok(Some(address)) => self.switch_to(address, Purpose::Keep, now, saved),
            Ok(None) => saved.address = None,
            Err(_) => {}
        }
    }

    /// `failure` is for the game that asks, should the server not answer.
    pub fn agree_to(
        &mut self,
        server: ServerAddress,
        failure: SessionEvent,
        now: Now,
        saved: &mut Saved,
    ) {
        self.switch_to(server, Purpose::Agree(Box::new(failure)), now, saved);
    }

    pub fn link_to(&mut self, server: ServerAddress, secret: Secret, now: Now, saved: &mut Saved) {
        self.switch_to(server, Purpose::Link(secret), now, saved);
    }

    /// Discovery has just heard from it.
    pub fn join_nearby(&mut self, server: NearbyServer, now: Now, saved: &mut Saved) {
        let address = self.consent.choose(locate(server, saved), self.shared_at.as_ref(), saved);
        agree_as_guest(saved.account(address), now);
    }

    fn switch_to(&mut self, address: ServerAddress, purpose: Purpose, now: Now, saved: &mut Saved) {
        self.candidate = None;
        if self.consent.would_be_replaced_by(&address, self.shared_at.as_ref(), saved) {
            self.probe(address.clone());
            self.candidate = Some(Candidate { address, purpose: Some(purpose) });
        } else {
            self.take_up(address, purpose, now, saved);
        }
    }

    fn take_up(&mut self, server: ServerAddress, purpose: Purpose, now: Now, saved: &mut Saved) {
        if matches!(purpose, Purpose::Keep) {
            return saved.address = Some(saved.address_for(server));
        }
        let address = self.consent.choose(server, self.shared_at.as_ref(), saved);
        match purpose {
            Purpose::Link(secret) if self.is_registered(saved) => {
                agree(saved.account(address));
                self.secret = Some(secret);
            }
            Purpose::Link(secret) => self.pending.secret = Some((address, secret)),
            _ => agree_as_guest(saved.account(address), now),
        }
    }

    pub(super) fn settle_candidate(&mut self, context: &mut Context) {
        let probe = self.session().probe.filter(|_| self.pending.probe.is_none());
        let (Some(has_answered), Some(candidate)) =
            (Candidate::has_answered(probe), &mut self.candidate)
        else {
            return;
        };
        match (candidate.purpose.take(), candidate.address.clone()) {
            (Some(purpose), address) if has_answered => {
                self.take_up(address, purpose, context.now, context.saved)
            }
            (Some(Purpose::Agree(failure)), _) => context.effect(Effect::TellGame(*failure)),
            (Some(Purpose::Link(_)), _) => {
                context.cue(Cue::Devices(devices::Cue::Refused(Refusal::Unavailable)))
            }
            (Some(Purpose::Keep) | None, _) => {}
        }
        context.input.address = self.address(context.saved);
    }

    pub(super) fn is_switching(&self) -> bool {
        self.candidate.as_ref().is_some_and(|candidate| candidate.purpose.is_some())
    }

    pub(super) fn probe(&mut self, address: ServerAddress) {
        (self.tested, self.pending.probe) = (Some(address.clone()), Some(address));
    }

    /// Goes online with the server that this app hosts, or back to the one before.
    pub fn host(&mut self, server: Option<NearbyServer>, saved: &mut Saved) {
        self.consent.flag_withdrawn &= server.is_none();
        self.consent.hosted = server.map(|server| locate(server, saved));
        // The app has just started that server itself, so any certificate is its own.
        if let Some(own) = self.consent.hosted.clone() {
            saved.account(own).identity.certificate = None;
        }
        self.with_client(|client| client.reconnect());
    }

    /// Notes where a known server is now, unless it is answering where it was.
    pub fn recognise(&mut self, server: NearbyServer, saved: &mut Saved) {
        let known = saved.address_of(&server.database);
        let is_answering = self.session().is_online() && known == self.address(saved);
        if known.is_some() && known != self.consent.hosted && !is_answering {
            locate(server, saved);
        }
    }
}

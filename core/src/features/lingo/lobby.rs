//! Finding a match, and joining one from a link.

use super::{Lingo, Seek, invitation::Invitation, messages::Context, versus};
use crate::{
    features::{GameEffect, Link},
    online::ServerAddress,
};

impl Lingo {
    pub(super) fn seek(&mut self, seek: Seek, context: &mut Context) {
        if let Seek::Join(text) = &seek
            && let Some(invitation) = Link::parse(text).as_ref().and_then(Invitation::in_link)
        {
            return self.invite(invitation, context);
        }
        versus::seek(seek, &self.words, context);
    }

    pub(super) fn invite(&mut self, invitation: Invitation, context: &mut Context) {
        // Switching to another server would forfeit a match that is open.
        if versus::leave_match(context) {
            self.invitation = Some(invitation);
        }
    }

    /// The server that the player must be asked about.
    pub(super) fn inviting_server(&self, context: &Context) -> Option<&ServerAddress> {
        let server = &self.invitation.as_ref()?.server;
        (context.input.agreed.as_ref() != Some(server)).then_some(server)
    }

    pub(super) fn answer_invitation(&mut self, accepted: bool, context: &mut Context) {
        match self.inviting_server(context).cloned() {
            Some(server) if accepted => context.effect(GameEffect::AgreeTo(server)),
            Some(_) => self.invitation = None,
            None => {}
        }
    }

    /// Joins the invitation's match as soon as its server is agreed to and connected.
    pub(super) fn join_if_connected(&mut self, context: &mut Context) {
        if self.invitation.is_none() || self.inviting_server(context).is_some() {
            return;
        }
        self.in_lobby = true;
        if let Some(invitation) = self.invitation.take_if(|_| context.input.session.is_online()) {
            versus::seek(Seek::Join(invitation.code.to_string()), &self.words, context);
        }
    }
}

//! Finding a match, and joining one from a link.

use super::{Cue, Lingo, Seek, invitation::Invitation, messages::Context, versus};
use crate::{
    features::{GameEffect, Link},
    online::ServerAddress,
};

pub(super) fn seek(seek: Seek, context: &mut Context) {
    let link = if let Seek::Join(text) = &seek { Link::parse(text) } else { None };
    match link.as_ref().and_then(Invitation::in_link) {
        Some(invitation) => invite(&invitation, context),
        None => versus::seek(seek, context),
    }
}

impl Lingo {
    /// Joins the invitation's match as soon as its server is agreed to and connected.
    pub(super) fn join_if_connected(&mut self, context: &mut Context) {
        let Some(invitation) = waiting(context).filter(|_| inviting_server(context).is_none())
        else {
            return;
        };
        self.in_lobby = true;
        if context.input.session.is_online() {
            context.saved.invitation = None;
            versus::seek(Seek::Join(invitation.code.to_string()), context);
        }
    }
}

pub(super) fn invite(invitation: &Invitation, context: &mut Context) {
    if versus::is_own_code(&invitation.code, context) {
        context.cue(Cue::OwnInvitation);
    // Switching to another server would forfeit a match that is open.
    } else if versus::leave_match(context) {
        context.saved.invitation = Some(invitation.link());
    }
}

/// The server that the player must be asked about.
pub(super) fn inviting_server(context: &Context) -> Option<ServerAddress> {
    Some(waiting(context)?.server).filter(|server| !context.input.has_agreed_to(server))
}

pub(super) fn answer_invitation(accepted: bool, context: &mut Context) {
    match inviting_server(context) {
        Some(server) if accepted => context.effect(GameEffect::AgreeTo(server)),
        Some(_) => context.saved.invitation = None,
        None => {}
    }
}

fn waiting(context: &Context) -> Option<Invitation> {
    Invitation::in_link(&Link::parse(context.saved.invitation.as_ref()?)?)
}

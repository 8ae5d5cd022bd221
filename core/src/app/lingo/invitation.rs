//! A private match that was opened by a link, until the server has been asked for it.

use super::{Context, Seek, Table, versus};
use crate::{
    app::online,
    online::{InviteCode, ServerAddress},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Invitation {
    pub server: ServerAddress,
    pub code: InviteCode,
}

impl Table {
    pub fn invite(&mut self, invitation: Invitation, context: &mut Context) {
        // Turning to another server would forfeit a match that is open.
        if versus::clear_table(context) {
            self.invitation = Some(invitation);
        }
    }

    /// The server that the player must be asked about.
    pub(super) fn inviting_server(&self, context: &Context) -> Option<&ServerAddress> {
        let server = &self.invitation.as_ref()?.server;
        (online::agreed_address(context).as_ref() != Some(server)).then_some(server)
    }

    pub(super) fn answer_invitation(&mut self, accepted: bool, context: &mut Context) {
        match self.inviting_server(context).cloned() {
            Some(server) if accepted => online::agree_to(server, context),
            Some(_) => self.invitation = None,
            None => {}
        }
    }

    /// Joins the match as soon as its server is agreed to and connected.
    pub fn follow_invitation(&mut self, context: &mut Context) {
        if self.invitation.is_none() || self.inviting_server(context).is_some() {
            return;
        }
        self.in_lobby = true;
        if let Some(invitation) = self.invitation.take_if(|_| context.online.is_connected()) {
            versus::seek(Seek::Join(invitation.code.to_string()), context);
        }
    }
}

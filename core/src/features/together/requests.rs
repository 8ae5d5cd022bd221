//! Asking the server for a change, and telling the player what came of it.

use super::{AtStake, Cue, Done, Together, messages::Context};
use crate::online::{
    Refusal,
    together::{self, GroupAction, RoomPhase},
    wire::Request,
};

/// False while offline, which the player is then told: a change that waited for the server unseen
/// would look as if it were made.
pub(super) fn require_online(context: &mut Context) -> bool {
    let is_online = context.input.session.is_online();
    if !is_online {
        context.cue(Cue::Refused(Refusal::Unavailable));
    }
    is_online
}

impl Together {
    /// A player is in one room at a time, so they are asked first if theirs is still in use.
    pub(super) fn enter_room(&mut self, request: Request, context: &mut Context) {
        let room = context.input.session.together.room.as_ref().filter(|room| {
            room.phase != RoomPhase::Podium
                && !matches!(&request, Request::Join { code, .. } if *code == room.code)
        });
        let at_stake = room.and_then(|room| match room.is_host {
            true => Some(AtStake::Room),
            false => (room.round > 0).then_some(AtStake::Points),
        });
        match at_stake {
            Some(at_stake) => self.changing_room = Some((request, at_stake)),
            None => context.request(request),
        }
    }

    pub(super) fn change_room(&mut self, is_agreed: bool, context: &mut Context) {
        let Some((request, _)) = self.changing_room.take() else { return };
        if !is_agreed {
            context.saved.invitation = None;
        } else if require_online(context) {
            self.left = self.room.take();
            context.request(request);
        }
    }
}

impl Done {
    pub(super) fn of(request: &together::Request) -> Self {
        let together::Request::Group { action, .. } = request else { return Self::Removed };
        match action {
            GroupAction::SetNickname(_) | GroupAction::Rename(_) => Self::Renamed,
            GroupAction::SetScoring { .. } => Self::ScoringSet,
            GroupAction::Remove(_) => Self::Removed,
            GroupAction::RenewCode(_) => Self::LinkRenewed,
            GroupAction::HandOver(_) => Self::HandedOver,
            GroupAction::Leave => Self::Left,
            GroupAction::Delete => Self::Deleted,
        }
    }
}

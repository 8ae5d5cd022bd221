//! Asking the server for a change, and telling the player what came of it.

use super::{AtStake, Cue, Done, Together, messages::Context, state::Shown};
use crate::online::{
    Refusal,
    together::{self, GroupAction, Locale, Opening, Pace, PartyId, RoomAction, RoomPhase},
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
    /// The players of the host's live room go on to a new live game, or to homework that is set from that room.
    pub(super) fn request_room(&mut self, mut opening: Opening, context: &mut Context) {
        let (now, language) = (context.now, context.settings.language());
        let day_left_ms = now.midnight_steady_ms().saturating_sub(now.steady_ms);
        opening.locale = Locale { date: now.date, day_left_ms, language };
        let is_live = opening.settings.pace == Pace::Live;
        let is_on_screen = self.shown == Shown::Room && context.saved.paced_room.is_none();
        let goes_on = is_live || (is_on_screen && opening.settings.has_report());
        let hosted =
            context.input.session.together.room.as_ref().filter(|it| goes_on && it.is_host);
        opening.after = hosted.map(|room| room.id).or(opening.after);
        let request = Request::Together(together::Request::OpenRoom(opening));
        match hosted {
            Some(room) if room.round > 0 && room.phase != RoomPhase::Podium => {
                self.changing_room = Some((request, AtStake::Game))
            }
            None if is_live => self.enter_room(request, context),
            _ => context.request(request),
        }
    }

    /// A player is in one live room at a time, so they are asked first if theirs is still in use.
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

    pub(super) fn delete_report(&mut self, id: PartyId, context: &mut Context) {
        if require_online(context) {
            (self.shown, self.room, self.left) = (Shown::Reports, None, Some(id));
            context.request_together(together::Request::Room { id, action: RoomAction::Delete });
        }
    }

    pub(super) fn change_room(&mut self, is_agreed: bool, context: &mut Context) {
        let Some((request, _)) = self.changing_room.take() else { return };
        if !is_agreed {
            context.saved.invitation = None;
        } else if require_online(context) {
            self.left = self.room.take().map(|(id, _)| id);
            context.request(request);
        }
    }
}

impl Done {
    pub(super) fn of(request: &together::Request) -> Self {
        let action = match request {
            together::Request::Group { action, .. } => action,
            together::Request::Room { action: RoomAction::Rename { .. }, .. } => {
                return Self::Renamed;
            }
            together::Request::Room { action: RoomAction::HandOver(_), .. } => {
                return Self::DeviceHandedOver;
            }
            together::Request::Room { action: RoomAction::Delete, .. } => {
                return Self::ReportDeleted;
            }
            _ => return Self::Removed,
        };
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

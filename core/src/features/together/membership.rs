//! The groups and rooms that the player is in already, and those that they have lost.

use super::{Invitation, Lost, Purpose, Together, joining, messages::Context, state::Shown};
use crate::online::{Connection, together::PartyId};

impl Together {
    /// A link that is opened again leads straight in.
    pub(super) fn skip_invitation_if_member(&mut self, context: &mut Context) {
        let invitation =
            joining::waiting(context).filter(|it| context.input.has_agreed_to(&it.server));
        let invited = invitation
            .and_then(|it| if let Purpose::Join(code) = it.purpose { Some(code) } else { None });
        let Some(code) = invited.or(self.sought.clone()) else { return };
        let followed = &context.input.session.together;
        let group = followed.summaries.iter().find(|group| group.code == code);
        let group = group.map(|group| Shown::group(group.id));
        let room = followed.rooms().find(|room| room.code == code);
        let slow = followed.matches.iter().find(|slow| slow.origin.as_ref() == Some(&code));
        // A host who waits in Lingo's lobby is met there, for a live match.
        let is_met = self.sought.is_some() && context.input.session.game.is_some();
        let slow = slow.map(|slow| Shown::Match(slow.id)).or(is_met.then_some(Shown::Overview));
        if let Some(shown) = group.or(room.map(|_| Shown::Room)).or(slow) {
            self.sought = None;
            context.saved.paced_room = room.filter(|room| !room.is_live()).map(|room| room.id.0);
            (self.shown, context.saved.invitation) = (shown, None);
        }
    }

    /// It is held back while the player may turn out to be a member.
    pub(super) fn show_invitation_if_needed(&mut self, context: &Context) {
        let may_be_needless = |invitation: Invitation| {
            matches!(invitation.purpose, Purpose::Join(_))
                && context.input.has_agreed_to(&invitation.server)
                && is_unknown(context)
        };
        self.shows_invitation = joining::waiting(context)
            .is_some_and(|invitation| self.shows_invitation || !may_be_needless(invitation));
    }

    /// Notes the name of each group and room, to tell the player of it once it is gone.
    pub(super) fn note_names(&mut self, context: &mut Context) {
        let (session, saved) = (context.input.session, &mut *context.saved);
        if context.input.agreed.is_none() {
            return (saved.groups, saved.rooms) = Default::default();
        }
        let (Some(database), Some(own)) = (&session.database, &session.together.memberships) else {
            return;
        };
        if saved.groups_on.replace(database.clone()).as_ref() != Some(database) {
            (saved.groups, saved.rooms) = Default::default();
        }
        saved
            .groups
            .extend(session.together.summaries.iter().map(|it| (it.id.0, it.name.to_string())));
        if let Some(left) = self.leaving.take_if(|id| !own.groups.contains(id)) {
            saved.groups.remove(&left.0);
        }
        saved.rooms.extend(session.together.rooms().map(|room| (room.id.0, room.name())));
        saved
            .rooms
            .retain(|&id, _| own.rooms().chain(own.removed_from.clone()).any(|it| it.0 == id));
    }
}

/// Whether the server has yet to say all that the player is in.
fn is_unknown(context: &Context) -> bool {
    let (session, followed) = (context.input.session, &context.input.session.together);
    let is_whole = followed.memberships.as_ref().is_some_and(|own| {
        (own.groups.len() == followed.summaries.len() || context.today().is_none())
            && followed.has_all_rooms()
            && own.matches.len() == followed.matches.len()
    });
    context.input.player.is_some()
        && !matches!(session.connection, Connection::Stopped(_) | Connection::Retrying(Some(_)))
        && !is_whole
}

/// The groups that were deleted, and the groups and rooms from which the player was removed.
pub(super) fn lost(context: &Context) -> Vec<Lost> {
    let (session, saved) = (context.input.session, &context.saved);
    let own = session.together.memberships.as_ref().filter(|_| session.database == saved.groups_on);
    let Some(own) = own else { return Vec::new() };
    let named =
        |(&id, name): (_, &String), is_room| Lost { id: PartyId(id), name: name.clone(), is_room };
    let groups =
        saved.groups.iter().map(|it| named(it, false)).filter(|it| !own.groups.contains(&it.id));
    let rooms =
        saved.rooms.iter().map(|it| named(it, true)).filter(|it| own.removed_from.contains(&it.id));
    groups.chain(rooms).collect()
}

//! Playing a friend: a race in a room for two, or a slow match on Lingo's shared board.

use super::{
    FriendEvent, InvitingPage, Together,
    joining::{inviting, own_nickname},
    messages::Context,
    requests::require_online,
    state::Shown,
};
use crate::{
    features::{GameEffect, Link, link::SLOW},
    online::{
        together::{Contest, Label, MemberId, Opening, PartyId, RACE_LINK_PREFIX, Request},
        wire,
    },
    rules::lingo::WordLanguage,
    save::Route,
    texts,
};

impl Together {
    pub(super) fn update_friends(&mut self, event: FriendEvent, context: &mut Context) {
        match event {
            FriendEvent::Invite { contest, nickname } => {
                let Some(nickname) = own_nickname(&nickname, context) else { return };
                match context.input.site.clone().filter(|site| !context.input.has_agreed_to(site)) {
                    Some(site) => context.effect(GameEffect::AgreeTo(site)),
                    None if !require_online(context) => return,
                    None => {}
                }
                self.inviting = Some((contest, nickname));
            }
            _ if !require_online(context) => {}
            FriendEvent::Challenge(friendship) => {
                let friends = context.input.session.together.friends();
                let Some(friend) = friends.iter().find(|it| it.friendship == friendship) else {
                    return;
                };
                match friend.contest {
                    Contest::SharedBoard(words) => {
                        self.challenge((friendship, friend.id), words, context)
                    }
                    race => self.open_race(race, None, Some(friendship), context),
                }
            }
            FriendEvent::Act(id, action) => {
                context.request_together(Request::Friend { id, action })
            }
        }
    }

    /// To a slow match. The party is a group or a friendship that both are in.
    pub(super) fn challenge(
        &mut self,
        opponent: (PartyId, MemberId),
        language: WordLanguage,
        context: &mut Context,
    ) {
        let id = *self.challenge.insert(PartyId(context.rng.seed()));
        context.request_together(Request::Challenge { id, opponent, language });
    }

    /// The players of the party that it comes `after` are seated under their nicknames there.
    pub(super) fn open_race(
        &mut self,
        contest: Contest,
        nickname: Option<Label>,
        after: Option<PartyId>,
        context: &mut Context,
    ) {
        let opening = Opening::new(PartyId(context.rng.seed()), contest.rounds());
        self.request_room(Opening { nickname, after, settings: Contest::ROOM, ..opening }, context);
    }

    /// Does what waited for the server.
    pub(super) fn check_friends(&mut self, context: &mut Context) {
        let session = context.input.session;
        match self.inviting.take_if(|_| session.is_online()) {
            Some((Contest::SharedBoard(language), nickname)) => {
                let (id, nickname) = (PartyId(context.rng.seed()), Some(nickname));
                self.challenge = Some(id);
                context.request(wire::Request::Invite { id, language, waits: false, nickname });
            }
            Some((race, nickname)) => self.open_race(race, Some(nickname), None, context),
            None => {}
        }
        if let Some(id) = self.challenge.take_if(|id| session.together.slow_match(*id).is_some()) {
            self.shown = Shown::Match(id);
        }
        if let Shown::Match(id) = self.shown
            && session.together.slow_match(id).is_some_and(|slow| slow.game.is_some())
        {
            self.shown = Shown::Overview;
            let code = format!("{SLOW}{}", id.0);
            context.effect(GameEffect::Open(Link::write(Route::Lingo, Some(&code), None)));
        }
    }
}

/// Of a slow match that waits for its guest.
pub(super) fn inviting_page(id: PartyId, context: &Context) -> Option<InvitingPage> {
    let slow = context.input.session.together.slow_match(id)?;
    let code = slow.code.clone()?;
    Some(InvitingPage { link: inviting(&code, slow.own_nickname.as_ref(), None, context), code })
}

pub(super) fn send_link(link: String, context: &mut Context) {
    let greeting = context.settings.language().text(texts::FRIEND_SHARE);
    context.effect(GameEffect::Share(format!("{greeting}\n\n{link}")));
}

pub(super) fn race_in(link: &Link) -> Option<PartyId> {
    link.code.as_ref()?.strip_prefix(RACE_LINK_PREFIX)?.parse().ok().map(PartyId)
}

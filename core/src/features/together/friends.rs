//! Playing a friend: a race in a room for two, or a slow match on Lingo's shared board.

use super::{
    FriendEvent, InvitingPage, ListedBoard, Together,
    joining::{inviting, own_nickname},
    messages::Context,
    requests::require_online,
    state::Shown,
};
use crate::{
    features::GameEffect,
    online::{
        together::{
            Contest, Label, MemberId, Opening, PartyId, Request, RoomView, SlowView, link_to,
        },
        wire,
    },
    rules::lingo::WordLanguage,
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
            FriendEvent::ShowBoard(id) => self.shown = Shown::Match(id),
            _ if !require_online(context) => {}
            FriendEvent::Challenge(friendship) => {
                let followed = &context.input.session.together;
                let friend = followed.friends().iter().find(|it| it.friendship == friendship);
                let Some(friend) = friend else { return };
                let is_open_board = |slow: &&SlowView| {
                    slow.opponent == Some(friend.id)
                        && slow.game.iter().any(|it| it.summary().is_none())
                };
                let is_open_race = |room: &&RoomView| {
                    room.rival().is_some_and(|it| it.id == friend.id)
                        && room.you.iter().any(|you| you.seat.finished < room.rounds)
                };
                match friend.contest {
                    Contest::SharedBoard(words) => {
                        match followed.matches.iter().find(is_open_board) {
                            Some(slow) => self.shown = Shown::Match(slow.id),
                            None => self.challenge((friendship, friend.id), words, context),
                        }
                    }
                    race => match followed.paced_rooms.iter().find(is_open_race) {
                        Some(room) => self.show_room(Some(room.id), context),
                        None => self.open_race(race, None, Some(friendship), context),
                    },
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
            context.effect(GameEffect::Open(link_to(id, false)));
        }
    }
}

/// Of a slow match that waits for its guest.
pub(super) fn inviting_page(id: PartyId, context: &Context) -> Option<InvitingPage> {
    let slow = context.input.session.together.slow_match(id)?;
    let code = slow.code.clone()?;
    Some(InvitingPage {
        link: inviting(&code, slow.own_nickname.as_ref(), Some("Lingo".into()), context),
        code,
    })
}

pub(super) fn boards(context: &Context) -> Vec<ListedBoard> {
    let is_listed = |slow: &&SlowView| slow.nickname.is_some() || slow.own_nickname.is_some();
    let listed = |slow: &SlowView| ListedBoard {
        id: slow.id,
        rival: slow.nickname.clone(),
        news: slow.news(),
    };
    context.input.session.together.matches.iter().filter(is_listed).map(listed).collect()
}

pub(super) fn send_link(link: String, context: &mut Context) {
    let greeting = context.settings.language().text(texts::FRIEND_SHARE);
    context.effect(GameEffect::Share(format!("{greeting}\n\n{link}")));
}

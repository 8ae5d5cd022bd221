//! Making a group or a room, and answering an invitation.

use super::{
    Cue, Invitation, Purpose, Setup, Together, messages::Context, requests::require_online,
};
use crate::{
    features::{GameEffect, Link},
    online::{
        Refusal,
        together::{JoinCode, Label, PartyId, PartyKind, Request},
        wire,
    },
    save::Route,
};

impl Together {
    pub(super) fn accept(&mut self, nickname: &str, context: &mut Context) {
        let Some(Invitation { server, purpose }) = waiting(context) else { return };
        match purpose {
            Purpose::Play => context.effect(GameEffect::Open(Link::write(Route::Home, None, None))),
            // The invitation stays until the link is made, so that a refusal has a page to be on.
            Purpose::LinkDevice(secret) => {
                return context.effect(GameEffect::LinkDevice(server, secret));
            }
            // The invitation stays, for another nickname if this one is taken.
            Purpose::Join(code) => match own_nickname(nickname, context) {
                Some(nickname) => self.joining = Some((server.clone(), code, nickname)),
                None => return,
            },
        }
        if !context.input.has_agreed_to(&server) {
            context.effect(GameEffect::AgreeTo(server));
        }
    }

    pub(super) fn join_if_connected(&mut self, context: &mut Context) {
        let (session, input) = (context.input.session, &context.input);
        let followed = &session.together;
        let knows_own_room = (followed.memberships.as_ref())
            .is_some_and(|own| own.room == followed.room.as_ref().map(|room| room.id));
        let Some((_, code, nickname)) = self.joining.take_if(|(server, code, _)| {
            session.is_online()
                && input.has_agreed_to(server)
                && (knows_own_room || code.kind() != PartyKind::Room)
        }) else {
            return;
        };
        let (kind, today) = (code.kind(), context.today());
        let request = wire::Request::Join { code, nickname: Some(nickname), today };
        match kind {
            PartyKind::Room => self.enter_room(request, context),
            _ => context.request(request),
        }
    }

    pub(super) fn open_room(
        &mut self,
        setup: Setup,
        nickname: Option<String>,
        context: &mut Context,
    ) {
        let rounds = match setup.rounds() {
            Ok(rounds) => rounds,
            Err(why) => return context.cue(Cue::BadSetup(why)),
        };
        let nickname = match nickname.map(|typed| own_nickname(&typed, context)) {
            Some(None) => return,
            given => given.flatten(),
        };
        if require_online(context) {
            let (id, title, settings) = (PartyId(context.rng.seed()), None, Default::default());
            let request = Request::OpenRoom { id, rounds, nickname, title, settings };
            self.enter_room(wire::Request::Together(request), context);
        }
    }
}

pub(super) fn invite(invitation: Invitation, context: &mut Context) {
    match invitation.purpose == Purpose::Play && context.input.has_agreed_to(&invitation.server) {
        true => context.effect(GameEffect::Open(Link::write(Route::Home, None, None))),
        false => context.saved.invitation = Some(invitation.link()),
    }
}

/// A bare code is for the server in use.
pub(super) fn enter(text: &str, context: &mut Context) {
    let (server, text) = (context.input.site.clone(), text.trim());
    let link = match (Link::parse(text), &server) {
        (Some(_), _) => text.into(),
        (None, Some(_)) if Purpose::of(text).is_some() => coded(Route::Together, text, context),
        (None, Some(_)) if text.parse::<JoinCode>().is_ok() => coded(Route::Lingo, text, context),
        _ => return context.cue(Cue::Refused(Refusal::UnknownCode)),
    };
    context.effect(GameEffect::Open(link));
}

pub(super) fn coded(route: Route, code: &str, context: &Context) -> String {
    Link::write(route, Some(&code.replace(char::is_whitespace, "")), context.input.site.as_ref())
}

pub(super) fn make_group(name: &str, nickname: &str, context: &mut Context) {
    if let Some(name) = label(name, context)
        && let Some(nickname) = own_nickname(nickname, context)
        && require_online(context)
    {
        let (id, today) = (PartyId(context.rng.seed()), context.today());
        context.request_together(Request::MakeGroup { id, name, nickname, today });
    }
}

pub(super) fn waiting(context: &Context) -> Option<Invitation> {
    Invitation::in_link(&Link::parse(context.saved.invitation.as_ref()?)?)
}

/// Tells the player if it is none.
pub(super) fn label(typed: &str, context: &mut Context) -> Option<Label> {
    typed.parse().map_err(|refusal| context.cue(Cue::Refused(refusal))).ok()
}

pub(super) fn own_nickname(typed: &str, context: &mut Context) -> Option<Label> {
    label(typed, context).inspect(|nickname| context.saved.nickname = nickname.to_string())
}

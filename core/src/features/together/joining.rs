//! Making a group or a room, and answering an invitation.

use super::{Cue, Invitation, Purpose, Together, messages::Context, requests::require_online};
use crate::{
    features::{GameEffect, Link},
    online::{
        Refusal,
        together::{JoinCode, Label, Opening, PartyId, PartyKind, Request},
        wire,
    },
    puzzle::Lesson,
    save::Route,
};

impl Together {
    pub(super) fn accept(&mut self, nickname: &str, context: &mut Context) {
        if let Some(invitation) = waiting(context) {
            self.take_up(invitation, nickname, context);
        }
    }

    /// Any code or link. A bare code is for the server in use. Another server, and a link between devices,
    /// are asked about first.
    pub(super) fn enter(&mut self, text: &str, nickname: &str, context: &mut Context) {
        let (site, text) = (context.input.site.clone(), text.trim());
        let link = match (Link::parse(text), &site) {
            (Some(_), _) => text.into(),
            (None, None) if Purpose::of(text).is_some() => {
                return context.cue(Cue::NoServer);
            }
            (None, Some(_)) if Purpose::of(text).is_some() => coded(Route::Together, text, context),
            _ => return context.cue(Cue::Refused(Refusal::UnknownCode)),
        };
        match (Link::parse(&link).as_ref().and_then(Invitation::in_link), site) {
            (Some(invitation @ Invitation { purpose: Purpose::Join(_), .. }), Some(site))
                if invitation.server == site =>
            {
                self.take_up(invitation, nickname, context)
            }
            _ => context.effect(GameEffect::Open(link)),
        }
    }

    fn take_up(
        &mut self,
        Invitation { server, purpose, .. }: Invitation,
        nickname: &str,
        context: &mut Context,
    ) {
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
        self.sought = (kind == PartyKind::Match).then(|| code.clone());
        let request = wire::Request::Join { code, nickname: Some(nickname), today };
        match kind {
            PartyKind::Room => self.enter_room(request, context),
            _ => context.request(request),
        }
    }

    pub(super) fn open_room(
        &mut self,
        lesson: Lesson,
        nickname: Option<String>,
        context: &mut Context,
    ) {
        let rounds = lesson.rounds(context.rng);
        let nickname = match nickname.map(|typed| own_nickname(&typed, context)) {
            Some(None) => return,
            given => given.flatten(),
        };
        if require_online(context) {
            let opening = Opening::new(PartyId(context.rng.seed()), rounds);
            let (settings, title) = (lesson.settings, lesson.trimmed().name.parse().ok());
            self.request_room(Opening { nickname, title, settings, ..opening }, context);
        }
    }
}

pub(super) fn invite(invitation: Invitation, context: &mut Context) {
    match invitation.purpose == Purpose::Play && context.input.has_agreed_to(&invitation.server) {
        true => context.effect(GameEffect::Open(Link::write(Route::Home, None, None))),
        false => context.saved.invitation = Some(invitation.link()),
    }
}

/// The link that invites to a group or a room.
pub(super) fn inviting(
    code: &JoinCode,
    from: Option<&Label>,
    name: Option<String>,
    context: &Context,
) -> String {
    let from = from.map(Label::to_string);
    let invitation =
        |server| Invitation { server, purpose: Purpose::Join(code.clone()), from, name }.link();
    context
        .input
        .site
        .clone()
        .map_or_else(|| coded(Route::Together, &code.to_string(), context), invitation)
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

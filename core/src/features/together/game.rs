//! Where the app calls the screen.

use std::convert::Infallible;

use super::{Card, Cue, Event, Invitation, Purpose, View, messages::Context};
use crate::{
    features::{Game, GameEffect, Link},
    save::{Route, games::together::Saved},
};

#[derive(Debug, Default)]
pub(crate) struct Together;

impl Game for Together {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Infallible;

    fn card(_: &Context) -> Card {
        Card {}
    }

    fn forget_screen(saved: &mut Saved) {
        saved.invitation = None;
    }

    fn run(job: Infallible) -> Cue {
        match job {}
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        let invitation = waiting(context);
        context.saved.invitation = None;
        match (event, invitation) {
            (Event::Accept, Some(Invitation { server, purpose: Purpose::Play })) => {
                context.effect(GameEffect::AgreeTo(server));
                context.effect(GameEffect::Open(Route::Home));
            }
            (Event::Accept, Some(Invitation { server, purpose: Purpose::LinkDevice(secret) })) => {
                context.effect(GameEffect::LinkDevice(server, secret));
            }
            _ => {}
        }
    }

    fn view(&self, context: &Context) -> View {
        View { invitation: waiting(context) }
    }

    fn accepts(&self, link: &Link) -> bool {
        Invitation::in_link(link).is_some()
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        match Invitation::in_link(link) {
            Some(Invitation { server, purpose: Purpose::Play })
                if context.input.has_agreed_to(&server) =>
            {
                context.effect(GameEffect::Open(Route::Home));
            }
            invitation => context.saved.invitation = invitation.as_ref().map(Invitation::link),
        }
    }
}

fn waiting(context: &Context) -> Option<Invitation> {
    Invitation::in_link(&Link::parse(context.saved.invitation.as_ref()?)?)
}

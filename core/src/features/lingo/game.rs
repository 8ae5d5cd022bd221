//! Where the app calls Lingo.

use std::convert::Infallible;

use super::{
    Card, Cue, Event, Lingo, Stage, View, invitation::Invitation, lobby, messages::Context, render,
    versus,
};
use crate::{
    features::{Game, GameEffect, Link},
    online::SessionEvent,
    rules::lingo::generate_name_in,
    save::games::lingo::Saved,
};

impl Game for Lingo {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Infallible;

    fn card(context: &Context) -> Card {
        render::card(context)
    }

    fn forget_screen(saved: &mut Saved) {
        saved.invitation = None;
    }

    fn run(job: Infallible) -> Cue {
        match job {}
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Start(length) => self.start(length, context),
            Event::Guess(text) => self.guess(&text, context),
            Event::NextWord => self.next_word(context),
            Event::Share => {
                if let Stage::Solo(solo) = self.stage(context)
                    && let Some(text) = solo.share_text(context.settings.colour_blind)
                {
                    context.effect(GameEffect::Share(text));
                }
            }
            Event::LookUp(word) => context.effect(GameEffect::Browse(word.dictionary_url())),
            Event::ShowLetterPanel(shown) => context.saved.letter_panel = shown,
            Event::ShowLobby(shown) => {
                if versus::leave_match(context) {
                    (self.in_lobby, context.saved.invitation) = (shown, None);
                }
            }
            Event::Seek(seek) => self.seek(seek, context),
            Event::Cancel => versus::cancel(context),
            Event::CopyCode => versus::copy(|invitation| invitation.code.to_string(), context),
            Event::CopyLink => versus::copy(Invitation::link, context),
            Event::AnswerInvitation(accepted) => lobby::answer_invitation(accepted, context),
            Event::Play(action) => {
                self.in_lobby = true;
                versus::play(action, &self.words, context);
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        context.saved.bot.as_ref()?.next_tick_ms()
    }

    fn tick(&mut self, context: &mut Context) {
        versus::tick_bot(&self.words, context);
    }

    /// The bot has waited.
    fn resume(&mut self, context: &mut Context) {
        context.saved.bot.iter_mut().for_each(|game| game.resume(context.now.steady_ms));
    }

    fn open(&mut self, context: &mut Context) {
        self.reset();
        let saved = &mut *context.saved;
        let language = context.settings.language().code();
        saved.name.get_or_insert_with(|| generate_name_in(context.rng.seed(), language));
        saved.run.take_if(|run| run.is_over());
        self.resume(context);
    }

    /// Nobody is matched while they play another game.
    fn close(&mut self, context: &mut Context) {
        versus::leave_lobby(context);
    }

    fn accepts(&self, link: &Link) -> bool {
        Invitation::in_link(link).is_some()
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        if let Some(invitation) = Invitation::in_link(link) {
            lobby::invite(&invitation, context);
        }
    }

    fn on_session_event(&mut self, event: SessionEvent, context: &mut Context) {
        match event {
            SessionEvent::Refused(refusal) => {
                (self.sent, context.saved.served.guess) = (None, None);
                context.cue(Cue::Refused(refusal));
            }
            SessionEvent::RunGuessed(outcome) => self.served.marked(outcome, context),
            event => versus::announce(event, context),
        }
    }

    fn check_session(&mut self, context: &mut Context) {
        self.in_lobby |= versus::close_if_never_started(context);
        self.join_if_connected(context);
        self.served.follow_server(context);
        versus::remember_match(context);
    }
}

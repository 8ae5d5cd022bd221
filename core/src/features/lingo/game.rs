//! Where the app calls Lingo.

use std::convert::Infallible;

use super::{
    Card, Career, Cue, Event, Lingo, Stage, View, career, challenge, daily, invitation::Invitation,
    lobby, messages::Context, render, single, slow, versus,
};
use crate::{
    features::{DAILY, Game, GameEffect, Link},
    online::{
        Move, SessionEvent,
        together::{Feed, PartyId},
    },
    rules::lingo::{Length, WordLanguage, generate_name_in},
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
        (saved.invitation, saved.slow) = (None, None);
    }

    fn run(job: Infallible) -> Cue {
        match job {}
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Start(length) => self.start(length, context),
            Event::Guess(text) => self.guess(&text, context),
            Event::NextWord => self.next_word(context),
            Event::GiveUp => self.give_up(context),
            Event::Share => {
                let effect = match self.stage(context) {
                    Stage::Solo(solo) => solo.share_text(context).map(GameEffect::Share),
                    Stage::Daily(daily) => {
                        daily.share_text(context.settings.colour_blind).map(GameEffect::Share)
                    }
                    Stage::Challenge(word) => {
                        challenge::share_text(&word, context).map(GameEffect::Copy)
                    }
                    _ => None,
                };
                context.output.effects.extend(effect);
            }
            Event::SetWord(typed) => challenge::set(&typed, context),
            Event::ShowDaily(true) => self.show_single(daily::open, context),
            Event::ShowDaily(false) => context.saved.single = None,
            Event::ShowSlow(id) => self.show_slow(id, context),
            Event::Career => context
                .cue(Cue::Career(Box::new(Career::of(context.history, context.settings.words())))),
            Event::LookUp(word) => {
                let language =
                    self.stage(context).board().map_or(context.settings.words(), |it| it.language);
                context.effect(GameEffect::Browse(word.dictionary_url(language)));
            }
            Event::LookUpIn(language, word) => {
                context.effect(GameEffect::Browse(word.dictionary_url(language)))
            }
            Event::ShowLetterPanel(shown) => context.saved.letter_panel = shown,
            Event::ShowLobby(shown) => {
                if versus::leave_match(context) {
                    (self.in_lobby, context.saved.invitation) = (shown, None);
                }
            }
            Event::Seek(seek) => self.seek(seek, context),
            Event::Cancel => {
                versus::cancel(context);
                if slow::shown(context).is_some_and(|slow| slow.code.is_some()) {
                    slow::play(Move::Leave, context);
                }
            }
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
        let has_played = has_played(context);
        let saved = &mut *context.saved;
        saved.knows_latvian.get_or_insert(has_played);
        let language = context.settings.language().code();
        saved.name.get_or_insert_with(|| generate_name_in(context.rng.seed(), language));
        saved.run.take_if(|run| run.is_over());
        single::leave_if_finished(context);
        self.resume(context);
    }

    /// Nobody is matched while they play another game.
    fn close(&mut self, context: &mut Context) {
        versus::leave_lobby(context);
    }

    fn pass_time(&mut self, context: &mut Context) {
        daily::keep_current(context);
    }

    fn feeds(&self, _: &Context) -> Vec<Feed> {
        Vec::from_iter(self.in_lobby.then_some(Feed::Crowd))
    }

    fn accepts(&self, link: &Link) -> bool {
        Invitation::in_link(link).is_some()
            || slow::in_link(link).is_some()
            || challenge::in_link(link).is_some()
            || link.code.as_deref() == Some(DAILY)
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        if let Some(invitation) = Invitation::in_link(link) {
            lobby::invite(&invitation, context);
        } else if let Some(id) = slow::in_link(link) {
            self.show_slow(Some(id), context);
        } else if let Some(word) = challenge::in_link(link) {
            self.show_single(|context| challenge::open(word, context), context);
        } else {
            self.show_single(daily::open, context);
        }
    }

    fn on_session_event(&mut self, event: SessionEvent, context: &mut Context) {
        match event {
            SessionEvent::Refused(refusal) => {
                (self.sent, context.saved.served.guess) = (None, None);
                context.cue(Cue::Refused(refusal));
            }
            SessionEvent::RunGuessed(outcome) => self.served.marked(outcome, context),
            SessionEvent::Joined(_, id) => context.saved.slow = Some(id.0),
            SessionEvent::SlowMatch(id, events) => slow::announce(id, events, context),
            event => versus::announce(event, context),
        }
    }

    fn check_session(&mut self, context: &mut Context) {
        self.in_lobby |= versus::close_if_never_started(context);
        self.join_if_connected(context);
        self.served.follow_server(context);
        versus::remember_match(context);
        slow::follow_invitation(context);
        daily::keep_current(context);
        career::record_finished(context);
    }
}

fn has_played(context: &Context) -> bool {
    let Saved { words_dealt, served, bot, .. } = &*context.saved;
    let has_top = |length| !context.summary.top_runs(WordLanguage::LATVIAN, length).is_empty();
    *words_dealt > 0
        || served.run.is_some()
        || bot.is_some()
        || Length::ALL.into_iter().any(has_top)
        || context
            .input
            .player
            .iter()
            .flat_map(|it| it.ratings.values())
            .any(|it| it.wins + it.losses > 0)
}

impl Lingo {
    fn show_slow(&mut self, id: Option<PartyId>, context: &mut Context) {
        if versus::leave_match(context) {
            (self.in_lobby, context.saved.slow) = (true, id.map(|id| id.0));
        }
    }
}

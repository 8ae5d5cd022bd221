//! Where the app calls Number Bubble.

use std::convert::Infallible;

use super::{
    Bubble, Card, Cue, Event, View,
    messages::Context,
    race::{self, Rival},
    render,
    state::Phase,
    trainer::Trainer,
};
use crate::{
    features::{Game, GameEffect, Link},
    online::SessionEvent,
    rules::bubble::share_text,
    save::games::bubble::Saved,
};

impl Game for Bubble {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Infallible;

    fn card(context: &Context) -> Card {
        render::card(context)
    }

    fn run(job: Infallible) -> Cue {
        match job {}
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        if self.phase.is_guarded(context.now) {
            return;
        }
        match (event, &mut self.phase) {
            (Event::Start(level), Phase::Choosing | Phase::Over { .. }) => {
                self.rival = None;
                self.start_countdown(level, None, context)
            }
            (Event::Daily, Phase::Choosing) => {
                self.rival = None;
                self.open_daily(context)
            }
            (Event::Race(best_of), Phase::Choosing | Phase::Over { .. }) => {
                self.race(best_of, context)
            }
            (Event::Challenge, Phase::Over { finished, .. }) => {
                race::copy_challenge(finished, context)
            }
            (Event::Train(drill), Phase::Choosing | Phase::Training(_)) => {
                self.phase = Phase::Training(Box::new(Trainer::new(drill, context)))
            }
            (Event::Tap { cell }, Phase::Playing(attempt)) => {
                attempt.tap(cell, context);
                self.end_if_over(context);
            }
            (Event::Pause, _) => self.pause(context),
            (Event::Resume, Phase::Playing(attempt)) => attempt.clock.resume(context.now),
            (Event::Share, Phase::Over { finished, .. }) => {
                context.effect(GameEffect::Share(share_text(finished)))
            }
            (Event::Leave, _) => self.leave(),
            (_, Phase::Training(trainer)) => trainer.update(event, context),
            _ => {}
        }
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        let ghost_ms = match (&self.phase, &self.rival) {
            (Phase::Playing(attempt), Some(rival)) => rival.next_pop_ms(attempt, context),
            _ => None,
        };
        self.phase.next_tick_ms(context.now).into_iter().chain(ghost_ms).min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.count_down(context);
    }

    fn pause(&mut self, context: &mut Context) {
        match &mut self.phase {
            Phase::Counting { .. } => {
                // A friend's ghost is offered again.
                self.rival.take_if(|rival| rival.is_own);
                self.phase = Phase::Choosing;
            }
            Phase::Training(trainer) => trainer.pause(context.now),
            Phase::Playing(attempt) => attempt.pause(context.now),
            Phase::Choosing | Phase::Over { .. } => {}
        }
    }

    fn is_busy(&self) -> bool {
        match &self.phase {
            Phase::Choosing | Phase::Over { .. } => false,
            Phase::Counting { .. } | Phase::Playing(_) => true,
            Phase::Training(trainer) => trainer.is_under_way(),
        }
    }

    fn open(&mut self, context: &mut Context) {
        self.close(context);
    }

    /// The daily grid has one try, so it waits for the player to come back.
    fn close(&mut self, context: &mut Context) {
        match &mut self.phase {
            Phase::Playing(attempt) if attempt.daily.is_some() => attempt.pause(context.now),
            _ => self.leave(),
        }
    }

    fn accepts(&self, link: &Link) -> bool {
        Rival::in_link(link).is_some()
    }

    fn open_link(&mut self, link: &Link, _: &mut Context) {
        if matches!(self.phase, Phase::Choosing) {
            self.rival = Rival::in_link(link);
        }
    }

    fn pass_time(&mut self, context: &mut Context) {
        if let Phase::Playing(attempt) = &mut self.phase {
            attempt.tick(context);
            self.end_if_over(context);
        }
    }

    fn on_session_event(&mut self, event: SessionEvent, _: &mut Context) {
        self.entry.on_session_event(event);
    }
}

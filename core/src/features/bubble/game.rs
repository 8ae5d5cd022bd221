//! Where the app calls Number Bubble.

use std::convert::Infallible;

use super::{Bubble, Card, Cue, Event, View, messages::Context, render, state::Phase};
use crate::{
    features::{Game, GameEffect},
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
                self.start_countdown(level, None, context)
            }
            (Event::Daily, Phase::Choosing) => self.open_daily(context),
            (Event::Tap { cell }, Phase::Playing(attempt)) => {
                attempt.tap(cell, context);
                self.end_if_over(context);
            }
            (Event::Pause, _) => self.pause(context),
            (Event::Resume, Phase::Playing(attempt)) => attempt.resume(context.now),
            (Event::Share, Phase::Over { finished, .. }) => {
                context.effect(GameEffect::Share(share_text(finished)))
            }
            (Event::Leave, _) => self.phase = Phase::Choosing,
            _ => {}
        }
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        self.phase.next_tick_ms(context.now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.count_down(context);
    }

    fn pause(&mut self, context: &mut Context) {
        match &mut self.phase {
            Phase::Counting { .. } => self.phase = Phase::Choosing,
            Phase::Playing(attempt) => attempt.pause(context.now),
            Phase::Choosing | Phase::Over { .. } => {}
        }
    }

    fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Choosing | Phase::Over { .. })
    }

    fn open(&mut self, context: &mut Context) {
        self.close(context);
    }

    /// The daily grid has one try, so it waits for the player to come back.
    fn close(&mut self, context: &mut Context) {
        match &mut self.phase {
            Phase::Playing(attempt) if attempt.daily.is_some() => attempt.pause(context.now),
            phase => *phase = Phase::Choosing,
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

//! Where the app calls Number Bubble.

use std::convert::Infallible;

use super::{
    Bubble, Card, Cue, Event, View, messages::Context, race, render, state::Phase, trainer::Trainer,
};
use crate::{features::Game, online::SessionEvent, puzzle, save::games::bubble::Saved};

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
                self.ghost = None;
                self.start_countdown(level, None, context)
            }
            (Event::Daily, Phase::Choosing) => {
                self.ghost = None;
                self.play_daily(context)
            }
            (Event::Race(best_of), Phase::Choosing | Phase::Over { .. }) => {
                self.race(best_of, context)
            }
            (Event::Challenge, Phase::Over { round, .. }) => race::pass_on(round, context),
            (Event::Train(drill), Phase::Choosing | Phase::Training(_)) => {
                self.ghost = None;
                self.phase = Phase::Training(Box::new(Trainer::new(drill, context)))
            }
            (Event::Tap { cell }, Phase::Playing(attempt)) => {
                attempt.tap(cell, context);
                self.end_if_over(context);
            }
            (Event::Pause, Phase::Counting { .. } | Phase::Playing(_)) => self.pause(context),
            (Event::Resume, Phase::Playing(attempt)) => attempt.clock.resume(context.now),
            (Event::Share, _) => self.share(context),
            (Event::Leave, _) => self.leave(context),
            (_, Phase::Training(trainer)) => trainer.update(event, context),
            _ => {}
        }
        self.checkpoint(context);
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        let ghost_ms = match (&self.phase, &self.ghost) {
            (Phase::Playing(attempt), Some(ghost)) => ghost.next_pop_ms(attempt, context),
            _ => None,
        };
        self.phase.next_tick_ms(context.now).into_iter().chain(ghost_ms).min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.count_down(context);
        self.checkpoint(context);
    }

    fn pause(&mut self, context: &mut Context) {
        match &mut self.phase {
            Phase::Counting { .. } => self.leave(context),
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
        *self = Self::restore(context);
        self.pass_time(context);
        self.show_challenge(context);
    }

    fn close(&mut self, _: &mut Context) {
        *self = Self::default();
    }

    fn read_challenge(code: &str) -> Option<puzzle::Game> {
        puzzle::Game::grid_in(code)
    }

    fn open_challenge(&mut self, sent: puzzle::Game, context: &mut Context) {
        let puzzle::Game::Bubble(round) = sent else { return };
        (context.saved.challenge, self.is_challenge_new) = (Some(round), true);
        if self.is_busy() {
            context.cue(Cue::ChallengeWaits);
        }
        self.show_challenge(context);
    }

    fn pass_time(&mut self, context: &mut Context) {
        if !self.is_on_screen {
            return;
        }
        self.drop_spent_daily(context);
        if let Phase::Playing(attempt) = &mut self.phase {
            attempt.tick(context);
            self.end_if_over(context);
        }
        self.checkpoint(context);
    }

    fn on_session_event(&mut self, event: SessionEvent, _: &mut Context) {
        self.entry.on_session_event(event);
    }
}

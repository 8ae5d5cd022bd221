//! Where the app calls Numble.

use super::{
    Card, Cue, Event, Numble, View, boards, calendar, challenge, guess,
    messages::{Context, Job},
    render,
    share::share,
};
use crate::{
    features::{Game, GameEffect, Link},
    rules::numble::{Insights, Kind, Mode, analyse},
    save::games::numble::{Saved, Shown},
};

impl Game for Numble {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Job;

    fn card(context: &Context) -> Card {
        render::card(context)
    }

    /// Home's card shows today's puzzle, so that is what it opens.
    fn forget_screen(saved: &mut Saved) {
        saved.shown = Shown::default();
    }

    fn run(job: Job) -> Cue {
        match job {
            Job::Coach { board, game } => Cue::Analysed { board, analysis: analyse(&game) },
            Job::Insights { history, mode, today } => {
                Cue::Insights(Box::new(Insights::of(history.numbles(mode), today)))
            }
        }
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Type(key) => self.type_key(key, context),
            Event::Backspace => {
                self.backspace(context);
                self.replace_untouched_daily(context);
            }
            Event::Enter => self.enter(context),
            Event::Share => share(context),
            Event::TakeOffer => {
                if let Some(offer) = boards::offer(context) {
                    self.show(Shown::daily(Some(offer.puzzle)), context);
                }
            }
            Event::HelpSeen => context.saved.help_seen = true,
            Event::SafekeepingOffered => context.saved.safekeeping_offered = true,
            Event::Play(mode) => self.play(mode, context),
            Event::Browse(date) => {
                if let Some(month) = calendar::month(date, context) {
                    context.cue(Cue::Month(month));
                }
            }
            Event::OpenPuzzle(number) => self.open_puzzle(number, context),
            Event::Hint => guess::hint(context),
            Event::Coach => {
                if let Some(game) = boards::finished_game(context) {
                    context.effect(GameEffect::Run(Job::Coach { board: self.boards_shown, game }));
                }
            }
            Event::Insights => {
                let (history, today) = (context.history.clone(), context.now.date);
                let mode =
                    boards::shown(context).map_or(Mode::Daily, |kind| boards::mode(kind, context));
                context.effect(GameEffect::Run(Job::Insights { history, mode, today }));
            }
            Event::OpenChallenge(text) => self.open_challenge(&text, context),
            Event::MakePuzzle(typed) => self.make_puzzle(&typed, context),
            Event::PassOn => self.challenge_with_finished_game(context),
            Event::CopyCode => self.copy_code(context),
            Event::CopyLink => self.copy_link(context),
        }
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn open(&mut self, context: &mut Context) {
        self.reopen(context);
    }

    fn close(&mut self, _: &mut Context) {
        self.is_on_screen = false;
    }

    fn pass_time(&mut self, context: &mut Context) {
        self.replace_untouched_daily(context);
    }

    fn accepts(&self, link: &Link) -> bool {
        challenge::code_in(link).is_some()
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        if let Some(code) = challenge::code_in(link) {
            self.switch_to(Kind::Challenge(code), context);
        }
    }
}

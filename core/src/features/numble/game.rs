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
            Event::MoveCursor(tile) => {
                self.draft(context).into_iter().for_each(|draft| draft.move_to(tile))
            }
            Event::CursorLeft => {
                self.draft(context).into_iter().for_each(|draft| draft.step(false))
            }
            Event::CursorRight => {
                self.draft(context).into_iter().for_each(|draft| draft.step(true))
            }
            Event::GiveUp => self.give_up(context),
            Event::StartSprint(operators) => self.start_sprint(&operators, context),
            Event::Share => match &self.sprint {
                Some(sprint) => context
                    .effect(GameEffect::Share(sprint.share_text(context.settings.colour_blind))),
                None => share(context),
            },
            Event::TakeOffer => {
                if let Some(offer) = boards::offer(context) {
                    let shown = context.saved.shown;
                    let pro = shown
                        .other
                        .map(|_| Shown { other: Some(Kind::Pro(offer.puzzle)), ..shown });
                    self.show(pro.unwrap_or(Shown::daily(Some(offer.puzzle))), context);
                }
            }
            Event::HelpSeen => context.saved.help_seen = true,
            Event::SafekeepingOffered => context.saved.safekeeping_offered = true,
            Event::Play(mode) => self.play(mode, context),
            Event::Browse(date) | Event::BrowsePro(date) => {
                let archive =
                    if event == Event::Browse(date) { Kind::Archive } else { Kind::ProArchive };
                let month = calendar::month(archive, date, context);
                context.output.cues.extend(month.map(Cue::Month));
            }
            Event::OpenPuzzle(number) => {
                self.open_puzzle(Kind::Daily(number), Kind::Archive(number), context)
            }
            Event::OpenPro(number) => {
                self.open_puzzle(Kind::Pro(number), Kind::ProArchive(number), context)
            }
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

    fn next_tick_ms(&self, _: &Context) -> Option<u64> {
        self.sprint.as_ref()?.deadline_ms
    }

    fn pause(&mut self, context: &mut Context) {
        self.stopwatch.stop(context.now.steady_ms);
    }

    fn is_busy(&self) -> bool {
        self.sprint.iter().any(|sprint| sprint.deadline_ms.is_some())
    }

    fn close(&mut self, context: &mut Context) {
        self.pause(context);
        self.leave_sprint();
        self.is_on_screen = false;
    }

    fn pass_time(&mut self, context: &mut Context) {
        self.end_sprint_if_due(context);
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

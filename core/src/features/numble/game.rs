//! Where the app calls Numble.

use super::{
    Card, Cue, Event, Numble, View,
    messages::{Context, Job},
    sharing::is_begun_challenge,
    state::Stage,
};
use crate::{
    features::{
        Game, GameEffect,
        review::{self, InsightsJob, Review},
    },
    puzzle::{self, Ruleset, Source},
    save::games::numble::Saved,
};

impl Game for Numble {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Job;

    fn card(_: &Context) {}

    /// Home's card shows today's puzzle, so that is what it opens.
    fn forget_screen(saved: &mut Saved) {
        saved.forget_screen();
    }

    fn run(job: Job) -> Cue {
        Cue::Review(job.run(|game| (game.transcript(), game.pool())))
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Key(key) => self.press(key, context),
            Event::GiveUp => self.give_up(context),
            Event::Hint => self.hint(context),
            Event::Play(variant) => self.play(variant, context),
            Event::Practise(variant) => self.practise(variant, context),
            Event::StartSprint(operators) => self.start_sprint(&operators, context),
            Event::PauseSprint => _ = self.clock.take_if(|_| matches!(self.stage, Stage::Sprint)),
            Event::ResumeSprint => self.resume_sprint(context),
            Event::TakeOffer => {
                self.switch_to(self.puzzle().and_then(|it| context.offered(it)), context)
            }
            Event::OpenDay(variant, day) => {
                self.switch_to(context.puzzle_of_day(Ruleset::Numble(variant), day), context)
            }
            Event::Browse(variant, date) => {
                let month = review::month(Ruleset::Numble(variant), date, context);
                context.output.cues.extend(month.map(Review::Month).map(Cue::Review));
            }
            Event::HelpSeen(variant) => _ = context.saved.help_seen.insert(variant.base()),
            Event::SafekeepingOffered => context.saved.safekeeping_offered = true,
            Event::Coach => {
                if let Some((board, game)) = self.finished(context) {
                    let puzzle =
                        context.puzzle_view(self.puzzle().unwrap_or(board.puzzle), &board).puzzle;
                    context.effect(GameEffect::Run(Job::Coach(puzzle, game)));
                }
            }
            Event::Insights => {
                let shown = self.render(context).stage.puzzle().map(|it| it.puzzle.category());
                let category = shown.unwrap_or((Ruleset::DAILY_EQUATION, Source::Daily));
                context.effect(GameEffect::Run(Job::Insights(InsightsJob::new(category, context))));
            }
            Event::Share => self.share(context),
            Event::OpenChallenge(text) => self.open_code(&text, context),
            Event::ResumeChallenge => {
                self.switch_to(context.furthest_open(is_begun_challenge), context)
            }
            Event::MakePuzzle(typed) => self.make_puzzle(&typed, context),
            Event::PassOn => self.pass_on(context),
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

    /// A sprint ends on a whole second too.
    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        self.clock.filter(|_| self.is_timed(context))?.next_checkpoint_ms(context.now)
    }

    /// A sprint's clock runs for as long as its board can be seen.
    fn pause(&mut self, context: &mut Context) {
        if let (Stage::Puzzle(_), Some(clock)) = (&self.stage, &mut self.clock) {
            clock.stop(context.now);
        }
    }

    fn is_busy(&self) -> bool {
        matches!((&self.stage, self.clock), (Stage::Sprint, Some(_)))
    }

    fn close(&mut self, context: &mut Context) {
        self.pause(context);
        self.is_on_screen = false;
        if self.puzzle().is_none() {
            (self.stage, self.draft, self.clock) = Default::default();
        }
    }

    fn pass_time(&mut self, context: &mut Context) {
        self.save_clock(context);
        self.end_sprint_if_due(context);
        self.keep_current(context);
    }

    fn open_daily(&mut self, ruleset: Ruleset, context: &mut Context) {
        self.switch_to(context.todays(ruleset), context);
    }

    fn read_challenge(code: &str) -> Option<puzzle::Game> {
        puzzle::Game::equation_in(code)
    }

    fn open_challenge(&mut self, sent: puzzle::Game, context: &mut Context) {
        self.show_challenge(sent, context);
    }
}

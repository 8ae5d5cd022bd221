//! Where the app calls Lingo.

use super::{
    Card, Career, Cue, Event, Lingo, Stage, View, career,
    invitation::Invitation,
    lobby, looking_back,
    messages::{Context, Job},
    online_run, render, slow, versus, word,
};
use crate::{
    features::{Game, GameEffect, Link, link::SLOW},
    online::{
        Move, SessionEvent,
        together::{Feed, PartyId},
    },
    puzzle::{self, Ruleset},
    rules::lingo::generate_name_in,
    save::games::lingo::{BotMatch, Saved},
};

impl Game for Lingo {
    type Saved = Saved;
    type Event = Event;
    type View = View;
    type Cue = Cue;
    type Card = Card;
    type Job = Job;

    const NEEDS_WORDS: bool = true;

    fn card(context: &Context) -> Card {
        render::card(context)
    }

    fn forget_screen(saved: &mut Saved) {
        (saved.invitation, saved.slow) = (None, None);
    }

    fn run(job: Job) -> Cue {
        Cue::Review(job.run(|(word, lexicon)| (word.transcript(), lexicon.pool(word.answer()))))
    }

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Start(length) => self.start(length, context),
            Event::Guess(text) => self.guess(&text, context),
            Event::NextWord => self.next_word(context),
            Event::GiveUp => self.give_up(context),
            Event::Typing(letters) => self.keep_typed(letters, context),
            Event::Share => match self.stage(context) {
                Stage::Solo(solo) => solo.share(context),
                Stage::Word(_) => {
                    word::shown(context).into_iter().for_each(|it| context.share_result(it))
                }
                _ => {}
            },
            Event::SetWord(typed) => word::set_for_friend(&typed, context),
            Event::PassOn => word::pass_on(context),
            Event::Practise => self.show_word(word::practice(context), context),
            Event::Hint => word::hint(context),
            Event::Browse(date) => looking_back::browse(date, context),
            Event::OpenDay(day) => {
                self.show_word(context.puzzle_of_day(word::ruleset(context), day), context)
            }
            Event::Coach => looking_back::coach(context),
            Event::Insights(source) => looking_back::insights(source, context),
            Event::RulesSeen => context.saved.rules_seen = true,
            Event::ShowDaily(true) => self.open_daily(Ruleset::daily_word(context.words), context),
            Event::ShowDaily(false) => word::show(None, context),
            Event::TakeOffer => {
                self.show_word(word::shown(context).and_then(|it| context.offered(it)), context)
            }
            Event::React(reaction) => slow::react(reaction, context),
            Event::ShowSlow(id) => self.show_slow(id, context),
            Event::Career => {
                context.cue(Cue::Career(Box::new(Career::of(context.history, context.words))))
            }
            Event::LookUp(language, word) => {
                context.effect(GameEffect::Browse(word.dictionary_url(language)))
            }
            Event::ShowLetterPanel(shown) => match self.stage(context) {
                Stage::Word(_) => context.saved.hides_word_panel = !shown,
                _ => context.saved.letter_panel = shown,
            },
            Event::ShowLobby(shown) => {
                if versus::leave_match(context) {
                    (self.in_lobby, context.saved.invitation) = (shown, None);
                }
            }
            Event::Seek(seek) => lobby::seek(seek, context),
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
                versus::play(action, context);
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        self.render(context)
    }

    fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        let clock = self.clock.filter(|_| context.settings.show_time);
        let checkpoint_ms = || clock?.1.next_checkpoint_ms(context.now);
        let bot = context.saved.bot.as_ref().filter(|_| context.word_lists.is_some());
        bot.map_or_else(checkpoint_ms, BotMatch::next_tick_ms)
    }

    fn tick(&mut self, context: &mut Context) {
        versus::tick_bot(context);
    }

    fn pause(&mut self, context: &mut Context) {
        self.stop_clock(context);
    }

    /// The bot has waited.
    fn resume(&mut self, context: &mut Context) {
        context.saved.bot.iter_mut().for_each(|game| game.resume(context.now.steady_ms));
    }

    fn open(&mut self, context: &mut Context) {
        *self = Self::default();
        let saved = &mut *context.saved;
        let language = context.settings.language().code();
        saved.name.get_or_insert_with(|| generate_name_in(context.rng.seed(), language));
        saved.run.take_if(|run| run.is_over());
        word::reopen(context);
        self.resume(context);
    }

    /// Nobody is matched while they play another game.
    fn close(&mut self, context: &mut Context) {
        self.stop_clock(context);
        versus::leave_lobby(context);
    }

    fn pass_time(&mut self, context: &mut Context) {
        self.keep_clock(context);
        word::keep_current(context);
    }

    fn feeds(&self, _: &Context) -> Vec<Feed> {
        Vec::from_iter(self.in_lobby.then_some(Feed::Crowd))
    }

    fn open_daily(&mut self, ruleset: Ruleset, context: &mut Context) {
        self.show_word(context.todays(ruleset), context);
    }

    fn read_challenge(code: &str) -> Option<puzzle::Game> {
        puzzle::Game::word_in(code)
    }

    fn open_challenge(&mut self, sent: puzzle::Game, context: &mut Context) {
        let puzzle = context.open_challenge(sent);
        self.show_word(Some(puzzle), context);
    }

    fn accepts(&self, link: &Link) -> bool {
        Invitation::in_link(link).is_some() || link.party(SLOW).is_some()
    }

    fn open_link(&mut self, link: &Link, context: &mut Context) {
        if let Some(invitation) = Invitation::in_link(link) {
            lobby::invite(&invitation, context);
        } else if let Some(id) = link.party(SLOW) {
            self.show_slow(Some(id), context);
        }
    }

    fn on_session_event(&mut self, event: SessionEvent, context: &mut Context) {
        match event {
            SessionEvent::Refused(refusal) => {
                self.sent = None;
                online_run::set_guess(None, context);
                context.cue(Cue::Refused(refusal));
            }
            SessionEvent::SlowGuessAnswered(id, answer) => slow::answered(id, answer, context),
            SessionEvent::RunGuessed(outcome) => online_run::announce_guess(outcome, context),
            SessionEvent::Joined(_, id) => context.saved.slow = Some(id.0),
            SessionEvent::SlowMatch(id, events) => slow::announce(id, events, context),
            SessionEvent::SlowNews(id, news) => slow::notify(id, news, context),
            event => versus::announce(event, context),
        }
    }

    fn check_session(&mut self, context: &mut Context) {
        self.in_lobby |= versus::close_if_never_started(context);
        self.join_if_connected(context);
        self.follow_online_run(context);
        context.saved.in_match = versus::is_in_match(context);
        slow::follow_invitation(context);
        slow::send_guesses(context);
        self.drop_spent_row(context);
        career::record_finished(context);
    }
}

impl Lingo {
    fn show_slow(&mut self, id: Option<PartyId>, context: &mut Context) {
        if versus::leave_match(context) {
            (self.in_lobby, context.saved.slow) = (true, id.map(|id| id.0));
        }
    }
}

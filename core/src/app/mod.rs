//! One player's whole state: an [`Event`] goes in; a [`View`] and [`Effect`]s come out.
//!
//! ```
//! use mikla_core::{Seed, app::*, lingo::Lexicon, save::Save};
//!
//! let date = "2026-12-25".parse()?;
//! let now = Now { date, ..Now::default() };
//! let mut app = App::new(Save::default(), Seed(1), Lexicon::bundled);
//!
//! let Update { view, effects } = app.update(Event::Open(Place::Numble), now);
//! assert!(matches!(view.screen, Screen::Numble(_)));
//! assert!(matches!(effects[..], [Effect::Save { .. }]));
//!
//! let Update { view, .. } = app.report(Report::Saved(Err(SaveError::DiskFull)), now);
//! assert_eq!(view.save_error, Some(SaveError::DiskFull));
//! # Ok::<(), chrono::ParseError>(())
//! ```

pub mod achievements;
pub mod bubble;
mod context;
mod effect;
mod event;
pub mod home;
mod ledger;
pub mod lingo;
mod link;
mod now;
pub mod numble;
pub mod online;
pub mod reminder;
pub mod transfer;
mod view;
mod work;

use std::{cell::LazyCell, mem::take};

use context::Context;
pub use effect::{Effect, Repair, RepairKind, Report, SaveError};
pub use event::{Event, Place, Setting};
use ledger::Ledger;
use link::Link;
pub use link::MAX_LINK_BYTES;
pub use now::Now;
pub use view::{Cue, Screen, View};
pub use work::Work;

use crate::{
    dice::{Dice, Seed},
    lingo::Lexicon,
    online::{Happening, ServerAddress},
    save::{Merged, Save},
};

/// Timers stop while a device sleeps and clocks get set, so the date is checked this often.
const DATE_CHECK_MS: u64 = 15_000;
/// An Enter this soon after a guess is the guess's own, bouncing.
const DOUBLE_ENTER_MS: u64 = 500;

#[derive(Debug)]
pub struct App {
    context: Context,
    numble: numble::Table,
    bubble: bubble::Table,
    lingo: lingo::Table,
    reminder: reminder::Reminder,
    /// A link that came before there was a window to show it in.
    early_link: Option<String>,
    repairs: Vec<Repair>,
    transfer: transfer::Transfer,
    views_made: u64,
}

#[derive(Debug)]
pub struct Update {
    pub view: View,
    pub effects: Vec<Effect>,
}

impl App {
    /// `seed` is fresh entropy: ids, grids and word orders come from it. `words` is not called
    /// until Lingo deals one.
    pub fn new(save: Save, seed: Seed, words: fn() -> Lexicon) -> Self {
        Self {
            context: Context {
                now: Now::default(),
                is_painted: false,
                page: None,
                ledger: Ledger::new(save),
                dice: Dice::new("app", seed),
                lexicon: LazyCell::new(words),
                online: online::Online::default(),
                bubble_entry: bubble::Entry::default(),
                cues: Vec::new(),
                effects: Vec::new(),
            },
            numble: numble::Table::default(),
            bubble: bubble::Table::default(),
            lingo: lingo::Table::default(),
            reminder: reminder::Reminder::default(),
            early_link: None,
            repairs: Vec::new(),
            transfer: transfer::Transfer::default(),
            views_made: 0,
        }
    }

    /// Names the servers of the command line and of the build. Call it before the first event.
    pub fn with_servers(mut self, servers: online::Servers) -> Self {
        self.context.online.set_servers(servers);
        self
    }

    /// Names the address of the web build that this app runs in, for links where there is no server.
    pub fn in_page(mut self, page: Option<ServerAddress>) -> Self {
        self.context.page = page;
        self
    }

    pub fn update(&mut self, event: Event, now: Now) -> Update {
        self.pass_time(now);
        let context = &mut self.context;
        let place = context.ledger.live.place;
        match event {
            Event::Started => self.open(place),
            Event::Painted => {
                context.effects.push(Effect::ReadHistory);
                context.is_painted = true;
                // Tells the player at once if nothing can be saved.
                context.ledger.write_again();
                self.reminder.wake(context);
                if let Some(link) = self.early_link.take() {
                    self.follow_link(&link);
                }
            }
            Event::Link(link) if context.is_painted => self.follow_link(&link),
            Event::Link(link) => self.early_link = Some(link),
            Event::Reminder(event) => self.reminder.update(event, context),
            Event::Tick => {
                self.bubble.count(context);
                self.lingo.tick(context);
                online::tick(context);
            }
            Event::Away => self.bubble.pause(context),
            // Brings the last good copy up to date.
            Event::Quitting => context.ledger.write_again(),
            Event::Open(wanted) if wanted != place => self.open(wanted),
            Event::Set(setting) => self.set(setting),
            Event::AchievementsSeen => achievements::mark_seen(context),
            Event::DismissRepairs => self.repairs.clear(),
            Event::Transfer(event) => {
                if let Some(merged) = self.transfer.update(event, context) {
                    merged.new_results.iter().for_each(|new| online::sync::note(new.id, context));
                    self.take_in(merged);
                }
            }
            Event::Online(event) => online::update(event, context),
            Event::Numble(event) if place == Place::Numble => self.numble.update(event, context),
            Event::Bubble(event) if place == Place::Bubble => self.bubble.update(event, context),
            Event::Lingo(event) if place == Place::Lingo => self.lingo.update(event, context),
            // A game that is not on screen takes no input.
            Event::Open(_) | Event::Numble(_) | Event::Bubble(_) | Event::Lingo(_) => {}
        }
        self.conclude()
    }

    pub fn report(&mut self, report: Report, now: Now) -> Update {
        let context = &mut self.context;
        context.now = now;
        match report {
            Report::Saved(outcome) => {
                context.cues.extend(context.ledger.settle(outcome, now.steady_ms));
            }
            Report::HistoryRead(history) => {
                context.ledger.adopt(*history);
                self.numble.catch_up_with_history(context);
                self.transfer.begin_if_ready(context);
            }
            Report::Transfer(outcome) => self.transfer.report(outcome, context),
            Report::Reminder(report) => self.reminder.report(report, context),
            Report::Synced(arrival) => {
                if let Some(merged) = online::sync::arrive(*arrival, context) {
                    self.take_in(merged);
                }
            }
            Report::Shared => {}
            Report::Repaired(repair) => self.repairs.push(repair),
            Report::Online(heard) => heard.deliver(context),
            Report::Worked(cue) => context.cue(*cue),
            Report::Copied => context.cue(Cue::Copied),
            Report::NotCopied(text) | Report::Browsed(Err(text)) => {
                context.cue(Cue::CopyByHand(text))
            }
            Report::Browsed(Ok(())) => {}
        }
        self.conclude()
    }

    pub fn save(&self) -> &Save {
        &self.context.ledger.live
    }

    /// A host waits for this to be false before it exits.
    pub fn is_saving(&self) -> bool {
        self.context.ledger.is_writing()
    }

    /// Takes in games from another device. Play since the merge's snapshot is kept.
    fn take_in(&mut self, merged: Merged) {
        let context = &mut self.context;
        context.ledger.live.bubble.spend_dailies_of(&merged.new_results, context.now.date);
        context.ledger.take_in(merged);
        self.numble.catch_up_with_history(context);
    }

    fn follow_vault(&mut self) {
        let context = &mut self.context;
        while let Some(next) = online::sync::follow(context) {
            context.ledger.live.bubble.spend_dailies_of(&next.results, context.now.date);
            context.ledger.append(next);
            self.numble.catch_up_with_history(context);
        }
    }

    fn pass_time(&mut self, now: Now) {
        self.context.now = now;
        self.numble.follow_date(&mut self.context);
        self.bubble.follow_clock(&mut self.context);
    }

    fn open(&mut self, place: Place) {
        self.context.ledger.live.place = place;
        match place {
            Place::Numble => self.numble.put_away_finished_board(&mut self.context),
            // Home's card shows the daily, so that is what it opens.
            _ => self.numble.return_to_daily(&mut self.context),
        }
        self.bubble = bubble::Table::default();
        match place {
            Place::Lingo => self.lingo.open(&mut self.context),
            _ => self.lingo.close(&mut self.context),
        }
    }

    fn follow_link(&mut self, link: &str) {
        match Link::parse(link) {
            Some(Link::Game(place)) => self.open(place),
            Some(Link::Challenge(code)) => {
                self.open(Place::Numble);
                self.numble
                    .update(numble::Event::OpenChallenge(code.to_string()), &mut self.context);
            }
            Some(Link::Match(invitation)) => {
                self.open(Place::Lingo);
                self.lingo.invite(invitation, &mut self.context);
            }
            None => {
                self.open(Place::Home);
                self.context.cue(Cue::BadLink);
            }
        }
    }

    fn set(&mut self, setting: Setting) {
        let settings = &mut self.context.ledger.live.settings;
        match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::ColourBlind(on) => settings.colour_blind = on,
            Setting::HardMode(on) => settings.hard_mode = on,
            Setting::Sound(on) => settings.sound = on,
            Setting::Language(language) => settings.chosen_language = language,
            Setting::SystemLanguage(language) => settings.system_language = language,
        }
    }

    fn follow_server(&mut self) {
        for happening in online::follow(&mut self.context) {
            self.context.bubble_entry.follow(&happening);
            // A match is never hidden: its clock is running.
            if happening == Happening::Matched && self.context.ledger.live.place != Place::Lingo {
                self.open(Place::Lingo);
            }
            self.lingo.follow(&happening, &mut self.context);
        }
        self.lingo.follow_invitation(&mut self.context);
    }

    fn conclude(&mut self) -> Update {
        self.follow_server();
        self.follow_vault();
        self.reminder.follow(&mut self.context);
        let write = self.context.ledger.next_write(self.context.now.steady_ms);
        self.context.effects.extend(write);
        Update { view: self.view(), effects: take(&mut self.context.effects) }
    }

    fn view(&mut self) -> View {
        self.views_made += 1;
        let cues = take(&mut self.context.cues);
        let context = &self.context;
        View {
            number: self.views_made,
            screen: match context.ledger.live.place {
                Place::Home => Screen::Home(home::view(context)),
                Place::Numble => Screen::Numble(self.numble.view(context)),
                Place::Bubble => Screen::Bubble(self.bubble.view(context)),
                Place::Lingo => Screen::Lingo(self.lingo.view(context)),
            },
            settings: context.ledger.live.settings.clone(),
            save_error: context.ledger.error(),
            repairs: self.repairs.clone(),
            reminder: self.reminder.view(context),
            transfer: self.transfer.view(),
            online: online::view(context),
            tick_at_ms: self.next_tick_ms(),
            cues,
        }
    }

    fn next_tick_ms(&self) -> u64 {
        let Context { now, ledger, online, .. } = &self.context;
        [
            Some(now.midnight_steady_ms()),
            ledger.retry_at_ms(),
            online.next_tick_ms(),
            self.lingo.next_tick_ms(&self.context),
            self.bubble.next_tick_ms(*now),
        ]
        .into_iter()
        .flatten()
        .fold(now.steady_ms + DATE_CHECK_MS, u64::min)
    }
}

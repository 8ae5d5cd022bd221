//! Routes each event and report to its owner.

use std::mem::{replace, take};

use super::{
    App, Cue, Effect, Event, Report, View, any_game::Call, connection, import, model::Model,
    render, startup::Startup,
};
use crate::{
    features::{
        IS_PAGE, Link, Now,
        account::Account,
        achievements, hosting,
        transfer::{self, PlayerData},
    },
    online::wire::Request,
    save::Route,
};

#[derive(Debug)]
pub struct Update {
    pub view: View,
    pub effects: Vec<Effect>,
}

impl App {
    pub fn update(&mut self, event: Event, now: Now) -> Update {
        let Self { dispatcher, games, .. } = self;
        dispatcher.model.now = now;
        games.call_all(|| Call::PassTime, dispatcher);
        games.call_waiting(dispatcher);
        let Model { store, autosaver, .. } = &mut dispatcher.model;
        match event {
            // A window that has crashed starts again, and finds the app as it was.
            Event::Started | Event::Painted if self.startup.is_painted() => {}
            Event::Started => games.open(dispatcher.route(), dispatcher),
            Event::Painted => self.start_background_work(),
            Event::Tick => {
                if !dispatcher.is_hidden {
                    games.call_on_screen(Call::Tick, dispatcher);
                }
                dispatcher.call_account(Account::tick);
            }
            Event::Away => games.call_on_screen(Call::Pause, dispatcher),
            Event::Hidden(is_hidden) => {
                if replace(&mut dispatcher.is_hidden, is_hidden) && !is_hidden {
                    games.call_on_screen(Call::Resume, dispatcher);
                }
            }
            // Updates the last good copy.
            Event::Quitting => autosaver.force_write(),
            Event::Open(route) => {
                if self.startup.is_painted() {
                    self.link.text = None;
                }
                if route != dispatcher.route() {
                    games.open(route, dispatcher);
                }
            }
            Event::Link(link) => self.link.text = Some(link),
            Event::Set(setting) => setting.apply(&mut store.save.settings),
            Event::DismissRepairs => self.repairs.clear(),
            Event::AchievementsSeen => {
                let save = &mut store.save;
                save.achievements_seen.extend(achievements::earned(&save.summary, &store.history));
            }
            Event::ShareToday => dispatcher.share_today(),
            Event::OpenDaily(ruleset) => {
                let code = Link::daily_code(ruleset);
                self.link.text = Some(Link::write(Route::of(ruleset), code.as_deref(), None));
            }
            Event::Reminder(event) => {
                dispatcher.call_reminder(|context| self.reminder.update(event, context))
            }
            Event::Transfer(event) => {
                if let Some(confirmed) = self.transfer.update(event) {
                    import::apply(confirmed, dispatcher);
                }
            }
            Event::Online(event) => {
                dispatcher.call_account(|account, context| account.update(event, context))
            }
            Event::Updates(event) => {
                let effect = self
                    .updates
                    .as_mut()
                    .filter(|_| !IS_PAGE)
                    .and_then(|updates| updates.update(event));
                dispatcher.model.effects.extend(effect.map(Effect::Updates));
            }
            Event::Hosting(event) => {
                dispatcher.call_hosting(|hosting, context| hosting.update(event, context))
            }
            // A game's event. One that is not on screen takes no input.
            event => games.call_on_screen(Call::Update(event), dispatcher),
        }
        self.conclude()
    }

    pub fn report(&mut self, report: Report, now: Now) -> Update {
        let dispatcher = &mut self.dispatcher;
        dispatcher.model.now = now;
        let Model { store, autosaver, cues, .. } = &mut dispatcher.model;
        match report {
            Report::Saved(outcome) => {
                cues.extend(autosaver.end_write(outcome, store, now.steady_ms))
            }
            Report::HistoryRead(history) => store.load_history(*history),
            Report::SaveRead(save) => {
                store.load_save(*save);
                autosaver.force_write();
                self.startup = self.startup.after_save_read();
                dispatcher.account.is_started = true;
                self.games.open(dispatcher.route(), dispatcher);
            }
            Report::Repaired(repair) => self.repairs.push(repair),
            Report::Transfer(outcome) => {
                cues.extend(self.transfer.report(outcome).map(Cue::Transfer))
            }
            Report::Reminder(report) => {
                dispatcher.call_reminder(|context| self.reminder.report(report, context))
            }
            Report::Online(report) => {
                dispatcher.call_account(|account, context| account.report(report, context))
            }
            Report::Synced(games) => {
                dispatcher.call_account(|account, context| account.merged(*games, context))
            }
            Report::Updates(status) => {
                if let Some(updates) = &mut self.updates {
                    updates.report(status);
                }
            }
            Report::Hosting(report) => {
                dispatcher.call_hosting(|hosting, context| hosting.report(report, context))
            }
            Report::FileSaved(transfer::Outcome::NotWritten) => {
                cues.push(Cue::Transfer(transfer::Cue::NotExported))
            }
            Report::FileSaved(transfer::Outcome::Written) => cues.push(Cue::FileSaved),
            Report::FileSaved(_) => {}
            Report::Worked(cue) => cues.push(*cue),
            Report::Copied => cues.push(Cue::Copied),
            Report::NotCopied(text) | Report::Browsed(Err(text)) => {
                cues.push(Cue::CopyByHand(text))
            }
            Report::Shared | Report::Browsed(Ok(())) => {}
        }
        self.conclude()
    }

    fn start_background_work(&mut self) {
        self.startup = self.startup.after_paint();
        self.dispatcher.model.effects.push(Effect::ReadHistory);
        // Tells the player at once if nothing can be saved.
        self.dispatcher.model.autosaver.force_write();
        // A save that is still unread may hold tokens, so nothing is sent without it.
        if self.startup == Startup::Done {
            self.dispatcher.account.is_started = true;
        }
        self.dispatcher.call_reminder(|context| self.reminder.start(context));
        let launched = hosting::Event::Launched;
        self.dispatcher.call_hosting(|hosting, context| hosting.update(launched, context));
    }

    /// Does what was waiting, starts what is due, and answers the host.
    fn conclude(&mut self) -> Update {
        let Self { dispatcher, games, link, reminder, .. } = self;
        dispatcher.record_cut_off_grids();
        games.call_waiting(dispatcher);
        link.open_if_ready(games, dispatcher);
        connection::run(games, dispatcher);
        if let Some(requested) = dispatcher.requested_link.take() {
            link.text = Some(requested);
            link.open_if_ready(games, dispatcher);
            connection::run(games, dispatcher);
        }
        if let Some(request) = dispatcher.call_reminder(|context| reminder.update_server(context)) {
            dispatcher.account.request(Request::Push(request));
            connection::run(games, dispatcher);
        }
        self.start_due_work();
        let Model { cues, effects, .. } = &mut self.dispatcher.model;
        let (cues, effects) = (take(cues), take(effects));
        self.views_made += 1;
        Update { effects, view: render::view(self, self.views_made, cues) }
    }

    fn start_due_work(&mut self) {
        self.dispatcher.call_reminder(|context| self.reminder.update_host(context));
        let Model { now, store, autosaver, effects, .. } = &mut self.dispatcher.model;
        let data = || Some(PlayerData::new(store.snapshot()?, &store.save.settings, *now));
        effects.extend(self.transfer.start(data).map(Effect::from));
        effects.extend(autosaver.start_write(store, now.steady_ms));
        let may_check =
            !IS_PAGE && self.startup.is_painted() && store.save.settings.check_for_updates;
        if let Some(updates) = self.updates.as_mut().filter(|_| may_check) {
            effects.extend(updates.check_daily(now.date).map(Effect::Updates));
        }
    }
}

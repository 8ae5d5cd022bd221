//! A host for tests.

use std::collections::VecDeque;

use chrono::{NaiveDateTime, NaiveTime};
use mikla_core::{
    Seed,
    app::*,
    lingo::WordLanguage,
    online::Command,
    save::{Log, Save},
};

pub struct Device {
    app: App,
    pub now: Now,
    pub view: View,
    pub cues: Vec<Cue>,
    pub save: serde_json::Value,
    pub log: String,
    /// `None` when there is no clipboard.
    pub clipboard: Option<String>,
    /// What an export writes and an import reads. `None` is a cancelled dialog.
    pub file: Option<Vec<u8>>,
    /// The addresses opened in the browser.
    pub browsed: Vec<String>,
    pub reminder_effects: Vec<reminder::Effect>,
    /// From the next launch on.
    pub can_update: bool,
    /// The same. With it, the device is a page.
    pub can_push: Option<bool>,
    /// That of the test's server.
    pub push_key: Option<String>,
    pub update_effects: Vec<updates::Effect>,
    pub hosting_effects: Vec<hosting::Effect>,
    pub servers: online::Servers,
    /// What waits for a test to play the server.
    pub network: Vec<Command>,
    /// The id of the database that the test's server runs on.
    pub database: &'static str,
    pub disk_error: Option<SaveError>,
    /// While set, effects wait in `effects`.
    pub is_slow: bool,
    effects: VecDeque<Effect>,
}

fn at(time: &str, steady_ms: u64) -> Now {
    let time = NaiveDateTime::parse_from_str(time, "%F %R").expect("a date and a time");
    let unix_ms = |time: NaiveDateTime| time.and_utc().timestamp_millis();
    let midnight_unix_ms = unix_ms(time.date().and_time(NaiveTime::MIN)) + 86_400_000;
    Now { unix_ms: unix_ms(time), steady_ms, date: time.date(), midnight_unix_ms, utc_offset_s: 0 }
}

impl Device {
    /// A player who has chosen Latvian words, and done nothing else.
    pub fn new(time: &str, route: Route) -> Self {
        let mut device = Self::fresh(time, route);
        device.send(Event::Set(Setting::Words(WordLanguage::LATVIAN)));
        device
    }

    /// A first launch at `time`, such as `2026-12-25 09:00`.
    pub fn fresh(time: &str, route: Route) -> Self {
        let now = at(time, 0);
        let mut app = App::new(Save::default(), Seed(1));
        let Update { view, effects } = app.update(Event::Started, now);
        let mut device = Self {
            app,
            now,
            view,
            cues: Vec::new(),
            save: serde_json::json!(Save::default()),
            log: Log::header(),
            clipboard: Some(String::new()),
            file: None,
            browsed: Vec::new(),
            reminder_effects: Vec::new(),
            can_update: false,
            can_push: None,
            push_key: None,
            update_effects: Vec::new(),
            hosting_effects: Vec::new(),
            servers: online::Servers::default(),
            network: Vec::new(),
            database: "first",
            disk_error: None,
            is_slow: false,
            effects: effects.into(),
        };
        device.send(Event::Painted);
        device.send(Event::Open(route));
        device
    }

    /// Kills the app, with whatever it had not written, and launches it as far as its first View.
    pub fn relaunch(&mut self) {
        let save = Save::read(self.save.clone()).expect("a readable save");
        let app = App::new(save, Seed(self.view.number ^ self.now.unix_ms as u64));
        self.app = (self.can_push.into_iter().fold(app, App::with_push))
            .with_servers(self.servers.clone())
            .with_updates(self.can_update)
            .with_hosting(hosting::Abilities { can_host: true, can_look: true });
        self.effects.clear();
        self.is_slow = false;
        // As a page does once its game has arrived.
        self.send(Event::Tick);
        self.send(Event::Started);
    }

    /// Launches as a page does: with no game and no online play.
    pub fn restart_without_parts(&mut self) {
        let save = Save::read(self.save.clone()).expect("a readable save");
        self.app = App::without_parts(save, Seed(self.view.number));
        self.effects.clear();
        self.send(Event::Started);
        self.send(Event::Painted);
    }

    /// Launches with a save that cannot be read.
    pub fn restart_without_save(&mut self) {
        let app = App::new(Save::default(), Seed(self.view.number));
        self.app = app.with_servers(self.servers.clone()).awaiting_save(true);
        self.disk_error = Some(SaveError::Unread);
        self.send(Event::Started);
        self.send(Event::Painted);
    }

    pub fn missing(&self) -> Option<Missing> {
        self.app.missing().next()
    }

    pub fn add(&mut self, part: Part) {
        self.app.add(part);
        self.send(Event::Tick);
    }

    pub fn restart(&mut self) {
        self.relaunch();
        self.send(Event::Painted);
    }

    pub fn send(&mut self, event: Event) {
        let update = self.app.update(event, self.now);
        self.take(update);
        while !self.is_slow && self.carry_out_one_effect() {}
    }

    pub fn report(&mut self, report: Report) {
        let update = self.app.report(report, self.now);
        self.take(update);
        while !self.is_slow && self.carry_out_one_effect() {}
    }

    pub fn set_clock(&mut self, time: &str) {
        self.now = at(time, self.now.steady_ms + 60_000);
        self.send(Event::Tick);
    }

    /// Lets time pass, with every tick that the app asks for.
    pub fn wait(&mut self, ms: u64) {
        let until_ms = self.now.steady_ms + ms;
        while self.view.tick_at_ms <= until_ms {
            self.now = self.now.later_by(self.view.tick_at_ms - self.now.steady_ms);
            self.send(Event::Tick);
        }
        self.now = self.now.later_by(until_ms - self.now.steady_ms);
    }

    pub fn is_saving(&self) -> bool {
        self.app.is_saving()
    }

    pub fn quit_question(&self) -> Option<String> {
        self.app.quit_question().map(|question| question.text)
    }

    pub fn results_logged(&self) -> usize {
        self.log.lines().count() - 1
    }

    pub fn carry_out_one_effect(&mut self) -> bool {
        let Some(effect) = self.effects.pop_front() else { return false };
        let report = match effect {
            Effect::Save { save, results } => {
                if self.disk_error.is_none() {
                    self.log += &Log::lines(&results);
                    self.save = serde_json::json!(save);
                }
                Report::Saved(self.disk_error.map_or(Ok(()), Err))
            }
            Effect::Reminder(effect) => {
                self.reminder_effects.push(effect);
                return true;
            }
            Effect::Updates(effect) => {
                self.update_effects.push(effect);
                return true;
            }
            Effect::Hosting(effect) => {
                self.hosting_effects.push(effect);
                return true;
            }
            Effect::ReadHistory => {
                let log = Log::read(self.log.as_bytes()).expect("a log of this release");
                Report::HistoryRead(Box::new(log.history))
            }
            Effect::Work(work) => work.run(),
            Effect::Export(data) => {
                self.file = Some(data.export().into());
                transfer::Outcome::Written.into()
            }
            Effect::SaveFile { .. } => Report::FileSaved(transfer::Outcome::Written),
            Effect::Import(data) => match &self.file {
                Some(file) => data.import(file).into(),
                None => transfer::Outcome::Cancelled.into(),
            },
            Effect::Online(command) => {
                self.network.push(command);
                return true;
            }
            Effect::Browse(url) => {
                self.browsed.push(url);
                Report::Browsed(Ok(()))
            }
            Effect::Copy(text) | Effect::Share(text) => match &mut self.clipboard {
                Some(clipboard) => {
                    *clipboard = text;
                    Report::Copied
                }
                None => Report::NotCopied(text),
            },
        };
        let update = self.app.report(report, self.now);
        self.take(update);
        true
    }

    fn take(&mut self, update: Update) {
        self.cues.extend(update.view.cues.iter().cloned());
        self.view = update.view;
        self.effects.extend(update.effects);
    }
}

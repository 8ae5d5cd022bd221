//! An app, with its disk in memory.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    app::{App, Effect, Event, Now, Report, Route, Update, View, lingo, numble, online, transfer},
    numble::{Key, PuzzleNumber},
    online::{Command, Token},
    puzzle::{Dailies, Ruleset},
    save::{Log, Save},
};
use serde_json::{Value, json};

use super::super::{simulation::DAY_MS, together_steps::misses};

pub struct Device {
    app: App,
    pub view: View,
    save: Value,
    log: String,
    launches: u64,
    pub utc_offset_hours: i32,
    /// What it last exported, or will import.
    pub file: String,
    pub clipboard: String,
    /// For the host to carry out.
    pub network: Vec<Command>,
    pub is_reachable: bool,
    pub loses_next_answer: bool,
    /// The results of games that were finished here.
    pub played: BTreeSet<String>,
    /// Every token that a server has given it.
    pub issued: Vec<Token>,
    /// The player has agreed to something since the last of those.
    pub may_register: bool,
    pub registered_unasked: bool,
}

fn now(unix_ms: u64, utc_offset_hours: i32) -> Now {
    const FIRST_PUZZLE_DAY: u64 = 20_454;
    let utc_offset_s = utc_offset_hours * 3_600;
    let local_ms = unix_ms.saturating_add_signed(i64::from(utc_offset_s) * 1_000);
    Now {
        unix_ms: unix_ms.cast_signed(),
        steady_ms: unix_ms,
        date: PuzzleNumber::new((local_ms / DAY_MS - FIRST_PUZZLE_DAY + 1) as u32).unwrap().date(),
        midnight_unix_ms: (unix_ms + DAY_MS - local_ms % DAY_MS).cast_signed(),
        utc_offset_s,
    }
}

fn launch(save: Save, seed: u64) -> App {
    let servers = online::Servers { flag: None, built_in: "localhost".parse().ok() };
    App::new(save, Seed(seed)).with_servers(servers)
}

impl Device {
    pub fn new(seed: u64) -> Self {
        let (mut save, at_ms) = (Save::default(), super::EPOCH_MS);
        save.start_at(Route::Numble);
        let mut app = launch(save.clone(), seed);
        let mut device = Self {
            view: app.update(Event::Started, now(at_ms, 0)).view,
            app,
            save: json!(save),
            log: Log::header(),
            launches: seed << 16,
            utc_offset_hours: 0,
            file: String::new(),
            clipboard: String::new(),
            network: Vec::new(),
            is_reachable: true,
            loses_next_answer: false,
            played: BTreeSet::new(),
            issued: Vec::new(),
            may_register: false,
            registered_unasked: false,
        };
        device.relaunch(at_ms);
        device
    }

    pub fn relaunch(&mut self, now_ms: u64) {
        self.launches += 1;
        self.app = launch(Save::read(self.save.clone()).unwrap(), self.launches);
        self.network = vec![Command::Close { id: 0 }];
        self.send(Event::Started, now_ms);
        self.send(Event::Painted, now_ms);
    }

    pub fn send(&mut self, event: Event, now_ms: u64) {
        let update = self.app.update(event, now(now_ms, self.utc_offset_hours));
        self.carry_out(update, now_ms);
    }

    pub fn report(&mut self, report: impl Into<Report>, now_ms: u64) {
        let update = self.app.report(report.into(), now(now_ms, self.utc_offset_hours));
        self.carry_out(update, now_ms);
    }

    fn carry_out(&mut self, Update { view, effects }: Update, now_ms: u64) {
        self.view = view;
        let mut reports = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save { save, results } => {
                    self.log += &Log::lines(&results);
                    self.save = json!(save);
                    reports.push(Report::Saved(Ok(())));
                }
                Effect::ReadHistory => {
                    let history = Log::read(self.log.as_bytes()).unwrap().history;
                    reports.push(Report::HistoryRead(Box::new(history)));
                }
                Effect::Work(work) => reports.push(work.run()),
                Effect::Online(command) => self.network.push(command),
                Effect::Export(data) => {
                    self.file = data.export();
                    reports.push(transfer::Outcome::Written.into());
                }
                Effect::Import(data) => reports.push(data.import(self.file.as_bytes()).into()),
                Effect::Share(text) | Effect::Copy(text) => self.clipboard = text,
                _ => {}
            }
        }
        reports.into_iter().for_each(|report| self.report(report, now_ms));
    }

    pub fn today(&self, now_ms: u64) -> PuzzleNumber {
        PuzzleNumber::on(now(now_ms, self.utc_offset_hours).date).unwrap()
    }

    /// In the Numble or the word on screen.
    pub fn guess(&mut self, guess: &str, now_ms: u64) {
        if self.view.screen.route() == Route::Lingo {
            return self.send(Event::Lingo(lingo::Event::Guess(guess.into())), now_ms);
        }
        // A guess that another device has made is refused, and stays in the row.
        let erase = std::iter::repeat_n(Key::Backspace, 12);
        for key in erase.chain(guess.chars().map(Key::Symbol)).chain([Key::Enter]) {
            self.send(Event::Numble(numble::Event::Key(key)), now_ms);
        }
    }

    /// Finishes today's Numble, if it is open.
    pub fn play(&mut self, wins: bool, now_ms: u64) {
        self.send(Event::OpenDaily(Ruleset::DAILY_EQUATION), now_ms);
        let (before, today) = (self.result_ids(), self.today(now_ms));
        let answer = wins.then(|| today.answer().to_string());
        for guess in answer.into_iter().chain(misses(Ruleset::DAILY_EQUATION, today)).take(7) {
            self.guess(&guess, now_ms);
        }
        assert!(self.dailies().score(today).is_some());
        self.played.extend(&mut self.result_ids().difference(&before).cloned());
    }

    pub fn online(&self) -> &online::View {
        &self.view.online
    }

    pub fn result_ids(&self) -> BTreeSet<String> {
        let id = |line: &str| Some(line.parse::<Value>().ok()?["id"].as_str()?.to_owned());
        self.log.lines().filter_map(id).collect()
    }

    pub fn dailies(&self) -> Dailies {
        let dailies = &self.save["summary"]["dailies"][Ruleset::DAILY_EQUATION.to_string()];
        serde_json::from_value(dailies.clone()).unwrap_or_default()
    }

    /// Those of the issued tokens that are anywhere in its save.
    pub fn tokens(&self) -> Vec<String> {
        let save = self.save.to_string();
        self.issued
            .iter()
            .map(|token| token.0.clone())
            .filter(|token| save.contains(token))
            .collect()
    }
}

//! An app, with its disk in memory.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    app::{App, Effect, Event, Now, Report, Route, Screen, Update, View, numble, online},
    lingo::Lexicon,
    numble::{Dailies, PuzzleNumber},
    online::{Command, Token},
    save::{Log, Save},
};
use serde_json::{Value, json};

use super::super::simulation::DAY_MS;

pub struct Device {
    app: App,
    view: View,
    save: Value,
    log: String,
    launches: u64,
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

/// In UTC.
pub fn now(unix_ms: u64) -> Now {
    const FIRST_PUZZLE_DAY: u64 = 20_454;
    let day = unix_ms / DAY_MS;
    Now {
        unix_ms: unix_ms.cast_signed(),
        steady_ms: unix_ms,
        date: PuzzleNumber::new((day - FIRST_PUZZLE_DAY + 1) as u32).unwrap().date(),
        midnight_unix_ms: ((day + 1) * DAY_MS).cast_signed(),
        utc_offset_s: 0,
    }
}

fn launch(save: Save, seed: u64) -> App {
    let servers = online::Servers { flag: None, built_in: "localhost".parse().ok() };
    App::new(save, Seed(seed), Lexicon::bundled).with_servers(servers)
}

impl Device {
    pub fn new(seed: u64) -> Self {
        let (mut save, at_ms) = (Save::default(), super::EPOCH_MS);
        save.start_at(Route::Numble);
        let mut app = launch(save.clone(), seed);
        let mut device = Self {
            view: app.update(Event::Started, now(at_ms)).view,
            app,
            save: json!(save),
            log: Log::header(),
            launches: seed << 16,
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
        let update = self.app.update(event, now(now_ms));
        self.carry_out(update, now_ms);
    }

    pub fn report(&mut self, report: impl Into<Report>, now_ms: u64) {
        let update = self.app.report(report.into(), now(now_ms));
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
                _ => {}
            }
        }
        reports.into_iter().for_each(|report| self.report(report, now_ms));
    }

    /// Finishes today's Numble, if it is open.
    pub fn play(&mut self, wins: bool, now_ms: u64) {
        self.send(Event::Open(Route::Home), now_ms);
        self.send(Event::Open(Route::Numble), now_ms);
        let (before, today) = (self.result_ids(), PuzzleNumber::on(now(now_ms).date).unwrap());
        let answers = (today.get()..).filter_map(PuzzleNumber::new).map(PuzzleNumber::answer);
        let guesses = answers.filter(|guess| guess.shape() == today.answer().shape());
        for guess in guesses.skip(usize::from(!wins)).take(7) {
            let keys = Vec::from_iter(guess.to_string().chars().map(numble::Event::Type));
            // A guess that another device has made is refused, and stays in the row.
            let erase = vec![numble::Event::Backspace; 8];
            for event in [erase, keys, vec![numble::Event::Enter]].concat() {
                self.send(Event::Numble(event), now_ms);
            }
        }
        let Screen::Numble(numble) = &self.view.screen else { panic!("no Numble") };
        assert!(numble.board.as_ref().unwrap().ending.is_some());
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
        serde_json::from_value(self.save["summary"]["dailies"].clone()).unwrap()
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

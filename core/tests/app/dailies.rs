//! The word of the day, and the three dailies as one set.

use mikla_core::{
    app::{
        self, Route, bubble,
        lingo::{Event, SingleWord, Stage},
    },
    lingo::Length,
    online::{
        together::{Memberships, PartyId, Update},
        wire::{Request, ServerMessage},
    },
    puzzle::Ruleset,
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, christmas},
    online::agreed,
};

impl Device {
    pub fn guess_daily_word(&mut self, guesses: &[&str]) {
        self.send(app::Event::OpenDaily(Ruleset::daily_word(self.view.words)));
        guesses.iter().for_each(|&guess| self.in_lingo(Event::Guess(guess.into())));
    }

    pub fn word(&self) -> &SingleWord {
        let Stage::Word(word) = &self.lingo().stage else { panic!("{:?}", self.lingo().stage) };
        word
    }

    pub fn clear_daily_grid(&mut self) {
        self.send(app::Event::OpenDaily(Ruleset::DAILY_GRID));
        self.begin(bubble::Event::Daily);
        self.pop_all(1_000);
    }
}

#[test]
fn the_word_of_the_day_outlives_a_kill_counts_once_and_keeps_a_streak() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::Start(Length::Seven));
    device.guess_daily_word(&["laime"]);
    device.restart();
    device.in_lingo(Event::Guess("līnis".into()));
    device.in_lingo(Event::Share);
    assert!(
        device
            .clipboard
            .as_ref()
            .unwrap()
            .starts_with("Lingo (Latviešu) 359 2/6\n\n🟩⬜🟨⬜⬜\n🟩🟩🟩🟩🟩"),
        "{:?}",
        device.clipboard
    );
    device.guess_daily_word(&["līnis"]);
    assert_eq!(device.results_logged(), 1);

    // A board that was begun before midnight can be finished after it.
    device.set_clock("2026-12-26 23:59");
    device.guess_daily_word(&["mājās"]);
    device.set_clock("2026-12-27 00:01");
    device.in_lingo(Event::Guess("izžūt".into()));
    let about = device.about();
    assert_eq!((device.streaks().0, about.is_yesterdays), (2, true));
    assert_eq!(about.statistics.wins_by_guesses, [0, 2, 0, 0, 0, 0]);

    device.guess_daily_word(&["mājās"; 6]);
    let statistics = &device.word().about.statistics;
    assert_eq!((statistics.played, statistics.current_streak, statistics.best_streak), (3, 0, 2));
    device.in_lingo(Event::ShowDaily(false));
    assert_eq!(device.solo().board.length, Length::Seven);
}

#[test]
fn one_text_shares_the_three_and_an_export_carries_them() {
    let mut device = christmas();
    device.win();
    device.clear_daily_grid();
    device.guess_daily_word(&["mājās"; 6]);
    assert_eq!(device.go_home().today[1].streak(), 1);
    device.send(app::Event::ShareToday);
    assert_eq!(
        device.clipboard.as_deref(),
        Some("Mikla 359\n\n🔢 Numble 1/6\n🔵 Number Bubble 20.00 s\n🔤 Lingo (Latviešu) X/6")
    );

    let mut other = christmas();
    other.import(&device.export());
    assert_eq!(other.go_home().today, device.go_home().today);
}

#[test]
fn an_export_of_format_2_opens_whole() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    let fixture = include_str!("../fixtures/export-2.json");
    device.import(fixture.as_bytes());
    assert_eq!(
        String::from_utf8(device.export()).unwrap(),
        fixture.replace("\"format\": 2", "\"format\": 3")
    );
    device.guess_daily_word(&[]);
    assert_eq!(
        (device.word().about.statistics.wins_by_guesses[1], device.results_logged()),
        (1, 11)
    );
}

#[test]
fn guesses_leave_the_device_only_for_a_group() {
    let mut device = agreed(Route::Numble);
    device.win();
    device.clear_daily_grid();
    let socket = device.be_welcomed();
    let (equation, grid) = (Ruleset::DAILY_EQUATION, Ruleset::DAILY_GRID);
    for (groups, expected) in [
        (vec![], vec![(grid, true), (equation, false)]),
        (vec![PartyId(mikla_core::Seed(1))], vec![(equation, true)]),
    ] {
        let update =
            Box::new(Update::Memberships(Memberships { groups, ..Memberships::default() }));
        device.receive(socket, ServerMessage::Update { now_ms: 0, update });
        let mut with_moves = Vec::new();
        for (id, request) in device.asked() {
            device.receive(socket, ServerMessage::Done { id });
            if let Request::Dailies(results) = request {
                with_moves.extend(results.iter().map(|it| (it.ruleset, it.moves.is_some())));
            }
        }
        assert_eq!(with_moves, expected);
    }
}

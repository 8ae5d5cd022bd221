//! Lingo against the bot.

use mikla_core::{
    app::{
        self, Route,
        lingo::{Cue, Event, HeadToHead, Row, Seek, Stage},
    },
    online::{Lobby, MatchKind, Move, SessionEvent, Side},
};

use crate::{device::Device, numble::CHRISTMAS};

impl Device {
    pub fn rows_in_match(&self) -> Vec<Row> {
        self.versus().board.clone().expect("a round").rows
    }

    pub fn miss_the_word(&mut self) {
        let letters = self.versus().board.as_ref().expect("a round").length.letters();
        self.in_lingo(Event::Guess("x".repeat(letters)));
    }
}

pub fn on_own_turn() -> Device {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::Seek(Seek::Bot));
    device.in_lingo(Event::Play(Move::Ready));
    device.wait(10_000);
    assert!(device.versus().game.is_your_turn());
    device
}

#[test]
fn the_bot_thinks_for_three_to_ten_seconds() {
    let mut device = on_own_turn();
    device.miss_the_word();
    let has_guessed = |device: &Device| {
        device.cues.contains(&Cue::InMatch(SessionEvent::Guessed(Side::Opponent)).into())
    };
    device.cues.clear();
    device.wait(2_999);
    assert!(!has_guessed(&device));
    device.wait(7_001);
    assert!(has_guessed(&device));
}

#[test]
fn the_bot_and_the_clock_wait_in_a_hidden_window() {
    let mut device = on_own_turn();
    device.miss_the_word();
    let rows = device.rows_in_match();
    device.send(app::Event::Hidden(true));
    device.wait(600_000);
    device.send(app::Event::Hidden(false));
    assert_eq!(device.rows_in_match(), rows);
    device.wait(10_000);
    assert_ne!(device.rows_in_match(), rows);
}

#[test]
fn a_finished_match_enters_the_history_once_with_its_replay() {
    let mut device = on_own_turn();
    device.miss_the_word();
    device.in_lingo(Event::Play(Move::Resign));
    let replay = device.versus().game.summary().unwrap().replay.clone();
    device.restart();
    device.in_lingo(Event::Play(Move::Leave));
    device.in_lingo(Event::Career);
    let Some(app::Cue::Lingo(Cue::Career(career))) = device.cues.pop() else { panic!("no career") };
    assert_eq!((device.results_logged(), career.matches[0].1.replay()), (1, replay));
    assert_eq!(career.opponents, [HeadToHead { name: None, wins: 0, losses: 1, draws: 0 }]);
    assert!(career.ratings.is_empty());
}

#[test]
fn marks_wait_for_the_disk() {
    let mut device = on_own_turn();
    device.is_slow = true;
    device.miss_the_word();
    assert!(matches!(device.rows_in_match().last(), Some(Row::Waiting(_))));
    device.carry_out_one_effect();
    assert!(matches!(device.rows_in_match().last(), Some(Row::Marked(_))));
}

#[test]
fn a_match_that_is_declined_leads_back_to_the_lobby() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::Seek(Seek::Bot));
    device.in_lingo(Event::Play(Move::Resign));
    assert_eq!(device.lingo().stage, Stage::Lobby(Lobby::Idle));
    assert_eq!(device.cues.last(), Some(&Cue::NotStarted.into()));
}

#[test]
fn the_bot_plays_offline_and_waits_while_the_player_is_elsewhere() {
    let mut device = Device::new("2026-12-25 09:00", Route::Lingo);
    device.in_lingo(Event::Seek(Seek::Bot));
    device.in_lingo(Event::Play(Move::Ready));
    device.wait(45_000);
    let rows = device.rows_in_match();
    assert!(rows.contains(&Row::Wasted) && rows.iter().any(|row| matches!(row, Row::Marked(_))));
    device.send(app::Event::Open(Route::Home));
    device.wait(600_000);
    device.restart();
    device.send(app::Event::Open(Route::Lingo));
    assert_eq!(device.rows_in_match(), rows);
    device.wait(900_000);
    let game = &device.versus().game;
    assert_eq!((game.kind, game.you.hearts), (MatchKind::Bot, 0));
    assert_eq!(device.network, []);
}

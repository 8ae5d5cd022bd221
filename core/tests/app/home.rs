//! Each game at a glance.

use mikla_core::{
    app::{self, Place, Screen, home, lingo},
    lingo::Length,
    numble::Outcome,
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, MISSES},
};

impl Device {
    fn go_home(&mut self) -> home::View {
        self.send(app::Event::Open(Place::Home));
        let Screen::Home(home) = &self.view.screen else { panic!("not Home") };
        home.clone()
    }
}

#[test]
fn numble_s_card_has_today_s_board_and_the_streak() {
    let mut device = Device::new("2026-12-24 09:00", Place::Numble);
    device.win();
    device.set_clock(CHRISTMAS);
    device.restart();
    device.guess(MISSES[0]);
    let card = |device: &mut Device| {
        let glance = device.go_home().numble.unwrap();
        (glance.puzzle.get(), glance.guesses, glance.outcome, glance.streak)
    };
    assert_eq!(card(&mut device), (359, 1, None, 1));
    device.send(app::Event::Open(Place::Numble));
    device.win();
    assert_eq!(card(&mut device), (359, 2, Some(Outcome::Won { guesses: 2 }), 2));
}

#[test]
fn lingo_s_card_has_the_open_run_and_then_the_best() {
    let mut device = Device::new(CHRISTMAS, Place::Lingo);
    device.in_lingo(lingo::Event::Start(Length::Five));
    device.play_words(&[0]);
    let scores = |home: home::View| (home.lingo.open_score, home.lingo.best_score);
    assert_eq!(scores(device.go_home()), (Some(500), None));
    device.send(app::Event::Open(Place::Lingo));
    device.play_words(&[6, 6, 6]);
    assert_eq!(scores(device.go_home()), (None, Some(500)));
}

#[test]
fn a_game_that_is_not_on_screen_takes_no_input() {
    let mut device = Device::new(CHRISTMAS, Place::Home);
    let (save, number) = (device.save.clone(), device.view.number);
    device.in_lingo(lingo::Event::Start(Length::Five));
    device.begin(app::bubble::Event::Daily);
    assert_eq!((device.save, device.cues), (save, vec![]));
    assert!(device.view.number > number);
}

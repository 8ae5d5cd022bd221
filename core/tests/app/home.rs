//! Each game at a card.

use mikla_core::{
    app::{self, Route, Screen, home, lingo},
    lingo::Length,
    puzzle::Score,
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, MISSES},
};

impl Device {
    pub fn go_home(&mut self) -> home::View {
        self.send(app::Event::Open(Route::Home));
        let Screen::Home(home) = &self.view.screen else { panic!("not Home") };
        home.clone()
    }
}

#[test]
fn numble_s_card_has_today_s_board_and_the_streak() {
    let mut device = Device::new("2026-12-24 09:00", Route::Numble);
    device.win();
    device.set_clock(CHRISTMAS);
    device.restart();
    device.guess(MISSES[0]);
    let card = |device: &mut Device| {
        let card = device.go_home().today.remove(0);
        (card.today.get(), card.guesses, card.score, card.streak())
    };
    assert_eq!(card(&mut device), (359, 1, None, 1));
    device.send(app::Event::Open(Route::Numble));
    device.win();
    assert_eq!(card(&mut device), (359, 0, Some(Score::Guesses(2)), 2));
}

#[test]
fn lingo_s_card_has_the_open_run_and_then_the_best() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(lingo::Event::Start(Length::Five));
    device.play_words(&[0]);
    let scores = |home: home::View| (home.lingo.open_score, home.lingo.best_score);
    assert_eq!(scores(device.go_home()), (Some(500), None));
    device.send(app::Event::Open(Route::Lingo));
    device.play_words(&[6, 6, 6]);
    assert_eq!(scores(device.go_home()), (None, Some(500)));
}

#[test]
fn a_game_that_is_not_on_screen_takes_no_input() {
    let mut device = Device::new(CHRISTMAS, Route::Home);
    let (save, number) = (device.save.clone(), device.view.number);
    device.in_lingo(lingo::Event::Start(Length::Five));
    device.begin(app::bubble::Event::Daily);
    assert_eq!((device.save, device.cues), (save, vec![]));
    assert!(device.view.number > number);
}

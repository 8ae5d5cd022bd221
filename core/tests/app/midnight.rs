//! Every daily has the same rules for midnight, for its streak, and for two devices.

use mikla_core::{
    app::{Event, Route, Screen, bubble, lingo, numble},
    bubble::{Cell, Level},
    numble::{Key, PuzzleNumber, Variant},
    puzzle::{Game, Ruleset, Score, Source},
};

use crate::{device::Device, numble::CHRISTMAS};

impl Device {
    pub fn rows_shown(&self) -> usize {
        match &self.view.screen {
            Screen::Lingo(_) => self.word().board.marked_rows().len(),
            _ => self.marked_rows(),
        }
    }

    fn in_game(&mut self, numble: numble::Event, lingo: lingo::Event) {
        self.send(if self.view.screen.route() == Route::Lingo {
            Event::Lingo(lingo)
        } else {
            Event::Numble(numble)
        });
    }

    pub fn enter(&mut self, text: &str) {
        match self.view.screen.route() {
            Route::Lingo => self.in_lingo(lingo::Event::Guess(text.into())),
            _ => self.guess(text),
        }
    }

    fn solve(&mut self) {
        self.enter(&answer(self.about().puzzle.ruleset, self.puzzle().get()));
    }

    /// With another day's answer that fits the row.
    fn miss(&mut self) {
        let (ruleset, day) = (self.about().puzzle.ruleset, self.puzzle());
        let given =
            |day| Game::daily(ruleset, PuzzleNumber::new(day).expect("a day")).map(|it| it.given());
        let fits = |&other: &u32| ruleset.language().is_some() || given(other) == given(day.get());
        self.enter(&answer(ruleset, (day.get() + 1..).find(fits).expect("a miss")));
    }

    pub fn give_up(&mut self) {
        self.in_game(numble::Event::GiveUp, lingo::Event::GiveUp);
    }

    fn take_offer(&mut self) {
        self.in_game(numble::Event::TakeOffer, lingo::Event::TakeOffer);
    }

    fn open_on(&mut self, time: &str, ruleset: Ruleset) {
        self.set_clock(time);
        self.send(Event::OpenDaily(ruleset));
    }
}

fn answer(ruleset: Ruleset, day: u32) -> String {
    let game = PuzzleNumber::new(day).and_then(|day| Game::daily(ruleset, day));
    game.expect("a daily").answers().remove(0)
}

/// A device for each daily that has guesses, with a streak of two and Christmas's board on screen.
fn on_a_streak() -> impl Iterator<Item = (Ruleset, Device)> {
    Ruleset::dailies().filter(|it| it.rows() > 0).map(|ruleset| {
        let mut device = Device::new("2026-12-23 09:00", Route::Home);
        ruleset.language().into_iter().for_each(|language| device.choose_words(language));
        for time in ["2026-12-23 09:00", "2026-12-24 09:00"] {
            device.open_on(time, ruleset);
            device.solve();
        }
        device.open_on("2026-12-25 23:59", ruleset);
        (ruleset, device)
    })
}

#[test]
fn yesterday_s_open_board_holds_the_streak_up_and_adds_to_no_best() {
    for (ruleset, mut device) in on_a_streak() {
        device.miss();
        device.set_clock("2026-12-26 09:00");
        device.restart();
        let about = device.about();
        assert_eq!(
            (about.is_yesterdays, about.can_give_up, device.streaks()),
            (true, true, (2, 2)),
            "{ruleset}"
        );

        device.take_offer();
        assert!(!device.about().is_yesterdays);
        device.miss();
        assert!(device.about().can_give_up);
        device.solve();
        assert_eq!(
            (device.streaks(), device.about().hangs_on_yesterday),
            ((3, 2), true),
            "{ruleset}"
        );
        assert_eq!(device.about().offer.map(|offer| offer.day.get()), Some(359));
        let on_home = device.go_home().today.into_iter().find(|it| it.ruleset == ruleset);
        assert!(on_home.is_none_or(|status| status.streak() == 3));

        device.open_on("2026-12-27 09:00", ruleset);
        assert_eq!(device.streaks(), (1, 2), "{ruleset}");
    }
}

#[test]
fn yesterday_s_board_can_be_won_or_given_up() {
    for wins in [true, false] {
        for (ruleset, mut device) in on_a_streak() {
            device.miss();
            device.open_on("2026-12-26 09:00", ruleset);
            device.solve();
            device.take_offer();
            if wins {
                device.solve()
            } else {
                device.give_up()
            }
            let expected = if wins { (4, 4) } else { (1, 2) };
            assert_eq!(
                (device.streaks(), device.about().hangs_on_yesterday),
                (expected, false),
                "{ruleset}"
            );
        }
    }
}

#[test]
fn half_a_row_keeps_the_day_through_erasing_it_and_a_reload() {
    for (ruleset, mut device) in on_a_streak() {
        device.in_game(numble::Event::Key(Key::Symbol('1')), lingo::Event::Typing("a".into()));
        device.set_clock("2026-12-26 00:01");
        device.press(numble::Event::Key(Key::Backspace));
        device.restart();
        assert_eq!((device.puzzle().get(), device.streaks()), (359, (2, 2)), "{ruleset}");
        device.solve();
        assert_eq!(device.streaks(), (3, 3), "{ruleset}");
    }
}

#[test]
fn a_board_that_was_left_for_days_opens_as_today_s_of_its_kind() {
    for (ruleset, mut device) in on_a_streak() {
        device.miss();
        device.set_clock("2026-12-29 09:00");
        device.restart();
        assert_eq!(
            (device.about().puzzle.ruleset, device.puzzle().get(), device.rows_shown()),
            (ruleset, 363, 0)
        );
    }

    let mut device = Device::new(CHRISTMAS, Route::Numble);
    device.press(numble::Event::OpenDay(Variant::Pro, PuzzleNumber::new(7).unwrap()));
    device.miss();
    for (time, day, source) in
        [("2026-12-26 00:01", 7, Source::Archive), ("2026-12-29 09:00", 363, Source::Daily)]
    {
        device.set_clock(time);
        device.restart();
        assert_eq!(
            (device.game().variant, device.puzzle().get(), device.source()),
            (Variant::Pro, day, source)
        );
    }
}

fn exchange(a: &mut Device, b: &mut Device) {
    b.import(&a.export());
    a.import(&b.export());
}

/// Its ids are its own.
fn later_device() -> Device {
    let mut device = Device::new("2026-12-25 10:07", Route::Home);
    device.restart();
    device
}

#[test]
fn of_two_finishes_the_earlier_is_on_both_devices_and_so_is_an_open_board() {
    for ruleset in Ruleset::dailies().filter(|it| it.rows() > 0) {
        let (mut early, mut late) = (Device::new(CHRISTMAS, Route::Home), later_device());
        [&mut early, &mut late].into_iter().for_each(|it| it.send(Event::OpenDaily(ruleset)));
        early.miss();
        exchange(&mut early, &mut late);
        assert_eq!(late.rows_shown(), 1, "{ruleset}");
        early.give_up();
        late.solve();
        exchange(&mut early, &mut late);
        for device in [&early, &late] {
            let statistics = &device.about().statistics;
            assert_eq!(
                (device.rows_shown(), statistics.played, statistics.wins),
                (1, 1, 0),
                "{ruleset}"
            );
        }
    }
}

#[test]
fn a_grid_that_was_lost_or_given_up_first_is_lost_on_every_device() {
    let endings: [fn(&mut Device); 2] = [
        |device| {
            device.tap(Cell::Bomb);
            device.wait(500);
            device.bubble(bubble::Event::Leave);
        },
        |device| device.bubble(bubble::Event::Leave),
    ];
    for end in endings {
        let (mut early, mut late) = (Device::new(CHRISTMAS, Route::Bubble), later_device());
        early.begin(bubble::Event::Daily);
        late.clear_daily_grid();
        late.bubble(bubble::Event::Leave);
        end(&mut early);
        exchange(&mut early, &mut late);
        for device in [&mut early, &mut late] {
            assert_eq!(
                (device.grid_score(), device.menu().levels[Level::Hard as usize].best),
                (Some(Score::Lost), None)
            );
            assert_eq!(device.go_home().today[1].streak(), 0);
        }
    }
}

#[test]
fn a_paused_grid_is_yesterday_s_after_midnight_and_gives_way_to_another_device_s_finish() {
    let mut device = Device::new("2026-12-24 09:00", Route::Home);
    device.clear_daily_grid();
    device.open_on("2026-12-25 23:59", Ruleset::DAILY_GRID);
    device.begin(bubble::Event::Daily);
    device.send(Event::Away);
    device.set_clock("2026-12-26 00:05");
    assert_eq!(device.go_home().today[1].streak(), 1);
    device.send(Event::Open(Route::Bubble));
    assert_eq!(device.grid().daily, Some(bubble::Daily::Yesterdays));

    let mut other = later_device();
    other.clear_daily_grid();
    device.import(&other.export());
    device.bubble(bubble::Event::Resume);
    assert_eq!((device.menu().daily.as_ref().unwrap().streak(), device.results_logged()), (2, 2));
}

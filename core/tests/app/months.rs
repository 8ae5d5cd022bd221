//! Months of random days. The board, the streak and the countdown always agree with a simple model.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDateTime, TimeDelta};
use mikla_core::{
    app::{self, Route, numble::Event},
    numble::{Key, PuzzleNumber, Variant},
    puzzle::Source,
    save::Save,
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

use crate::device::Device;

/// A day is its puzzle's number.
#[derive(Debug, Default)]
struct Model {
    today: u32,
    shown: u32,
    half_typed: BTreeSet<u32>,
    /// A day is here once anything has been typed on it.
    guesses: BTreeMap<u32, usize>,
    finished: BTreeMap<u32, Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Finish {
    Won,
    Lost,
    /// After its own day and the next.
    TooLate,
}

impl Model {
    fn show(&mut self, day: u32) {
        self.shown = day;
    }

    fn is_begun(&self, day: u32) -> bool {
        self.guesses.contains_key(&day)
    }

    fn is_open(&self, day: u32) -> bool {
        self.is_begun(day) && !self.finished.contains_key(&day) && day + 1 >= self.today
    }

    fn streak(&self) -> u32 {
        let is_pending = |day: &u32| {
            !self.finished.contains_key(day) && (*day == self.today || self.is_open(*day))
        };
        let days = (1..=self.today).rev().filter(|day| !is_pending(day));
        days.take_while(|day| self.finished.get(day) == Some(&Finish::Won)).count() as u32
    }
}

struct Player {
    device: Device,
    model: Model,
    time: NaiveDateTime,
}

fn puzzle(day: u32) -> PuzzleNumber {
    PuzzleNumber::new(day).expect("a puzzle")
}

impl Player {
    fn pass(&mut self, minutes: u32) {
        self.time += TimeDelta::minutes(minutes.into());
        self.model.today = PuzzleNumber::on(self.time.date()).expect("a puzzle").get();
        self.device.set_clock(&self.time.format("%F %R").to_string());
    }

    /// With the board on screen.
    fn wait(&mut self, minutes: u32) {
        self.pass(minutes);
        if !self.model.is_begun(self.model.shown) {
            self.model.show(self.model.today);
        }
    }

    fn guess(&mut self, wins: bool) {
        let Model { shown, today, .. } = self.model;
        if self.model.finished.contains_key(&shown) {
            return;
        }
        let (answer, row) = (puzzle(shown).answer(), *self.model.guesses.entry(shown).or_default());
        let later = (shown + 1..).map(|day| puzzle(day).answer());
        let miss = later.filter(|other| other.shape() == answer.shape()).nth(row).expect("a miss");
        self.device.guess(&if wins { answer } else { miss }.to_string());
        self.model.guesses.insert(shown, row + 1);
        let finish = if wins { Finish::Won } else { Finish::Lost };
        if wins || row == 5 {
            self.model
                .finished
                .insert(shown, if shown + 1 < today { Finish::TooLate } else { finish });
        }
    }

    fn toggle_half_typed(&mut self) {
        let shown = self.model.shown;
        let is_half_typed = self.model.half_typed.contains(&shown);
        if !self.model.finished.contains_key(&shown) {
            self.device.press(if is_half_typed {
                Event::Key(Key::Backspace)
            } else {
                Event::Key(Key::Symbol('1'))
            });
            if !self.model.half_typed.remove(&shown) {
                self.model.half_typed.insert(shown);
            }
            self.model.guesses.entry(shown).or_default();
            self.wait(0);
        }
    }

    fn come_back_by_home(&mut self, minutes: u32) {
        self.device.send(app::Event::Open(Route::Home));
        self.pass(minutes);
        let card = self.device.go_home().today.remove(0);
        self.device.send(app::Event::Open(Route::Numble));
        self.model.show(self.model.today);
        assert_eq!((card.today.get(), card.streak()), (self.model.today, self.model.streak()));
    }

    fn come_back_from_practice(&mut self, minutes: u32, way_in: app::Event) {
        self.device.press(Event::Play(Variant::Easy));
        self.pass(minutes);
        self.device.send(way_in);
        self.model.shown = self.model.today;
    }

    fn relaunch(&mut self, minutes: u32, is_bookmark: bool) {
        let mut save = Save::read(self.device.save.clone()).expect("a save");
        self.pass(minutes);
        if is_bookmark {
            save.start_at(Route::Numble);
        }
        self.device.save = serde_json::json!(save);
        self.device.restart();
        if is_bookmark || !self.model.is_open(self.model.shown) {
            self.model.show(self.model.today);
        }
    }

    fn take_offer(&mut self) {
        let Model { shown, today, .. } = self.model;
        let offered = Some(today).filter(|_| shown != today);
        let offered = offered.or(Some(today - 1).filter(|&day| self.model.is_open(day)));
        assert_eq!(self.device.about().offer.map(|offer| offer.day.get()), offered);
        if let Some(day) = offered {
            self.device.press(Event::OpenDay(Variant::Classic, puzzle(day)));
            self.model.show(day);
        }
    }

    /// The puzzle, its guesses, whether a row is begun, the streak, and the minutes to the next.
    fn seen_and_expected(&self) -> [(u32, usize, bool, Option<u32>, i64); 2] {
        let (device, model) = (&self.device, &self.model);
        let is_daily = match model.finished.get(&model.shown) {
            Some(&finish) => finish != Finish::TooLate,
            None => model.shown + 1 >= model.today,
        };

        let minutes_to = |unix_ms: i64| (unix_ms - device.now.unix_ms).max(0) / 60_000;
        let seen = (
            device.puzzle().get(),
            device.marked_rows(),
            device.board().cursor == Some(1),
            (device.source() == Source::Daily).then(|| device.streaks().0),
            minutes_to(device.about().next_daily_unix_ms),
        );
        let expected = (
            model.shown,
            model.guesses.get(&model.shown).copied().unwrap_or(0),
            model.half_typed.contains(&model.shown),
            is_daily.then(|| model.streak()),
            minutes_to(device.now.midnight_unix_ms),
        );
        [seen, expected]
    }
}

#[test]
fn the_board_the_streak_and_the_countdown_agree_with_the_model() {
    let mut longest_streak = 0;
    for seed in 0..12 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |limit: u32| rng.next_u32() % limit;
        let mut player = Player {
            device: Device::new("2026-12-25 09:00", Route::Numble),
            model: Model { today: 359, shown: 359, ..Model::default() },
            time: "2026-12-25T09:00:00".parse().unwrap(),
        };
        while player.model.today < 359 + 120 {
            let minutes = if below(25) == 0 { below(5 * 1_440) } else { below(600) };
            let action = below(16);
            match action {
                0..=5 => {
                    if player.model.half_typed.contains(&player.model.shown) {
                        player.toggle_half_typed();
                    }
                    (0..=below(2)).for_each(|_| player.guess(action < 3));
                }
                6 => player.toggle_half_typed(),
                7..=9 => player.wait(minutes),
                10 => player.come_back_by_home(minutes),
                11 => player.come_back_from_practice(
                    minutes,
                    app::Event::Numble(Event::Play(Variant::Classic)),
                ),
                12 => player
                    .come_back_from_practice(minutes, app::Event::Link("mikla://numble".into())),
                13 => player.relaunch(minutes, below(2) == 0),
                _ => player.take_offer(),
            }
            let [seen, expected] = player.seen_and_expected();
            assert_eq!(seen, expected, "seed {seed}, action {action} at {}", player.time);
            longest_streak = longest_streak.max(player.model.streak());
        }
    }
    assert!(longest_streak >= 7, "{longest_streak}");
}

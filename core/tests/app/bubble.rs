use mikla_core::{
    app::{self, Route, Screen, bubble::*},
    bubble::{Cell, Level, Loss, Rank},
    puzzle::Score,
};

use crate::{device::Device, numble::CHRISTMAS};

pub const COUNTDOWN_MS: u64 = 1_800;

impl Device {
    pub fn bubble(&mut self, event: Event) {
        self.send(app::Event::Bubble(event));
    }

    pub fn begin(&mut self, event: Event) {
        self.bubble(event);
        self.wait(COUNTDOWN_MS);
    }

    pub fn grid(&self) -> &Grid {
        match &self.view.screen {
            Screen::Bubble(View::Grid(grid)) => grid,
            other => panic!("no grid: {other:?}"),
        }
    }

    pub fn menu(&self) -> &Menu {
        match &self.view.screen {
            Screen::Bubble(View::Menu(menu)) => menu,
            other => panic!("no menu: {other:?}"),
        }
    }

    pub fn grid_score(&self) -> Option<Score> {
        self.menu().daily.as_ref()?.score
    }

    pub fn scorecard(&self) -> &Scorecard {
        match &self.grid().stage {
            Stage::Over(scorecard) => scorecard,
            other => panic!("no scorecard: {other:?}"),
        }
    }

    fn cell_of(&self, wanted: Cell) -> usize {
        self.grid().cells.iter().position(|&cell| cell == wanted).expect("it is on the grid")
    }

    pub fn tap(&mut self, wanted: Cell) {
        self.bubble(Event::Tap { cell: self.cell_of(wanted) });
    }

    /// Pops what is left, and waits for the scorecard to take taps.
    pub fn pop_all(&mut self, ms_each: u64) {
        for number in self.grid().next_number..=self.grid().level.numbers() {
            self.wait(ms_each);
            self.tap(Cell::Number(number));
        }
        self.wait(500);
    }

    pub fn best_ms(&mut self, level: Level) -> Option<u32> {
        self.restart();
        self.bubble(Event::Leave);
        self.menu().levels[level as usize].best.map(|score| score.time_ms)
    }
}

fn playing(level: Level) -> Device {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.begin(Event::Start(level));
    device
}

#[test]
fn the_grid_and_the_clock_start_together_however_late_the_tick() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.bubble(Event::Start(Level::Easy));
    device.wait(COUNTDOWN_MS - 1);
    assert_eq!(device.cues, [3, 2, 1].map(|count| Cue::Count(count).into()));
    device.now = device.now.later_by(201);
    device.bubble(Event::Tap { cell: 0 });
    assert!(device.grid().cells.is_empty());
    device.send(app::Event::Tick);
    assert_eq!(device.grid().cells.len(), 9);
    assert_eq!(device.grid().stage, Stage::Running { deadline_ms: 32_000, hurry: false });
}

#[test]
fn only_a_faster_win_is_a_new_best() {
    let mut device = playing(Level::Easy);
    for (ms_each, is_new_best) in [(1_000, true), (1_100, false), (1_000, false), (900, true)] {
        device.pop_all(ms_each);
        assert_eq!(device.scorecard().is_new_best, is_new_best);
        device.begin(Event::Start(Level::Easy));
    }
    assert_eq!(device.best_ms(Level::Easy), Some(8_100));
    assert_eq!(device.menu().levels[1].recent.len(), 4);
}

#[test]
fn the_last_ten_seconds_are_called_and_then_the_time_is_up() {
    let mut device = playing(Level::ChildsPlay);
    device.cues.clear();
    device.wait(15_000);
    let calls = (1..=10).rev().map(|seconds_left| Cue::Hurry { seconds_left });
    let expected: Vec<app::Cue> = calls.chain([Cue::Lost(Loss::TimeUp)]).map(Into::into).collect();
    assert_eq!(device.cues, expected);
    assert_eq!(device.scorecard().rank, Rank::Noob);
}

#[test]
fn a_tap_after_the_deadline_does_not_count_although_no_tick_came() {
    let mut device = playing(Level::ChildsPlay);
    (1..=3).for_each(|number| device.tap(Cell::Number(number)));
    device.now = device.now.later_by(15_000);
    device.tap(Cell::Number(4));
    assert_eq!(device.scorecard().outcome, Err(Loss::TimeUp));
}

#[test]
fn leaving_the_window_stops_the_clock_hides_the_grid_and_sets_no_record() {
    let mut device = playing(Level::Hard);
    let first = device.cell_of(Cell::Number(1));
    device.wait(30_000);
    device.send(app::Event::Away);
    device.wait(60_000);
    device.bubble(Event::Tap { cell: first });
    assert_eq!(device.grid().stage, Stage::Paused { left_ms: 30_000 });
    assert_eq!((device.grid().cells.len(), device.grid().next_number), (0, 1));
    device.bubble(Event::Resume);
    device.pop_all(100);
    assert_eq!(device.scorecard().outcome.unwrap().time_ms, 32_000);
    assert!(!device.scorecard().is_new_best);
    assert_eq!(device.best_ms(Level::Hard), None);
}

#[test]
fn the_scorecard_ignores_taps_for_half_a_second() {
    let mut device = playing(Level::Medium);
    device.tap(Cell::Bomb);
    device.wait(499);
    device.bubble(Event::Start(Level::Medium));
    assert!(device.scorecard().guarded);
    device.wait(1);
    assert!(!device.scorecard().guarded);
    device.bubble(Event::Start(Level::Medium));
    assert_eq!(device.grid().stage, Stage::Countdown(3));
}

#[test]
fn a_round_that_is_given_up_sets_no_record_and_harms_none() {
    let mut device = playing(Level::Easy);
    device.pop_all(1_000);
    device.begin(Event::Start(Level::Easy));
    (1..=8).for_each(|number| device.tap(Cell::Number(number)));
    assert_eq!((device.best_ms(Level::Easy), device.results_logged()), (Some(9_000), 1));
}

#[test]
fn the_daily_grid_is_the_same_for_everyone_and_spent_once_shown() {
    let mut other = playing(Level::Easy);
    other.bubble(Event::Leave);
    other.begin(Event::Daily);

    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.bubble(Event::Daily);
    device.send(app::Event::Away);
    assert_eq!(
        (device.grid_score(), device.menu().is_daily_spent),
        (None, false),
        "the countdown shows nothing"
    );
    device.begin(Event::Daily);
    assert_eq!((device.grid().level, &device.grid().cells), (Level::Hard, &other.grid().cells));

    device.restart();
    device.bubble(Event::Leave);
    device.begin(Event::Daily);
    assert_eq!((device.grid_score(), device.menu().is_daily_spent), (Some(Score::Lost), true));
    device.set_clock("2026-12-26 00:00");
    device.begin(Event::Daily);
    assert_ne!(device.grid().cells, other.grid().cells);
    device.bubble(Event::Leave);
    device.set_clock(CHRISTMAS);
    device.restart();
    assert_eq!((device.grid_score(), device.menu().is_daily_spent), (Some(Score::Lost), true));
}

#[test]
fn a_result_is_shared_without_its_grid() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.begin(Event::Daily);
    device.pop_all(1_001);
    device.restart();
    assert_eq!(device.grid_score(), Some(Score::Time { ms: 20_020 }));
    device.bubble(Event::Daily);
    device.bubble(Event::Share);
    let won = "Number Bubble 2026-12-25\n🔵🔵🔵🔵🔵🔵🔵🔵🔵🔵\n20.02 s · 70/100 · Clutch";
    assert_eq!(device.clipboard.as_deref(), Some(won));

    device.begin(Event::Start(Level::Medium));
    (1..=4).for_each(|number| device.tap(Cell::Number(number)));
    device.tap(Cell::Bomb);
    device.wait(500);
    device.bubble(Event::Share);
    let lost = "Number Bubble Medium\n🔵🔵🔵💣⚪⚪⚪⚪⚪⚪\n4/13 · Noob";
    assert_eq!(device.clipboard.as_deref(), Some(lost));
}

#[test]
fn an_early_tick_counts_nothing_twice() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.bubble(Event::Start(Level::Easy));
    device.send(app::Event::Tick);
    assert_eq!(device.cues, [Cue::Count(3).into()]);
    device.wait(COUNTDOWN_MS + 19_999);
    assert!(matches!(device.grid().stage, Stage::Running { hurry: false, .. }));
    device.wait(1);
    device.send(app::Event::Tick);
    assert!(matches!(device.grid().stage, Stage::Running { hurry: true, .. }));
    assert_eq!(device.cues[3..], [Cue::Go, Cue::Hurry { seconds_left: 10 }].map(Into::into));
}

#[test]
fn the_scorecard_keeps_the_time_that_was_left() {
    let mut device = playing(Level::Easy);
    device.pop_all(1_000);
    assert_eq!(device.scorecard().left_ms, 21_000);
}

#[test]
fn opening_the_game_that_is_on_screen_keeps_its_round() {
    let mut device = playing(Level::Easy);
    device.send(app::Event::Open(Route::Bubble));
    assert!(matches!(device.grid().stage, Stage::Running { .. }));
}

#[test]
fn a_daily_grid_that_was_played_on_another_device_is_spent_here() {
    let mut other = Device::new("2026-12-25 08:00", Route::Bubble);
    other.begin(Event::Daily);
    other.pop_all(100);
    let file = other.export();
    let won = Some(Score::Time { ms: 2_000 });
    for (time, daily) in [(CHRISTMAS, won), ("2026-12-26 09:00", None)] {
        let mut device = Device::new(time, Route::Bubble);
        assert_eq!(device.import(&file).bubble, 1);
        assert_eq!(device.grid_score(), daily);
    }
}

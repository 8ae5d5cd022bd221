//! Number Bubble's training, and races against a ghost.

use mikla_core::{
    app::{self, Route, Screen, bubble::*},
    bubble::{Drill, Level, Order, Timing},
    puzzle::Score,
};

use crate::{device::Device, numble::CHRISTMAS};

pub const DRILL: Drill = Drill {
    side: 3,
    order: Order::Alternating,
    has_dot: true,
    keeps_popped: false,
    reshuffles: true,
};

impl Device {
    pub fn training(&self) -> &Training {
        match &self.view.screen {
            Screen::Bubble(View::Training(training)) => training,
            other => panic!("no training: {other:?}"),
        }
    }

    /// False once the grid is cleared.
    pub fn tap_in_training(&mut self, is_right: bool) -> bool {
        let TrainingStage::Running { faces, next, .. } = &self.training().stage else {
            return false;
        };
        let cell =
            faces.iter().position(|face| face.is_some_and(|face| (face == *next) == is_right));
        self.bubble(Event::Tap { cell: cell.expect("such a bubble") });
        true
    }

    /// Each grid takes a second longer than the one before, and has one wrong tap.
    fn train(&mut self, first_ms: u64) {
        for grid in 0..5 {
            self.bubble(Event::NextGrid);
            self.wait(first_ms + grid * 1_000);
            self.tap_in_training(false);
            while self.tap_in_training(true) {}
        }
    }
}

#[test]
fn a_session_reports_its_grids_and_joins_the_chart_of_its_drill_on_any_device() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.bubble(Event::Train(Some(DRILL)));
    device.train(7_000);
    let times = Vec::from_iter(device.training().grids.iter().map(|grid| grid.time_ms));
    assert_eq!(times, [7_000, 8_000, 9_000, 10_000, 11_000]);
    device.set_clock("2027-01-08 09:00");
    device.train(4_000);

    let mut other = Device::new("2027-01-08 10:00", Route::Bubble);
    other.import(&device.export());
    other.bubble(Event::Train(None));
    let session = |date: &str, time_ms| (date.parse().unwrap(), Timing { time_ms, errors: 5 });
    assert_eq!(other.training().drill, DRILL);
    assert_eq!(
        other.training().sessions,
        [session("2026-12-25", 9_000), session("2027-01-08", 6_000)]
    );
    other.bubble(Event::Train(Some(Drill { side: 4, ..DRILL })));
    assert_eq!(other.training().sessions, []);
}

#[test]
fn a_pause_hides_the_grid_and_stops_its_time() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    [Event::Train(Some(DRILL)), Event::NextGrid].into_iter().for_each(|event| device.bubble(event));
    device.wait(3_000);
    device.bubble(Event::Pause);
    device.wait(600_000);
    assert_eq!(device.training().stage, TrainingStage::Paused);
    device.bubble(Event::Resume);
    while device.tap_in_training(true) {}
    assert_eq!(device.training().grids, [Timing { time_ms: 3_000, errors: 0 }]);
}

#[test]
fn a_ghost_has_the_same_grid_and_moves_by_itself_and_a_race_sets_no_record() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.begin(Event::Start(Level::Easy));
    let cells = device.grid().cells.clone();
    device.pop_all(1_000);
    device.bubble(Event::Challenge);
    let link = device.clipboard.clone().unwrap().rsplit(' ').next().unwrap().to_owned();
    let mut friend = Device::new(CHRISTMAS, Route::Home);
    friend.send(app::Event::Link(link));

    for (device, best_of, best_ms) in
        [(&mut device, Some(Level::Easy), Some(9_000)), (&mut friend, None, None)]
    {
        device.begin(Event::Race(best_of));
        device.wait(2_000);
        let race = Race {
            level: Level::Easy,
            is_own: best_of.is_some(),
            score: Score::Time { ms: 9_000 },
            popped: 2,
        };
        assert_eq!((&device.grid().cells, device.grid().race), (&cells, Some(race)));
        device.pop_all(100);
        assert!(device.scorecard().outcome.is_ok() && !device.scorecard().is_new_best);
        assert_eq!(device.best_ms(Level::Easy), best_ms);
    }
    assert!(device.log.contains(r#""ghost_ms":9000"#));
}

#[test]
fn a_paused_race_has_no_winner() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.begin(Event::Start(Level::Easy));
    device.pop_all(1_000);
    for (events, behind_ms) in [(&[][..], Some(-8_100)), (&[Event::Pause, Event::Resume], None)] {
        device.begin(Event::Race(Some(Level::Easy)));
        events.iter().for_each(|&event| device.bubble(event));
        device.pop_all(100);
        assert_eq!(device.grid().race.unwrap().behind_ms(device.scorecard()), behind_ms);
    }
}

#[test]
fn no_link_gives_away_the_daily_grid() {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    for event in [Event::Daily, Event::Race(Some(Level::Hard))] {
        device.begin(event);
        device.pop_all(1_000);
        device.bubble(Event::Challenge);
        assert_eq!(
            (device.scorecard().offers_challenge, &device.clipboard),
            (false, &Some(String::new()))
        );
    }
}

use mikla_core::{
    app::{self, PuzzleView, Route, Screen, Setting, numble::*},
    numble::{BoardView, Edit, Key, PuzzleNumber, Refusal},
    puzzle::{Score, Source},
};

use crate::device::Device;

/// Numble 359, whose answer is `21*6=126`.
pub const CHRISTMAS: &str = "2026-12-25 09:00";
pub const MISSES: [&str; 6] =
    ["99+1=100", "98+2=100", "97+3=100", "96+4=100", "95+5=100", "94+6=100"];

impl Device {
    pub fn numble(&self) -> &View {
        match &self.view.screen {
            Screen::Numble(view) => view,
            other => panic!("not Numble: {other:?}"),
        }
    }

    pub fn game(&self) -> &GameView {
        self.numble().game.as_ref().expect("a game")
    }

    pub fn board(&self) -> &BoardView {
        &self.game().board
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game().ending.clone()
    }

    /// Of the Numble or the word on screen.
    pub fn about(&self) -> &PuzzleView {
        match &self.view.screen {
            Screen::Lingo(_) => &self.word().about,
            _ => self.numble().stage.puzzle().expect("a puzzle"),
        }
    }

    pub fn source(&self) -> Source {
        self.about().puzzle.source()
    }

    pub fn puzzle(&self) -> PuzzleNumber {
        self.about().puzzle.day().expect("a numbered puzzle")
    }

    pub fn press(&mut self, event: Event) {
        self.send(app::Event::Numble(event));
    }

    pub fn type_keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.press(Event::Key(Key::Symbol(key))));
    }

    pub fn guess(&mut self, keys: &str) {
        self.type_keys(keys);
        self.press(Event::Key(Key::Enter));
    }

    pub fn win(&mut self) {
        self.guess(&self.puzzle().answer().to_string());
    }

    pub fn win_on(&mut self, time: &str) {
        self.set_clock(time);
        self.restart();
        self.win();
    }

    pub fn row(&self, index: usize) -> String {
        self.board().grids[0].rows[index].iter().map(|tile| tile.symbol.unwrap_or('_')).collect()
    }

    pub fn marked_rows(&self) -> usize {
        self.board().grids[0].rows.iter().filter(|row| row[0].mark.is_some()).count()
    }

    pub fn streaks(&self) -> (u32, u32) {
        let statistics = &self.about().statistics;
        (statistics.current_streak, statistics.best_streak)
    }

    #[track_caller]
    fn assert_cued(&self, cue: Cue) {
        assert_eq!(self.cues.last(), Some(&cue.into()));
    }
}

pub fn christmas() -> Device {
    Device::new(CHRISTMAS, Route::Numble)
}

#[test]
fn the_cursor_skips_the_equals_sign_and_stops_at_the_end() {
    let mut device = christmas();
    assert_eq!(device.row(0), "____=___");
    device.type_keys("2 1x6=");
    device.assert_cued(Cue::Edited(Edit::Typed('6')));
    assert_eq!((device.row(0), device.board().cursor), ("21*6=___".into(), Some(5)));
    device.type_keys("12345");
    assert_eq!((device.row(0), device.board().cursor), ("21*6=123".into(), None));
    (0..4).for_each(|_| device.press(Event::Key(Key::Backspace)));
    assert_eq!(device.row(0), "21*_=___");
    device.type_keys("=");
    device.assert_cued(Cue::Edited(Edit::EqualsBelongs { tile: 5 }));
}

#[test]
fn every_way_of_writing_an_operator_is_understood() {
    let mut device = christmas();
    device.type_keys("x×÷:−Xa");
    assert_eq!(device.row(0), "**//=-*_");
}

#[test]
fn a_refusal_costs_no_row_and_keeps_what_was_typed() {
    for (keys, row, refusal) in [
        ("", "____=___", Refusal::Incomplete),
        ("12+315", "12+3=15_", Refusal::Incomplete),
        ("25/0125", "25/0=125", Refusal::Division),
        ("21*6127", "21*6=127", Refusal::Untrue),
    ] {
        let mut device = christmas();
        device.guess(keys);
        device.assert_cued(Cue::Refused(refusal));
        assert_eq!((device.row(0), device.board().active_row), (row.into(), Some(0)));
    }
}

#[test]
fn a_double_enter_uses_one_row_and_makes_no_complaint() {
    let mut device = christmas();
    MISSES[..5].iter().for_each(|miss| device.guess(miss));
    device.wait(50);
    device.press(Event::Key(Key::Enter));
    assert_eq!(device.board().active_row, Some(5));
    assert!(matches!(device.cues.last(), Some(app::Cue::Numble(Cue::Marked { row: 4, .. }))));
}

#[test]
fn no_view_holds_the_answer_until_the_game_ends() {
    let mut device = christmas();
    for miss in MISSES {
        assert!(!serde_json::to_string(&device.view).unwrap().contains("21*6"));
        device.guess(miss);
    }
    let ending = device.ending().unwrap();
    assert_eq!((ending.score, ending.answers[0].to_string()), (Score::Lost, "21*6=126".into()));
    device.guess("21*6=126");
    assert_eq!((device.about().statistics.played, device.results_logged()), (1, 1));
}

#[test]
fn hard_mode_holds_after_a_restart_with_the_setting_off() {
    let mut device = christmas();
    device.send(app::Event::Set(Setting::HardMode(true)));
    device.guess("20*6=120");
    device.send(app::Event::Set(Setting::HardMode(false)));
    device.restart();
    device.guess(MISSES[0]);
    device.assert_cued(Cue::Refused(
        mikla_core::guessing::UnusedClue::MustKeep { symbol: '2', tile: 1 }.into(),
    ));
    assert!(device.game().hard);
}

#[test]
fn a_result_can_be_shared_again_and_again_or_copied_by_hand() {
    let mut device = christmas();
    device.press(Event::Share);
    assert_eq!(device.clipboard.as_deref(), Some(""));
    device.win();
    device.restart();
    device.press(Event::Share);
    let text = "Numble 359 1/6\n\n🟩🟩🟩🟩🟩🟩🟩🟩";
    assert_eq!(device.clipboard.take().as_deref(), Some(text));
    assert_eq!(device.cues.pop(), Some(app::Cue::Copied));
    device.press(Event::Share);
    assert_eq!(device.cues.pop(), Some(app::Cue::CopyByHand(text.into())));
}

#[test]
fn a_hidden_board_takes_no_keys() {
    let mut device = Device::new(CHRISTMAS, Route::Home);
    device.type_keys("12");
    device.send(app::Event::Open(Route::Numble));
    assert_eq!(device.row(0), "____=___");
}

#[test]
fn rows_stay_with_their_own_puzzle_over_midnight() {
    let mut device = Device::new("2026-12-25 23:58", Route::Numble);
    MISSES[..2].iter().for_each(|miss| device.guess(miss));
    device.set_clock("2026-12-26 00:05");
    device.restart();
    assert_eq!((device.puzzle().get(), device.marked_rows()), (359, 2));
    assert!(device.about().offer.unwrap().is_todays);

    device.press(Event::TakeOffer);
    assert_eq!((device.puzzle().get(), device.marked_rows()), (360, 0));
    assert!(device.board().grids[0].keys.is_empty());
    device.win();
    device.press(Event::TakeOffer);
    assert_eq!((device.puzzle().get(), device.marked_rows()), (359, 2));
    device.win();
    assert_eq!(device.streaks(), (2, 2));
}

#[test]
fn a_half_typed_row_outlasts_midnight() {
    let mut device = Device::new("2026-12-25 23:59", Route::Numble);
    device.type_keys("12");
    device.set_clock("2026-12-26 00:00");
    assert_eq!((device.puzzle().get(), device.row(0)), (359, "12__=___".into()));
    assert!(device.about().offer.is_some_and(|offer| offer.is_todays));
}

#[test]
fn an_untouched_board_changes_at_midnight() {
    let mut device = Device::new("2026-12-25 23:59", Route::Numble);
    device.wait(59_000);
    assert_eq!(device.view.tick_at_ms, 60_000);
    device.set_clock("2026-12-26 00:00");
    assert_eq!((device.puzzle().get(), device.board().cursor), (360, Some(0)));
    assert_eq!(device.about().offer, None);
}

#[test]
fn a_board_is_a_daily_until_the_end_of_the_next_day() {
    for (time, mode, played) in
        [("2026-12-26 23:59", Source::Daily, 1), ("2026-12-27 00:00", Source::Archive, 0)]
    {
        let mut device = christmas();
        device.guess(MISSES[0]);
        device.set_clock(time);
        assert_eq!(device.source(), mode);
        device.win();
        assert_eq!(device.ending().unwrap().score, Score::Guesses(2));
        assert_eq!(device.source(), mode);
        device.press(Event::TakeOffer);
        assert_eq!(device.about().statistics.played, played);
    }
}

#[test]
fn the_streak_stands_while_yesterday_s_board_can_still_be_won() {
    let mut device = Device::new("2026-12-24 09:00", Route::Numble);
    device.win();
    device.set_clock("2026-12-25 23:58");
    device.press(Event::TakeOffer);
    device.guess(MISSES[0]);
    device.set_clock("2026-12-26 00:05");
    assert_eq!(device.streaks(), (1, 1));
    device.set_clock("2026-12-27 00:05");
    device.press(Event::TakeOffer);
    assert_eq!(device.streaks(), (0, 1));
}

#[test]
fn a_streak_counts_dates_not_hours() {
    let mut device = Device::new("2026-12-21 00:01", Route::Numble);
    device.win();
    device.win_on("2026-12-22 23:59");
    assert_eq!(device.streaks(), (2, 2));
    device.win_on("2026-12-24 12:00");
    assert_eq!(device.streaks(), (1, 2));
}

#[test]
fn setting_the_clock_back_replays_nothing_and_keeps_the_streak() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    device.win();
    device.win_on("2026-12-26 09:00");
    device.set_clock(CHRISTMAS);
    device.relaunch();
    device.win();
    assert_eq!(device.board().active_row, None, "even before the history is read");
    device.send(app::Event::Painted);
    assert_eq!((device.marked_rows(), device.streaks()), (2, (2, 2)));
    device.win_on("2026-12-27 09:00");
    assert_eq!((device.streaks(), device.results_logged()), ((3, 3), 3));
}

#[test]
fn a_date_before_the_first_puzzle_has_no_board() {
    let mut device = Device::new("2025-12-31 12:00", Route::Numble);
    device.guess("1+1=2");
    assert_eq!(device.numble().stage, Stage::WrongClock);
    device.set_clock("2026-01-01 00:00");
    assert_eq!(device.puzzle().get(), 1);
}

#[test]
fn what_is_typed_shows_in_the_active_row_alone() {
    let mut device = christmas();
    device.type_keys("21");
    assert_eq!([device.row(0), device.row(1)], ["21__=___", "____=___"]);
}

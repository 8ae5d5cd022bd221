use mikla_core::{
    app::review::*,
    app::{self, Route, numble::*},
    guessing::Tip,
    numble::{Edit, PuzzleNumber, Variant},
    puzzle::{Score, Source},
};

use crate::{
    device::Device,
    numble::{MISSES, christmas},
};

const EASY: Variant = Variant::Easy;
const HARD: Variant = Variant::Hard;

impl Device {
    pub fn open_puzzle(&mut self, number: u32) {
        self.press(Event::OpenDay(Variant::Classic, PuzzleNumber::new(number).expect("not zero")));
    }

    pub fn last_cue(&self) -> &Cue {
        let numble = self.cues.iter().rev().find_map(|cue| match cue {
            app::Cue::Numble(cue) => Some(cue),
            _ => None,
        });
        numble.expect("a cue")
    }

    /// Of the dealt board on screen. They are read from the disk, since no View has them.
    pub fn dealt_answers(&self) -> Vec<String> {
        let id = self.save["numble"]["shown"]["puzzle"]["origin"]["dealt"].as_str().expect("an id");
        let boards = self.save["boards"].as_array().expect("boards");
        let board = boards.iter().find(|board| board["kind"].to_string().contains(id));
        let game = &board.expect("the board")["game"];
        ["answer", "twin"].iter().filter_map(|key| game[key].as_str()).map(String::from).collect()
    }

    pub fn win_practice(&mut self) {
        let answer = self.dealt_answers().remove(0);
        assert!(!serde_json::json!(self.view).to_string().contains(&answer));
        self.guess(&answer);
    }

    fn browse(&mut self, date: Option<&str>) -> Month {
        self.press(Event::Browse(Variant::Classic, date.and_then(|date| date.parse().ok())));
        let Cue::Review(Review::Month(month)) = self.last_cue() else { panic!("no month") };
        month.clone()
    }
}

#[test]
fn each_mode_keeps_its_own_board_keys_and_statistics() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    device.type_keys("12");
    let daily = (device.board().grids[0].rows.clone(), device.board().grids[0].keys.clone());
    device.press(Event::Play(EASY));
    assert_eq!((device.board().cursor, device.board().grids[0].keys.len()), (Some(0), 0));
    for wins in 1..=2 {
        device.win_practice();
        assert_eq!(device.streaks(), (wins, wins));
        device.press(Event::Play(EASY));
    }
    device.press(Event::Play(HARD));
    assert_eq!(device.about().statistics.played, 0);
    device.press(Event::Play(Variant::Classic));
    assert_eq!((device.board().grids[0].rows.clone(), device.board().grids[0].keys.clone()), daily);
    assert_eq!((device.about().statistics.played, device.streaks()), (0, (0, 0)));
}

#[test]
fn practice_and_its_hints_survive_a_restart_and_home_leads_to_the_daily() {
    let mut device = christmas();
    device.press(Event::Hint);
    assert!(device.board().hints.is_empty() && device.game().has_hint.is_none());
    device.press(Event::Play(HARD));
    (0..5).for_each(|_| device.press(Event::Hint));
    let tips = device.board().hints.clone();
    assert!(matches!(
        Vec::from_iter(tips.iter().map(|it| it.tip))[..],
        [Tip::Left(_), Tip::Uses(_), Tip::Tile { place: 0, .. }]
    ));
    device.restart();
    assert_eq!((&device.board().hints, device.game().has_hint), (&tips, Some(false)));
    [Route::Home, Route::Numble].into_iter().for_each(|route| device.send(app::Event::Open(route)));
    assert_eq!(device.source(), Source::Daily);
    device.press(Event::Play(HARD));
    assert_eq!(device.board().hints, tips);
    device.win_practice();
    device.press(Event::Share);
    assert!(device.clipboard.unwrap().starts_with("Numble practice 1/6 💡\n"));
}

#[test]
fn practice_needs_no_calendar() {
    let mut device = Device::new("2025-12-31 12:00", Route::Numble);
    assert!(!device.numble().has_archive);
    device.press(Event::Play(EASY));
    device.win_practice();
    assert_eq!(device.about().statistics.played, 1);
}

#[test]
fn the_archive_never_touches_the_streak_even_with_yesterday_s_puzzle() {
    let mut device = christmas();
    device.win();
    device.open_puzzle(358);
    device.win();
    assert_eq!((device.source(), device.about().statistics.played), (Source::Archive, 1));
    device.open_puzzle(360);
    assert_eq!(device.puzzle().get(), 358, "tomorrow's stays shut");
    device.open_puzzle(359);
    assert_eq!((device.source(), device.streaks()), (Source::Daily, (1, 1)));
}

#[test]
fn yesterday_s_begun_daily_is_still_a_daily_from_the_archive() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    device.set_clock("2026-12-26 09:00");
    device.press(Event::TakeOffer);
    device.open_puzzle(359);
    device.win();
    assert_eq!((device.source(), device.streaks()), (Source::Daily, (1, 1)));
}

#[test]
fn the_calendar_shows_won_lost_and_begun() {
    let mut device = christmas();
    MISSES.iter().for_each(|miss| device.guess(miss));
    device.open_puzzle(1);
    device.guess("10+10=20");
    device.open_puzzle(2);
    device.win();
    device.restart();

    let december = device.browse(None);
    assert_eq!((december.days.len(), december.days[25], december.later), (31, None, None));
    assert_eq!(december.days[24].unwrap().standing, DayStatus::Finished(Score::Lost));
    assert_eq!(device.browse(Some("2030-01-01")), december);
    let january = device.browse(Some("2026-01-20"));
    let standings = [0, 1, 2].map(|day| january.days[day].unwrap().standing);
    let won = DayStatus::Finished(Score::Guesses(1));
    assert_eq!(standings, [DayStatus::Begun, won, DayStatus::Untouched]);
    assert_eq!((january.earlier, january.later), (None, "2026-02-01".parse().ok()));
}

#[test]
fn the_coach_speaks_only_of_a_finished_game_and_holds_up_no_input() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    device.press(Event::Coach);
    assert!(matches!(device.last_cue(), Cue::Marked { .. }));
    device.win();
    let serial = device.board().serial;
    device.is_slow = true;
    device.press(Event::Coach);
    device.press(Event::Play(EASY));
    device.type_keys("1");
    assert_eq!(device.last_cue(), &Cue::Edited(Edit::Typed('1')));
    device.carry_out_one_effect();
    let Cue::Review(Review::Analysis(puzzle, analysis)) = device.last_cue() else {
        panic!("no analysis")
    };
    assert_eq!((puzzle.source(), analysis.steps.len()), (Source::Daily, 2));
    assert_ne!(device.board().serial, serial);
}

#[test]
fn today_in_the_calendar_is_the_daily_and_stays_so_over_midnight() {
    let mut device = christmas();
    device.press(Event::Play(EASY));
    let todays = device.browse(None).days.into_iter().flatten().filter(|day| day.is_today);
    assert_eq!(Vec::from_iter(todays.map(|day| day.puzzle.get())), [359]);
    device.open_puzzle(359);
    assert_eq!(device.source(), Source::Daily);
    device.set_clock("2026-12-26 00:00");
    assert_eq!(device.puzzle().get(), 360);
}

#[test]
fn yesterday_s_puzzle_is_not_offered_as_a_daily_if_it_was_begun_in_the_archive() {
    let mut device = christmas();
    device.open_puzzle(358);
    let shape = device.puzzle().answer().shape();
    let mut answers = (1..).map(|number| PuzzleNumber::new(number).unwrap().answer());
    device.guess(&answers.find(|answer| answer.shape() == shape).unwrap().to_string());
    assert_eq!(device.marked_rows(), 1);
    device.press(Event::Play(Variant::Classic));
    assert_eq!(device.about().offer, None);
}

#[test]
fn a_daily_that_was_won_in_time_is_still_shown_as_one_days_later() {
    let mut device = christmas();
    device.win();
    device.set_clock("2026-12-28 09:00");
    assert_eq!((device.puzzle().get(), device.source()), (359, Source::Daily));
}

#[test]
fn the_save_holds_only_the_last_finished_board_of_each_mode() {
    let mut device = christmas();
    device.win();
    for _ in 0..3 {
        device.press(Event::Play(EASY));
        device.win_practice();
    }
    assert_eq!(device.save["boards"].as_array().map(Vec::len), Some(2));
}

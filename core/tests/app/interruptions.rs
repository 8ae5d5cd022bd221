//! Whatever the player has begun outlasts every way of leaving it.

use mikla_core::{
    app::{self, Route, Screen, Setting, bubble, lingo, numble},
    bubble::{Cell, Level},
    lingo::{Length, WordLanguage},
    numble::{Key, SPRINT_MS, Variant},
    puzzle::{Ruleset, Score},
};

use crate::{
    bot::on_own_turn,
    device::Device,
    numble::{CHRISTMAS, MISSES, christmas},
    training::DRILL,
};

type Interruption = (&'static str, fn(&mut Device));

/// Each ends on another screen, or in another launch.
const INTERRUPTIONS: [Interruption; 4] = [
    ("a crash, a reload or a second tab", Device::restart),
    ("Back", |device| device.send(app::Event::Open(Route::Home))),
    ("a link", |device| device.send(app::Event::Link("mikla://together".into()))),
    ("an hour at Home, and a launch", |device| {
        device.send(app::Event::Open(Route::Home));
        device.wait(3_600_000);
        device.restart();
    }),
];

/// Gives a device for each interruption, back on the screen where it had begun.
fn interrupted(begin: impl Fn() -> Device) -> impl Iterator<Item = (&'static str, Device)> {
    INTERRUPTIONS.into_iter().map(move |(name, interrupt)| {
        let mut device = begin();
        let route = device.view.screen.route();
        interrupt(&mut device);
        device.send(app::Event::Open(route));
        (name, device)
    })
}

fn half_way_through(start: bubble::Event) -> Device {
    let mut device = Device::new(CHRISTMAS, Route::Bubble);
    device.begin(start);
    (1..=10).for_each(|number| device.tap(Cell::Number(number)));
    device.wait(7_000);
    device
}

fn active_row(device: &Device) -> String {
    let row = &device.board().grids[0].rows[device.board().active_row.expect("an open row")];
    row.iter().map(|tile| tile.symbol.unwrap_or('_')).collect()
}

#[test]
fn a_grid_comes_back_paused_and_can_be_won_but_sets_no_record() {
    for start in [bubble::Event::Daily, bubble::Event::Start(Level::Hard)] {
        let cells = half_way_through(start).grid().cells.clone();
        for (name, mut device) in interrupted(|| half_way_through(start)) {
            assert_eq!(device.grid().stage, bubble::Stage::Paused { left_ms: 53_000 }, "{name}");
            assert_eq!((device.grid().step_back(), device.results_logged()), (None, 0), "{name}");
            device.bubble(bubble::Event::Resume);
            assert_eq!((&device.grid().cells, device.grid().next_number), (&cells, 11), "{name}");
            device.pop_all(100);
            assert_eq!(device.scorecard().outcome.map(|won| won.time_ms), Ok(8_000), "{name}");
            assert_eq!((device.best_ms(Level::Hard), device.results_logged()), (None, 1));
            let daily = (start == bubble::Event::Daily).then_some(Score::Paused);
            assert_eq!(device.grid_score(), daily, "{name}");
        }
    }
}

#[test]
fn a_daily_grid_that_is_left_for_two_days_is_lost() {
    let mut device = half_way_through(bubble::Event::Daily);
    device.send(app::Event::Away);
    device.set_clock("2026-12-27 09:00");
    device.restart();
    assert_eq!((device.grid_score(), device.results_logged()), (None, 1));
    assert!(device.log.contains(r#""daily":"2026-12-25""#) && device.log.contains("gave_up"));
}

#[test]
fn a_friends_grid_waits_behind_a_round_and_is_offered_until_it_is_raced() {
    let mut friend = half_way_through(bubble::Event::Start(Level::Hard));
    friend.pop_all(100);
    friend.bubble(bubble::Event::Challenge);
    let link = friend.clipboard.unwrap().rsplit(' ').next().unwrap().to_owned();

    let mut device = half_way_through(bubble::Event::Daily);
    device.send(app::Event::Link(link));
    assert_eq!(device.cues.last(), Some(&bubble::Cue::ChallengeWaits.into()));
    device.bubble(bubble::Event::Resume);
    device.pop_all(100);
    device.bubble(bubble::Event::Leave);
    assert_eq!(device.cues.pop(), Some(bubble::Cue::Challenged.into()));
    device.begin(bubble::Event::Start(Level::Easy));
    device.bubble(bubble::Event::Leave);
    [Route::Home, Route::Bubble].into_iter().for_each(|route| device.send(app::Event::Open(route)));
    device.restart();
    assert!(!device.cues.contains(&bubble::Cue::Challenged.into()));
    // Nor does a ghost that is missing take its place.
    device.bubble(bubble::Event::Race(Some(Level::Expert)));
    assert_eq!(device.menu().challenge.map(|race| race.score), Some(Score::Time { ms: 8_000 }));
    device.begin(bubble::Event::Race(None));
    device.restart();
    assert!(device.grid().race.is_some_and(|race| !race.is_own));
    device.bubble(bubble::Event::Leave);
    assert_eq!(device.menu().challenge, None);
}

#[test]
fn a_training_session_keeps_its_grids_between_two_of_them_and_in_one() {
    let clear = |device: &mut Device| {
        device.wait(2_000);
        while device.tap_in_training(true) {}
    };
    for is_in_grid in [false, true] {
        let begin = || {
            let mut device = Device::new(CHRISTMAS, Route::Bubble);
            device.bubble(bubble::Event::Train(Some(DRILL)));
            for _ in 0..4 {
                device.bubble(bubble::Event::NextGrid);
                clear(&mut device);
            }
            if is_in_grid {
                device.bubble(bubble::Event::NextGrid);
                device.wait(3_000);
                [true, false, true].into_iter().for_each(|it| _ = device.tap_in_training(it));
            }
            device.bubble(device.training().step_back().unwrap());
            assert_eq!(device.training().step_back(), None);
            device
        };
        for (name, mut device) in interrupted(begin) {
            assert_eq!(device.training().stage, bubble::TrainingStage::Paused, "{name}");
            [bubble::Event::Resume, bubble::Event::NextGrid]
                .into_iter()
                .for_each(|event| device.bubble(event));
            clear(&mut device);
            let last = device.training().grids[4];
            let expected = if is_in_grid { (5_000, 1) } else { (2_000, 0) };
            assert_eq!((last.time_ms, last.errors), expected, "{name}");
            assert_eq!((device.training().sessions.len(), device.results_logged()), (1, 1));
        }
    }
}

#[test]
fn a_sprint_keeps_its_score_its_row_and_its_time() {
    let begin = || {
        let mut device = christmas();
        device.press(numble::Event::StartSprint("*".into()));
        device.solve_in_sprint();
        device.type_keys("7");
        device.wait(60_000);
        device
    };
    let paused = numble::SprintClock::Paused { left_ms: SPRINT_MS - 60_000 };
    for (name, mut device) in interrupted(begin) {
        device.wait(600_000);
        let open = device.numble().open_sprint.clone().expect(name);
        assert_eq!((open.solved, open.clock), (1, paused), "{name}");
        device.press(numble::Event::ResumeSprint);
        assert!(active_row(&device).starts_with("7_"), "{name}");
        device.wait(119_999);
        assert_eq!(device.results_logged(), 0, "{name}");
        device.wait(1);
        assert!(device.shared().starts_with("Numble Sprint × · 1"), "{name}");
        assert_eq!((&device.numble().open_sprint, device.results_logged()), (&None, 1));
    }

    let mut device = begin();
    device.press(numble::Event::PauseSprint);
    device.wait(10_000);
    device.restart();
    assert_eq!(device.numble().stage.sprint().map(|it| it.clock), Some(paused));
    device.press(numble::Event::Play(Variant::Pro));
    assert_eq!(device.numble().open_sprint.as_ref().map(|it| it.clock), Some(paused));
}

#[test]
fn an_equation_keeps_its_half_typed_row_and_the_time_since_the_last_guess() {
    let begin = || {
        let mut device = christmas();
        device.send(app::Event::Set(Setting::ShowTime(true)));
        device.guess(MISSES[0]);
        device.type_keys("21*");
        device.press(numble::Event::Key(Key::Tile(7)));
        device.type_keys("6");
        device.wait(65_000);
        device.press(numble::Event::Play(Variant::Pro));
        assert_eq!(active_row(&device), "________");
        device.press(numble::Event::Play(Variant::Classic));
        device
    };
    for (name, mut device) in interrupted(begin) {
        assert_eq!(active_row(&device), "21*_=__6", "{name}");
        device.type_keys("612");
        device.press(numble::Event::Key(Key::Enter));
        assert!(device.shared().starts_with("Numble 359 2/6 ⏱ 1:05"), "{name}");
        assert_eq!(device.save["drafts"], serde_json::Value::Null);
    }
}

#[test]
fn a_word_keeps_its_half_typed_row_until_that_is_entered() {
    for start in [lingo::Event::ShowDaily(true), lingo::Event::Start(Length::Five)] {
        let begin = || {
            let mut device = Device::new(CHRISTMAS, Route::Lingo);
            device.in_lingo(start.clone());
            device.in_lingo(lingo::Event::Typing("xxā".into()));
            device
        };
        for (name, mut device) in interrupted(begin) {
            assert_eq!(device.lingo().typed, "xxā", "{name}");
            device.in_lingo(lingo::Event::Guess("mājās".into()));
            assert_eq!(device.lingo().typed, "", "{name}");
        }
    }
}

#[test]
fn a_match_against_the_bot_waits_behind_every_other_way_to_play() {
    let mut friend = Device::new(CHRISTMAS, Route::Lingo);
    friend.in_lingo(lingo::Event::SetWord("skola".into()));
    for event in [
        app::Event::OpenDaily(Ruleset::daily_word(WordLanguage::LATVIAN)),
        app::Event::Link(friend.clipboard.unwrap()),
        app::Event::Link("https://a.example/lingo?code=BCD234".into()),
        app::Event::Lingo(lingo::Event::Start(Length::Five)),
        app::Event::Lingo(lingo::Event::ShowLobby(true)),
    ] {
        let mut device = on_own_turn();
        device.miss_the_word();
        let rows = device.rows_in_match();
        device.send(event.clone());
        device.wait(600_000);
        device.restart();
        assert!(device.lingo().has_paused_bot, "{event:?}");
        device.in_lingo(lingo::Event::Seek(lingo::Seek::Bot));
        assert_eq!((device.rows_in_match(), device.lingo().has_paused_bot), (rows, false));
    }
}

#[test]
fn a_window_that_starts_again_finds_the_screen_as_it_was() {
    let mut device = christmas();
    device.press(numble::Event::Play(Variant::Pro));
    device.guess("0*1234=0");
    device.press(numble::Event::GiveUp);
    let screen = device.view.screen.clone();
    [app::Event::Away, app::Event::Started, app::Event::Painted]
        .into_iter()
        .for_each(|event| device.send(event));
    assert!(matches!(screen, Screen::Numble(_)) && device.view.screen == screen);
}

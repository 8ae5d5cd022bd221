use mikla_core::{
    app::{Event, Route, SaveError, Screen},
    bubble::Rank,
    save::{Log, Save, Unreadable},
};
use serde_json::json;

use crate::numble::{MISSES, christmas};

#[test]
fn marks_wait_for_the_disk_and_typing_does_not() {
    let mut device = christmas();
    device.type_keys(MISSES[0]);
    device.is_slow = true;
    device.guess("");
    device.guess(MISSES[1]);
    device.type_keys("12");
    assert_eq!([0, 1, 2].map(|row| device.row(row)), [MISSES[0], MISSES[1], "12__=___"]);
    assert!(device.board().grids[0].keys.is_empty());
    for marked in 0..=2 {
        assert_eq!(device.marked_rows(), marked);
        assert_eq!(device.carry_out_one_effect(), marked < 2);
    }
}

#[test]
fn a_kill_at_any_point_keeps_every_row_that_was_marked() {
    for writes in 0..=6 {
        let mut device = christmas();
        device.is_slow = true;
        for (index, miss) in MISSES.iter().enumerate() {
            device.guess(miss);
            while index < writes && device.carry_out_one_effect() {}
        }
        let shown = (device.marked_rows(), device.ending());
        device.restart();
        assert_eq!((device.marked_rows(), device.ending()), shown);
        assert_eq!(shown.0, writes);
    }
}

#[test]
fn play_goes_on_when_saving_fails_and_is_saved_once_it_can_be() {
    let mut device = christmas();
    device.disk_error = Some(SaveError::DiskFull);
    device.win();
    device.wait(20_000);
    assert_eq!((device.marked_rows(), device.view.save_error), (1, Some(SaveError::DiskFull)));
    device.disk_error = None;
    device.wait(5_000);
    assert_eq!(device.view.save_error, None);
    device.restart();
    assert_eq!((device.marked_rows(), device.streaks(), device.results_logged()), (1, (1, 1), 1));
}

#[test]
fn the_history_makes_good_an_old_or_lost_save() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    let older = device.save.clone();
    device.win();
    for save in [older, json!(Save::default())] {
        device.save = save;
        device.restart();
        device.send(Event::Open(Route::Numble));
        assert_eq!((device.marked_rows(), device.streaks()), (2, (1, 1)));
    }
}

#[test]
fn the_save_makes_good_a_lost_history() {
    let mut device = christmas();
    device.win();
    device.log = Log::header();
    device.win_on("2026-12-26 09:00");
    assert_eq!(device.streaks(), (2, 2));
}

#[test]
fn the_app_reopens_where_it_was_left() {
    let mut device = christmas();
    device.send(Event::Open(Route::Bubble));
    device.restart();
    assert!(matches!(device.view.screen, Screen::Bubble(_)));
}

#[test]
fn a_save_that_breaks_a_rule_is_damaged() {
    let mut device = christmas();
    device.guess(MISSES[0]);
    let good = device.save.to_string();
    for (from, to) in [
        ("99+1=100", "99+1=101"),
        ("99+1=100", "1+1=2"),
        ("\"summary\"", "\"sumXary\""),
        ("\"format\":2", "\"format\":\"2\""),
    ] {
        let save = Save::read(good.replace(from, to).parse().unwrap());
        assert!(matches!(save, Err(Unreadable::Damaged(_))), "{to}");
    }
    assert_eq!(Save::read(json!({ "format": 999 })), Err(Unreadable::Newer));
}

#[test]
fn a_damaged_log_gives_up_only_its_damaged_lines() {
    let mut device = christmas();
    device.win();
    device.win_on("2026-12-26 09:00");
    let read =
        |log: &str| Log::read(log.as_bytes()).map(|log| (log.history.results().len(), log.damaged));
    let log = &device.log;
    let results = log.split_once('\n').unwrap().1;
    assert_eq!(read(log), Ok((2, false)));
    assert_eq!(read(&format!("{log}{results}")), Ok((2, false)), "a result written twice");
    assert_eq!(read(&log[..log.len() - 9]), Ok((1, true)));
    assert_eq!(read(&log.replacen("21*6", "2\0\0", 1)), Ok((1, true)));
    assert_eq!(read(results), Ok((2, true)));
    assert_eq!(read(""), Ok((0, true)));
    assert_eq!(read("{\"format\":999}\n"), Err(Unreadable::Newer));
}

#[test]
fn a_data_folder_of_each_format_opens_whole() {
    let log = include_str!("../fixtures/history-1.jsonl");
    let written_again =
        Log::header() + &Log::lines(Log::read(log.as_bytes()).unwrap().history.results());
    assert_eq!(
        Log::read(written_again.as_bytes()).unwrap().history,
        Log::read(log.as_bytes()).unwrap().history
    );
    let saves = [include_str!("../fixtures/save-1.json"), include_str!("../fixtures/save-2.json")];
    let [first, second] = saves.map(|save| Save::parse(save).unwrap());
    assert_eq!(first, second);
    assert_eq!(json!(second), saves[1].parse::<serde_json::Value>().unwrap());

    let (mut device, save) = (christmas(), json!(first));
    (device.save, device.log) = (save, log.into());
    device.restart();
    assert!(matches!(&device.view.screen, Screen::Lingo(lingo) if lingo.stage.board().is_some()));
    device.send(Event::Open(Route::Home));
    let Screen::Home(home) = &device.view.screen else { panic!("not Home") };
    assert_eq!((home.bubble.best_rank, home.lingo.best_score), (Some(Rank::Tryhard), Some(500)));
    device.send(Event::Open(Route::Numble));
    assert_eq!((device.marked_rows(), device.streaks()), (3, (1, 1)));
}

#[test]
fn starting_and_quitting_write_although_nothing_has_changed() {
    let mut device = christmas();
    device.disk_error = Some(SaveError::ReadOnly);
    device.restart();
    assert_eq!(device.view.save_error, Some(SaveError::ReadOnly));

    let mut device = christmas();
    assert!(!device.is_saving());
    device.is_slow = true;
    device.send(Event::Quitting);
    assert!(device.is_saving());
}

#[test]
fn a_save_reads_alike_as_text_and_as_a_value() {
    let mut device = christmas();
    device.win();
    let save = Save::parse(&device.save.to_string()).unwrap();
    assert_eq!(Ok(save), Save::read(device.save));
}

//! The files that release 56081fa wrote open whole.

use mikla_core::{
    app::{Event, Route, Screen, bubble, online, transfer},
    bubble::Level,
    save::{Log, Save},
};
use serde_json::Value;

use crate::device::Device;

const SAVE: &str = include_str!("../fixtures/56081fa/device/save.json");
const BACKUP: &str = include_str!("../fixtures/56081fa/device/save.backup.json");
const HISTORY: &str = include_str!("../fixtures/56081fa/device/history.jsonl");
const EXPORT: &str = include_str!("../fixtures/56081fa/export.json");

fn json(text: &str) -> Value {
    serde_json::from_str(text).expect("JSON")
}

/// Sections and settings may be added, but nothing of the release's may change.
#[track_caller]
fn assert_holds(save: &Value, released: &str) {
    let released = json(released);
    assert_eq!(within(save, &released), released);
}

/// `today` without the fields that `released` lacks, and with an account's `player` as its `profile` was.
pub fn within(today: &Value, released: &Value) -> Value {
    match (today, released) {
        (Value::Object(now), Value::Object(old))
            if now.contains_key("player") && old.contains_key("profile") =>
        {
            let mut now = now.clone();
            let mut player = now.remove("player").unwrap_or_default();
            player["ratings"]["lv"]["name"] = player["name"].take();
            now.insert("profile".into(), player["ratings"]["lv"].take());
            within(&now.into(), released)
        }
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().map(|(name, old)| (name.clone(), within(&today[name], old))).collect()
        }
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            items.iter().zip(old).map(|(item, old)| within(item, old)).collect()
        }
        _ => today.clone(),
    }
}

#[test]
fn its_save_and_history_are_written_back_unchanged() {
    for text in [SAVE, BACKUP] {
        assert_holds(&serde_json::json!(Save::parse(text).unwrap()), text);
    }
    let log = Log::read(HISTORY.as_bytes()).unwrap();
    assert!(!log.damaged);
    assert_eq!(Log::header() + &Log::lines(log.history.results()), HISTORY);
}

#[test]
fn its_data_folder_opens_with_every_game_and_the_player() {
    let mut device = Device::new("2026-12-26 18:00", Route::Home);
    (device.save, device.log) = (json(SAVE), HISTORY.into());
    device.restart();
    assert_holds(&device.save, SAVE);
    assert_eq!(device.log, HISTORY);

    let board = device.board();
    assert_eq!((board.puzzle.map(|puzzle| puzzle.get()), board.active_row), (Some(360), Some(1)));
    assert_eq!(device.streaks(), (4, 4));

    device.send(Event::Open(Route::Bubble));
    let Screen::Bubble(bubble::View::Menu(menu)) = &device.view.screen else { panic!("no menu") };
    let bests = menu.levels.iter().filter_map(|record| Some((record.level, record.best?.time_ms)));
    assert_eq!(Vec::from_iter(bests), [(Level::Easy, 3_102)]);

    device.online(online::Event::SetAddress("http://127.0.0.1:17878".into()));
    device.online(online::Event::Agree);
    let profile = device.view.online.profile.as_ref().unwrap();
    assert_eq!((profile.name.as_str(), profile.rating), ("Lustīgā Pīle", 1016));
    assert!(device.view.online.is_registered);
}

#[test]
fn its_export_is_imported_whole_and_exported_unchanged() {
    let mut device = Device::new("2026-12-20 18:00", Route::Numble);
    device.file = Some(EXPORT.into());
    device.send(Event::Transfer(transfer::Event::Import));
    device.send(Event::Transfer(transfer::Event::Confirm));
    let Screen::Numble(numble) = &device.view.screen else { panic!("no Numble") };
    assert_eq!(numble.statistics.wins_by_guesses, [0, 0, 3, 0, 0, 0]);
    assert_eq!(device.streaks(), (3, 3));

    device.file = None;
    device.send(Event::Transfer(transfer::Event::Export));
    assert_eq!(device.file.as_deref(), Some(EXPORT.as_bytes()));
}

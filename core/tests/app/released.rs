//! The files that releases wrote open whole.

use mikla_core::{
    app::{Event, Route, numble, online},
    bubble::Level,
    lingo::WordLanguage,
    numble::Variant,
    puzzle::{Ruleset, Score},
    save::{Log, Save},
};
use serde_json::{Value, json};

use crate::{device::Device, languages::english};

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{path}")).expect("a fixture")
}

fn launched(time: &str, save: Value, log: String) -> Device {
    let mut device = Device::fresh(time, Route::Home);
    (device.save, device.log) = (save, log.clone());
    device.restart();
    assert!(device.log.starts_with(&log));
    device
}

fn data_folder(release: &str, time: &str) -> Device {
    let save = file(&format!("{release}/device/save.json")).parse().expect("JSON");
    launched(time, save, file(&format!("{release}/device/history.jsonl")))
}

/// It is exported again as it was, but for the number of its format.
fn imported(release: &str, time: &str) -> Device {
    let (mut device, export) =
        (Device::fresh(time, Route::Numble), file(&format!("{release}/export.json")));
    device.import(export.as_bytes());
    let parse = |text: &[u8]| serde_json::from_slice::<Value>(text).expect("JSON");
    let mut expected = parse(export.as_bytes());
    expected["format"] = 3.into();
    assert_eq!(parse(&device.export()), expected);
    device
}

impl Device {
    fn player(&mut self) -> (String, i32) {
        self.online(online::Event::SetAddress("http://127.0.0.1:17878".into()));
        self.online(online::Event::Agree);
        assert!(self.view.online.is_registered);
        self.send(Event::Open(Route::Lingo));
        let profile = self.lingo().profile.clone().expect("a profile");
        (profile.name, profile.rating)
    }
}

#[test]
fn every_backup_is_read_and_every_history_is_written_back_unchanged() {
    for release in ["56081fa", "f688c47"] {
        Save::parse(&file(&format!("{release}/device/save.backup.json"))).unwrap();
        let history = file(&format!("{release}/device/history.jsonl"));
        let log = Log::read(history.as_bytes()).unwrap();
        assert!(!log.damaged);
        assert_eq!(Log::header() + &Log::lines(log.history.results()), history);
    }
}

#[test]
fn the_data_folder_of_56081fa_opens_with_every_game_and_the_player() {
    let mut device = data_folder("56081fa", "2026-12-26 18:00");
    assert_eq!((device.puzzle().get(), device.board().active_row), (360, Some(1)));
    assert_eq!(device.streaks(), (4, 4));

    device.send(Event::Open(Route::Bubble));
    let bests = device.menu().levels.iter().filter_map(|it| Some((it.level, it.best?.time_ms)));
    assert_eq!(Vec::from_iter(bests), [(Level::Easy, 3_102)]);
    device.choose_words(WordLanguage::LATVIAN);
    assert_eq!(device.player(), ("Lustīgā Pīle".into(), 1016));
}

#[test]
fn the_export_of_56081fa_is_imported_whole() {
    let device = imported("56081fa", "2026-12-20 18:00");
    assert_eq!(device.about().statistics.wins_by_guesses, [0, 0, 3, 0, 0, 0]);
    assert_eq!(device.streaks(), (3, 3));
}

#[test]
fn the_data_folder_and_the_export_of_f688c47_have_each_daily_with_or_without_the_history() {
    let time = "2026-12-31 18:00";
    let without_history =
        launched(time, file("f688c47/device/save.json").parse().unwrap(), Log::header());
    for mut device in [data_folder("f688c47", time), without_history, imported("f688c47", time)] {
        assert_eq!(device.view.words, english());
        for (ruleset, guesses) in [
            (Ruleset::DAILY_EQUATION, 3),
            (Ruleset::Numble(Variant::Pro), 2),
            (Ruleset::daily_word(WordLanguage::LATVIAN), 2),
            (Ruleset::daily_word(english()), 3),
        ] {
            device.send(Event::OpenDaily(ruleset));
            let seen = (
                device.rows_shown(),
                device.about().statistics.wins_by_guesses[guesses - 1],
                device.streaks(),
            );
            assert_eq!(seen, (guesses, 1, (1, 1)), "{ruleset}");
        }
    }

    let mut device = data_folder("f688c47", time);
    assert_eq!(device.player(), ("Dapper Seal".into(), 1000));
    device.send(Event::Open(Route::Numble));
    device.press(numble::Event::Play(Variant::Duo));
    assert_eq!(
        (device.row(0), device.dealt_answers().join(" ")),
        ("53+9=62".into(), "50+6=56 16*4=64".into())
    );
}

#[test]
fn what_else_a_save_of_format_1_can_hold_is_kept() {
    let mut save: Value = file("f688c47/device/save.json").parse().unwrap();
    let run =
        json!({ "id": "01", "unix_ms": 1, "date": "2026-12-01", "score": 700, "words_solved": 2 });
    let word = |answer, guess| json!({ "answer": answer, "guesses": [guess] });
    save["summary"]["other_runs"] = json!({ "en": { "5": [run] } });
    save["summary"]["daily_grids"] = json!([[363, "11"]]);
    save["bubble"]["spent_dailies"] = json!(["2026-12-29", "2026-12-30", "2026-12-31"]);
    save["lingo"]["other_decks"] =
        json!({ "en": { "5": { "seed": "0000000000000007", "last": "house" } } });
    save["lingo"]["challenges"] = json!([{ "language": "lv", "word": word("skola", "sakta") }]);
    save["lingo"]["single"] = "challenge".into();
    save["newer_achievements_seen"] = json!(["match_won"]);

    let mut device = launched("2026-12-31 18:00", save, Log::header());
    assert_eq!(device.save["lingo"]["decks"]["en"]["5"]["last"], "house");
    assert_eq!(device.save["achievements_seen"], json!(["match_won"]));
    assert_eq!((device.word().board.language, device.rows_shown()), (WordLanguage::LATVIAN, 1));
    let home = device.go_home();
    let grid = &home.featured[1];
    assert_eq!(
        (home.lingo.best_score, grid.score, grid.statistics.best_streak),
        (Some(700), Some(Score::Lost), 2)
    );
}

#[test]
fn a_run_is_read_in_each_of_its_four_forms() {
    let run = |language: &str| {
        format!(r#"{{"earlier":[],"current":{{"answer":"radio","guesses":["radio"]}}{language}}}"#)
    };
    let served =
        |language: &str| format!(r#"{{"length":5,"score":200,"words_solved":1{language}}}"#);
    let (en, mut log) = (r#","language":"en""#, Log::header());
    let forms = [
        ("lingo", run("")),
        ("served_lingo", served("")),
        ("lingo_run", run(en)),
        ("served_run", served(en)),
    ];
    for (id, (form, body)) in forms.into_iter().enumerate() {
        log += &format!(
            r#"{{"id":"{id}","unix_ms":{id},"date":"2026-12-01","play":{{"{form}":{body}}}}}"#
        );
        log += "\n";
    }
    let mut device = launched("2026-12-31 18:00", json!(Save::default()), log);
    device.send(Event::Open(Route::Lingo));
    for language in WordLanguage::all() {
        device.choose_words(language);
        assert_eq!(Vec::from_iter(device.lingo().top[0].1.iter().map(|run| run.score)), [500, 200]);
    }
}

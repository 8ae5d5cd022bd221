use mikla_core::{
    Seed,
    app::{self, Route, Setting, transfer::*},
    bubble::{Cell, Level, Round},
    save::{ImportError, MAX_IMPORT_BYTES, Theme},
};
use serde_json::{Value, json};

use crate::{
    device::Device,
    numble::{MISSES, christmas},
};

const FIXTURE: &str = include_str!("../fixtures/export-3.json");

impl Device {
    fn transfer(&mut self, event: Event) {
        self.send(app::Event::Transfer(event));
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.transfer(Event::Export);
        self.file.take().expect("a file")
    }

    fn preview(&mut self, file: &[u8]) -> Result<Preview, ImportError> {
        self.file = Some(file.into());
        self.transfer(Event::Import);
        match self.view.transfer {
            Some(View::Preview(preview)) => Ok(preview),
            Some(View::Refused(error)) => Err(error),
            other => panic!("no answer: {other:?}"),
        }
    }

    pub fn import(&mut self, file: &[u8]) -> Preview {
        let preview = self.preview(file).expect("a good file");
        self.transfer(Event::Confirm);
        preview
    }
}

/// A device whose ids are its own.
fn another_device() -> Device {
    let mut device = christmas();
    device.set_clock("2026-12-25 10:07");
    device.restart();
    device
}

#[test]
fn a_streak_moves_to_a_new_device_and_importing_twice_counts_nothing_twice() {
    let mut old = Device::new("2026-12-22 09:00", Route::Numble);
    (22..=25).for_each(|day| old.win_on(&format!("2026-12-{day} 09:00")));
    let (file, mut new) = (old.export(), another_device());
    assert_eq!(new.import(&file), Preview { numble: 4, ..Preview::default() });
    assert_eq!(new.import(&file), Preview { known: 4, ..Preview::default() });
    assert_eq!((new.marked_rows(), new.board().active_row, new.results_logged()), (1, None, 4));
    new.win_on("2026-12-26 09:00");
    assert_eq!((new.streaks(), new.about().statistics.played), ((5, 5), 5));
}

#[test]
fn two_devices_that_finished_one_daily_agree_on_the_earlier_finish() {
    let (mut early, mut late) = (christmas(), another_device());
    early.guess(MISSES[0]);
    early.win();
    late.win();
    late.import(&early.export());
    early.import(&late.export());
    assert_eq!(early.export(), late.export());
    for _ in 0..2 {
        assert_eq!(late.marked_rows(), 2);
        assert_eq!(late.about().statistics.wins_by_guesses, [0, 1, 0, 0, 0, 0]);
        late.restart();
    }
}

#[test]
fn nothing_changes_until_the_player_agrees_and_play_meanwhile_is_kept() {
    let mut device = christmas();
    device.preview(FIXTURE.as_bytes()).unwrap();
    device.transfer(Event::Cancel);
    device.transfer(Event::Confirm);
    assert_eq!((device.results_logged(), device.view.transfer), (0, None));

    device.preview(FIXTURE.as_bytes()).unwrap();
    device.guess(MISSES[1]);
    device.win();
    device.transfer(Event::Confirm);
    assert_eq!((device.row(0), device.results_logged()), (MISSES[1].into(), 3));
    assert_eq!(device.about().statistics.played, 2);
}

#[test]
fn an_export_waits_for_the_history() {
    let mut device = christmas();
    device.win();
    let whole = device.export();
    device.relaunch();
    device.transfer(Event::Export);
    assert_eq!((&device.file, device.view.transfer), (&None, Some(View::Busy)));
    device.send(app::Event::Painted);
    assert_eq!(device.file, Some(whole));
}

#[test]
fn the_documented_file_opens_and_only_a_new_device_takes_its_settings() {
    assert!(include_str!("../../../docs/export.md").contains(FIXTURE));
    let mut device = christmas();
    let expected =
        Preview { numble: 1, bubble: 1, boards: 1, settings: true, ..Preview::default() };
    assert_eq!(device.import(FIXTURE.as_bytes()), expected);
    assert_eq!((device.row(0), device.view.settings.theme), (MISSES[0].into(), Theme::Dark));
    assert_eq!(device.export(), FIXTURE.as_bytes());

    device.send(app::Event::Set(Setting::Theme(Theme::Light)));
    assert!(device.import(FIXTURE.as_bytes()).adds_nothing());
    assert_eq!(device.view.settings.theme, Theme::Light);
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let mut device = christmas();
    device.import(include_bytes!("../fixtures/export-1.json"));
    assert_eq!(device.export(), FIXTURE.as_bytes());
}

#[test]
fn a_file_is_read_as_editors_and_mail_clients_leave_it() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    let sorted_and_indented = format!("{:#}", FIXTURE.parse::<serde_json::Value>().unwrap());
    let files: [Vec<u8>; 7] = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(FIXTURE, u16::to_le_bytes),
        utf16(FIXTURE, u16::to_be_bytes),
        marked.into(),
        sorted_and_indented.into(),
        format!("\n\n{FIXTURE}\x1a").into(),
    ];
    for file in files {
        let mut device = christmas();
        device.import(&file);
        assert_eq!(device.export(), FIXTURE.as_bytes());
    }
}

#[test]
fn any_other_file_is_refused_whole_with_its_cause() {
    use ImportError::*;
    let edit = |from, to| FIXTURE.replace(from, to).into_bytes();
    for (file, cause) in [
        (b" \r\n".to_vec(), Empty),
        (b"PK\x03\x04\x14\0\0\xff".to_vec(), NotText),
        (b"Dear Anna,".to_vec(), Foreign),
        (edit("mikla", "other"), Unlabelled),
        (format!("Dear Anna,\n{FIXTURE}").into(), Damaged { line: 1 }),
        (br#"{"name": "mikla", /* not JSON */}"#.to_vec(), Foreign),
        (b"{\"a\":1}\n{\"a\":2}".to_vec(), Foreign),
        (christmas().save.to_string().into(), DataFile),
        (include_bytes!("../fixtures/history-1.jsonl").to_vec(), DataFile),
        (FIXTURE[..6].into(), CutShort),
        (br#"{"app":"mikla","format":4,"results":7}"#.to_vec(), Newer),
        (FIXTURE[..400].into(), CutShort),
        (edit("48-35=13", "48-35=14"), Damaged { line: 9 }),
        (edit("[0,900]", "[0;900]"), Damaged { line: 10 }),
        (with_only(&served(u32::MAX, 1)), Impossible),
        (vec![0; MAX_IMPORT_BYTES + 1], TooLarge),
    ] {
        let mut device = christmas();
        assert_eq!(device.preview(&file), Err(cause));
        device.transfer(Event::Confirm);
        assert_eq!((device.results_logged(), device.marked_rows()), (0, 0));
    }
}

fn with_only(play: &Value) -> Vec<u8> {
    let mut file: Value = FIXTURE.parse().expect("JSON");
    file["results"] = json!([{ "id": "1", "unix_ms": 1, "date": "2026-01-01", "play": play }]);
    file["boards"] = json!([]);
    file.to_string().into()
}

fn served(score: u32, words_solved: u32) -> Value {
    json!({ "served_lingo": { "length": 5, "score": score, "words_solved": words_solved } })
}

#[test]
fn what_play_cannot_produce_is_not_taken() {
    let round = Round::new(Level::ChildsPlay, Seed(7));
    let cells =
        [1, 2, 3, 4].map(|n| round.cells().iter().position(|&c| c == Cell::Number(n)).unwrap());
    let taps =
        |gap_ms| json!(Vec::from_iter(cells.iter().zip(1..).map(|(cell, n)| (cell, n * gap_ms))));
    let bubble = |taps, daily: Option<&str>| json!({ "bubble": { "level": "childs_play", "seed": "7", "taps": taps, "daily": daily, "paused": false } });
    let word = |answer: &str, guesses: &[&str]| json!({ "answer": answer, "guesses": guesses });
    let lingo =
        |earlier| json!({ "lingo": { "earlier": earlier, "current": word("skola", &["skola"]) } });
    let missed = ["aaaaa", "bbbbb", "ccccc"].map(|answer| word(answer, &["xxxxx"; 6]));
    for (play, is_possible) in [
        (bubble(taps(300), None), true),
        (bubble(taps(0), None), false),
        (bubble(json!([[99, 500]]), None), false),
        (bubble(taps(300), Some("2026-01-01")), false),
        (served(700, 2), true),
        (served(1_005, 2), false),
        (served(4_294_967_295, 8_589_935), false),
        (lingo(json!(missed[..2])), true),
        (lingo(json!(missed)), false),
        (lingo(json!([word("skola", &["skola"])])), false),
        (lingo(json!([word("laiva", &[])])), false),
        (lingo(json!([word("valodas", &["valodas"])])), false),
    ] {
        let refusal = christmas().preview(&with_only(&play)).err();
        assert_eq!(refusal, (!is_possible).then_some(ImportError::Impossible), "{play}");
    }
}

#[test]
fn a_game_that_is_impossible_or_misdated_is_left_out_and_counted() {
    let date = r#""date":"2026-01-01","play":{"numble""#;
    for (from, to, impossible, misdated) in [
        ("\"daily\":1}", "\"daily\":2}", 1, 0),
        (",\"97-52=45\"]", "]", 1, 0),
        ("99+1=100", "21*6=126", 1, 0),
        (date, &date.replace("01-01", "06-01"), 1, 0),
        ("1767254400000", "253402214400000", 0, 1),
        (r#"2026-01-01","play":{"bubble"#, r#"9999-01-01","play":{"bubble"#, 0, 1),
        (r#"2026-01-01","play":{"bubble"#, r#"1970-01-01","play":{"bubble"#, 0, 1),
    ] {
        let preview = christmas().import(FIXTURE.replace(from, to).as_bytes());
        assert_eq!((preview.impossible, preview.misdated), (impossible, misdated), "{to}");
        assert_eq!(preview.numble + preview.bubble + preview.boards, 2, "{to}");
    }
}

#[test]
fn the_preview_counts_lingo_s_runs() {
    let mut other = Device::new("2026-12-25 08:00", Route::Lingo);
    other.in_lingo(app::lingo::Event::Start(mikla_core::lingo::Length::Five));
    other.play_words(&[0, 6, 6, 6]);
    let preview = christmas().import(&other.export());
    assert_eq!(preview, Preview { lingo: 1, ..Preview::default() });
    assert!(!preview.adds_nothing());
}

use mikla_core::{
    app::{self, Route, Setting, transfer::*},
    save::{ImportError, MAX_IMPORT_BYTES, Theme},
};

use crate::{
    device::Device,
    numble::{MISSES, christmas},
};

const FIXTURE: &str = include_str!("../fixtures/export-1.json");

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
    assert_eq!((new.streaks(), new.numble().statistics.played), ((5, 5), 5));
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
        assert_eq!(late.numble().statistics.wins_by_guesses, [0, 1, 0, 0, 0, 0]);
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
    assert_eq!(device.numble().statistics.played, 2);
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
        (christmas().save.to_string().into(), Foreign),
        (br#"{"app":"mikla","format":2,"results":7}"#.to_vec(), Newer),
        (FIXTURE[..400].into(), CutShort),
        (edit("48-35=13", "48-35=14"), Damaged { line: 9 }),
        (edit("[0,900]", "[0;900]"), Damaged { line: 10 }),
        (edit("\"daily\":1}", "\"daily\":2}"), Impossible),
        (edit(",\"97-52=45\"]", "]"), Impossible),
        (edit("99+1=100", "21*6=126"), Impossible),
        (vec![0; MAX_IMPORT_BYTES + 1], TooLarge),
    ] {
        let mut device = christmas();
        assert_eq!(device.preview(&file), Err(cause));
        device.transfer(Event::Confirm);
        assert_eq!((device.results_logged(), device.marked_rows()), (0, 0));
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

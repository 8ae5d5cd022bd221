//! What the host is told, and how long it is kept.

use super::*;

#[test]
fn the_report_has_the_names_that_made_up_ones_hide() {
    let mut class = Class::new(LIVE);
    class.act(HOST, RoomAction::Configure(RoomSettings { made_up_names: true, ..LIVE })).unwrap();
    (3..=250).for_each(|id| class.room.join(MemberId(id), label(&format!("Pupil {id}"))).unwrap());
    let names = class.view(HOST).seats.into_iter().map(|it| it.nickname.to_string());
    let names = std::collections::BTreeSet::from_iter(names);
    assert!(names.len() == 250 && !names.iter().any(|it| it == "Anna" || it.starts_with("Pupil")));
    class.act(HOST, RoomAction::Rename { id: JURIS, pupil: 0, nickname: label("Jurģis") }).unwrap();
    class.room.join(JURIS, label("Juris")).unwrap();
    assert_eq!(class.own(JURIS).nickname, label("Jurģis"));
    assert_eq!(class.report()[..2], ["Anna ", "Jurģis "]);
}

#[test]
fn the_report_outlasts_the_room_and_has_what_was_hard_and_what_was_false() {
    let mut class = Class::started(LIVE);
    for (text, expected) in [
        ("7*8=54", Ok(())),
        ("7*8=54", Ok(())),
        ("7*8=56", Err(Refusal::Malformed)),
        ("a word", Err(Refusal::Malformed)),
    ] {
        assert_eq!(class.try_false(ANNA, text), expected);
    }
    for solvers in [&[ANNA, JURIS][..], &[ANNA], &[ANNA, JURIS]] {
        solvers.iter().for_each(|&id| class.solve(id));
        class.act(HOST, RoomAction::EndRound(class.view(HOST).round)).unwrap();
        class.next(HOST);
    }
    for by in [ANNA, HOST, HOST] {
        class.act(by, RoomAction::Leave).unwrap();
    }
    assert_eq!(class.report(), ["Anna 17*8=54 1 1", "Juris 1 X 1"]);
    let report = class.room.report(ID, HOST).unwrap();
    assert_eq!(
        Vec::from_iter(report.missed().into_iter().flat_map(|it| it.answer)),
        ["6*9=54", "7*8=56"]
    );
    let mut slipped = report.clone();
    slipped.pupils[0].answers[0].as_mut().unwrap().2.push("6*7=48".into());
    assert_eq!(slipped.missed().last().unwrap().answer.as_deref(), Some("6*7=42"));
    assert_eq!(report.false_equations(), [("7*8=54", vec![&label("Anna")])]);
    let Spreadsheet::Workbook(sheets) = report.to_workbook(Default::default()) else { panic!() };
    assert_eq!(sheets[0].rows[2][1..3], [3, 2].map(Cell::Number), "Juris finished 3 and solved 2");
    assert!(report.pupils.iter().all(|pupil| report.is_done_by(pupil)));
    assert_eq!(report.summary.minute, 12 * 60);
    assert_eq!(sheets[2].rows[1..], [["Anna", "7×8=56", "7×8=54"].map(Cell::text)]);

    class.room.forget(ANNA, 0);
    assert!(!serde_json::to_string(&class.room).unwrap().contains("Anna"));
    class.act(HOST, RoomAction::Delete).unwrap();
    assert_eq!(Party::Room(class.room).participants(), Default::default());
}

#[test]
fn the_fullest_report_fits_one_update() {
    let setup = RoundSetup { clue: Some("𝄞".repeat(100)), ..RoundSetup::SPRINT };
    let puzzle = ReportedPuzzle {
        round: 20,
        setup,
        answers: vec!["x".repeat(20); 2],
        finished: 300,
        solved: 300,
    };
    let wrong = vec!["²".repeat(4) + &"9".repeat(12); MAX_FALSE_EQUATIONS / MAX_ROUNDS as usize];
    let answers =
        vec![Some(Answer(Some(Score::Time { ms: 100_000 }), 1_000, wrong)); MAX_ROUNDS as usize];
    let pupil = ReportedPupil { nickname: label(&"𝄞".repeat(30)), points: 20_000, answers };
    let summary = empty(LIVE, 1).report_summary(ID);
    let report = Report {
        summary,
        is_open: false,
        puzzles: vec![puzzle; 20],
        pupils: vec![pupil; MAX_PUPILS],
    };
    assert!(serde_json::to_string(&report).unwrap().len() < 1 << 20);
}

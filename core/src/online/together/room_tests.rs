//! Running a room, homework, friends and the report.

use super::{
    tests::{HOST, ID, label},
    *,
};
use crate::{
    puzzle::{Ruleset, Score},
    rules::{DAY_MS, HOUR_MS, Refusal, Seed},
};

const ANNA: MemberId = MemberId(1);
const JURIS: MemberId = MemberId(2);
const ANSWERS: [&str; 3] = ["7*8=56", "6*9=54", "4*8=32"];
const HOMEWORK: RoomSettings = paced(Pace::Homework { days: 2 });
const FRIENDS: RoomSettings = paced(Pace::Friends { days: 7 });
const LIVE: RoomSettings = paced(Pace::Live);

const fn paced(pace: Pace) -> RoomSettings {
    let round_time = RoundTime::Usual;
    RoomSettings {
        pace,
        round_time,
        rounds_follow: false,
        hides_standings: false,
        made_up_names: false,
    }
}

/// A room and its clock.
struct Class {
    room: Room,
    now_ms: u64,
}

fn empty(settings: RoomSettings, seed: u64) -> Room {
    let rounds = ANSWERS.map(|it| RoundSetup::new(Ruleset::DAILY_EQUATION, Some(it.into())));
    let locale = Locale { day_left_ms: DAY_MS / 2, ..Locale::default() };
    Room::new(HOST, &rounds, Seed(seed), 0).unwrap().arranged(None, settings, locale).unwrap()
}

impl Class {
    fn new(settings: RoomSettings) -> Self {
        let mut room = empty(settings, 7);
        let first = if settings.has_report() { ANNA } else { HOST };
        for (id, name) in [(first, "Anna"), (JURIS, "Juris")] {
            room.join(id, label(name)).unwrap();
        }
        Self { room, now_ms: 0 }
    }

    fn started(settings: RoomSettings) -> Self {
        let mut class = Self::new(settings);
        class.next(HOST);
        class
    }

    /// Everything goes through the stored form.
    fn act(&mut self, by: MemberId, action: RoomAction) -> Result<(), Refusal> {
        self.room.apply(by, action, self.now_ms)?;
        let stored = serde_json::to_string(&self.room).unwrap();
        assert_eq!(serde_json::from_str::<Room>(&stored).unwrap(), self.room);
        Ok(())
    }

    fn pass(&mut self, ms: u64) {
        self.now_ms += ms;
        self.room.tick(self.now_ms);
    }

    fn view(&self, of: MemberId) -> RoomView {
        self.room.view(ID, of)
    }

    fn own(&self, of: MemberId) -> SeatView {
        self.view(of).you.unwrap().seat
    }

    fn next(&mut self, by: MemberId) {
        self.act(by, RoomAction::Next { after: self.view(by).round }).unwrap();
        if matches!(self.view(by).phase, RoomPhase::Countdown { .. }) {
            self.pass(3_000);
        }
    }

    fn guess(&mut self, by: MemberId, text: &str) -> Result<(), Refusal> {
        let RoomView { round, you, .. } = self.view(by);
        self.act(by, RoomAction::Guess { round, row: you.unwrap().guesses, text: text.into() })
    }

    fn solve(&mut self, by: MemberId) {
        self.guess(by, ANSWERS[self.view(by).round as usize - 1]).unwrap();
    }

    fn try_false(&mut self, by: MemberId, text: &str) -> Result<(), Refusal> {
        self.act(by, RoomAction::FalseEquation { round: self.view(by).round, text: text.into() })
    }

    fn is_playing(&self, of: MemberId) -> bool {
        matches!(self.view(of).phase, RoomPhase::Playing { .. })
    }

    /// A line a pupil, with a mark a puzzle.
    fn report(&self) -> Vec<String> {
        let mark = |answer: &Option<Answer>| match answer {
            None => "-".into(),
            Some(Answer(None, _, wrong)) => format!("?{}", wrong.concat()),
            Some(Answer(Some(Score::Guesses(n)), _, wrong)) => format!("{n}{}", wrong.concat()),
            Some(Answer(_, _, wrong)) => format!("X{}", wrong.concat()),
        };
        let line = |it: &ReportedPupil| {
            format!("{} {}", it.nickname, Vec::from_iter(it.answers.iter().map(mark)).join(" "))
        };
        self.room.report(ID, HOST).unwrap().pupils.iter().map(line).collect()
    }
}

#[test]
fn a_round_lasts_its_time_with_what_is_added_and_without_its_pauses() {
    let pause = |is_paused| RoomAction::Pause { round: 1, is_paused };
    let add = |total_s| RoomAction::AddTime { round: 1, total_s };
    for (round_time, steps, lasts_s) in [
        (RoundTime::Usual, vec![], 180),
        (RoundTime::Seconds(30), vec![], 30),
        (RoundTime::Seconds(0), vec![], 10),
        (RoundTime::Unlimited, vec![add(30)], 12 * 3_600),
        (RoundTime::Seconds(30), vec![add(30), add(30), add(60)], 90),
        (RoundTime::Seconds(30), vec![pause(true), pause(true), pause(false), pause(false)], 32),
    ] {
        let mut class = Class::started(RoomSettings { round_time, ..LIVE });
        for step in steps {
            class.act(HOST, step).unwrap();
            class.pass(1_000);
        }
        assert_eq!(class.room.due_ms(), 3_000 + 1_000 * lasts_s, "{round_time:?}");
    }
}

#[test]
fn a_pause_takes_no_guess_and_costs_no_points() {
    let mut class = Class::started(LIVE);
    class.act(HOST, RoomAction::Pause { round: 1, is_paused: true }).unwrap();
    class.pass(3_600_000);
    assert_eq!(class.view(ANNA).paused_ms, Some(180_000));
    assert_eq!(class.guess(ANNA, ANSWERS[0]), Err(Refusal::Stale));
    class.act(HOST, RoomAction::Pause { round: 1, is_paused: false }).unwrap();
    class.solve(ANNA);
    assert_eq!(class.own(ANNA).points, 1_000);
}

#[test]
fn a_skipped_round_gives_no_points_and_is_not_reported() {
    let mut class = Class::started(LIVE);
    class.solve(ANNA);
    (0..2).for_each(|_| class.act(HOST, RoomAction::SkipRound(1)).unwrap());
    class.pass(3_000);
    assert_eq!((class.view(ANNA).round, class.own(ANNA).points), (2, 0));
    class.solve(JURIS);
    assert_eq!(class.report(), ["Anna -", "Juris 1"]);
}

#[test]
fn rounds_follow_by_themselves_up_to_the_podium() {
    let mut class = Class::started(RoomSettings { rounds_follow: true, ..LIVE });
    while class.view(HOST).phase != RoomPhase::Podium {
        class.pass(class.room.due_ms() - class.now_ms);
    }
    assert_eq!(class.now_ms, 3 * (3_000 + 180_000 + 8_000));
    // Case 34: a pupil is sent no leader who has no points.
    assert_eq!(class.view(ANNA).seats, []);
}

#[test]
fn a_classmate_is_told_who_leads_and_never_who_missed() {
    for (hides_standings, leaders, place) in [(false, vec!["Anna"], 2), (true, vec![], 0)] {
        let mut class = Class::started(RoomSettings { hides_standings, ..LIVE });
        class.solve(ANNA);
        class.act(HOST, RoomAction::EndRound(1)).unwrap();
        let seats = class.view(JURIS).seats;
        assert_eq!(Vec::from_iter(seats.iter().map(|it| it.nickname.to_string())), leaders);
        assert!(seats.iter().all(|it| it.score.is_none() && it.marks.is_empty()));
        assert_eq!(class.own(JURIS).place, place);
        assert_eq!(class.room.report(ID, JURIS), None);
    }
}

#[test]
fn only_the_host_directs_the_room() {
    for settings in [LIVE, HOMEWORK, FRIENDS] {
        for action in [
            RoomAction::SkipRound(0),
            RoomAction::Pause { round: 0, is_paused: true },
            RoomAction::AddTime { round: 0, total_s: 30 },
            RoomAction::Lock(true),
            RoomAction::Configure(settings),
            RoomAction::Rename { id: ANNA, pupil: 0, nickname: label("X") },
            RoomAction::Remove { id: ANNA, pupil: 0 },
            RoomAction::Readmit { id: ANNA, pupil: 0 },
            RoomAction::Delete,
        ] {
            assert_eq!(Class::new(settings).act(JURIS, action), Err(Refusal::NotOwner));
        }
    }
}

#[test]
fn a_name_that_looks_like_another_is_taken() {
    let mut room = empty(LIVE, 1);
    ["Anna", "Jānis"]
        .into_iter()
        .zip(1..)
        .for_each(|(it, id)| room.join(MemberId(id), label(it)).unwrap());
    for (name, expected) in [
        ("An\u{200b}na", Err(Refusal::NameTaken)),
        ("An\u{ad}na", Err(Refusal::NameTaken)),
        ("ANNA", Err(Refusal::NameTaken)),
        ("\u{410}nn\u{430}", Err(Refusal::NameTaken)),
        ("Ja\u{304}nis", Err(Refusal::NameTaken)),
        ("Janis", Ok(())),
        ("Anna B", Ok(())),
    ] {
        assert_eq!(room.clone().join(MemberId(9), label(name)), expected, "{name}");
    }
}

#[test]
fn a_lock_keeps_newcomers_out_and_a_removal_can_be_undone() {
    let mut class = Class::started(LIVE);
    class.solve(ANNA);
    for action in [RoomAction::Lock(true), RoomAction::Remove { id: ANNA, pupil: 0 }] {
        class.act(HOST, action).unwrap();
    }
    class.act(JURIS, RoomAction::Leave).unwrap();
    assert_eq!(class.room.join(MemberId(3), label("Ilze")), Err(Refusal::Locked));
    assert_eq!(class.room.join(ANNA, label("Other")), Err(Refusal::Banned));
    assert_eq!(Party::Room(class.room.clone()).participants()[&ANNA], Role::Removed);
    assert_eq!(
        (class.view(HOST).removed, class.report()),
        (vec![(ANNA, 0, label("Anna"))], vec![])
    );
    class.act(HOST, RoomAction::Readmit { id: ANNA, pupil: 0 }).unwrap();
    assert_eq!(class.own(ANNA).points, 1_000);
}

/// Anna has solved the first round, and Ilze, who now has her tablet, the second.
fn sharing_a_tablet() -> Class {
    let mut class = Class::started(LIVE);
    class.solve(ANNA);
    class.act(ANNA, RoomAction::HandOver(label("Ilze"))).unwrap();
    class.solve(JURIS);
    class.next(HOST);
    class.solve(ANNA);
    class
}

#[test]
fn removing_one_pupil_of_a_tablet_leaves_the_other_and_her_results() {
    for (pupil, gone, stays) in [(0, "Anna", "Ilze - 1"), (1, "Ilze", "Anna 1")] {
        let mut class = sharing_a_tablet();
        class.act(HOST, RoomAction::Remove { id: ANNA, pupil }).unwrap();
        assert_eq!(class.view(HOST).removed, [(ANNA, pupil, label(gone))]);
        assert_eq!(class.view(ANNA).you.is_none(), gone == "Ilze", "she had the tablet");
        assert_eq!(class.room.join(ANNA, label(gone)), Err(Refusal::Banned));
        assert_eq!(class.room.clone().join(ANNA, label(&stays[..4])), Ok(()));

        let mut undone = Class { room: class.room.clone(), ..class };
        undone.act(HOST, RoomAction::Readmit { id: ANNA, pupil }).unwrap();
        assert_eq!(undone.report().len(), 3);

        class.act(HOST, RoomAction::Leave).unwrap();
        assert!(class.report().contains(&stays.into()), "{:?}", class.report());
        assert!(!serde_json::to_string(&class.room).unwrap().contains(gone));
    }
}

#[test]
fn both_pupils_of_a_tablet_go_on_to_another_game_in_a_locked_room() {
    let (mut class, mut next) = (sharing_a_tablet(), empty(LIVE, 8));
    class.act(HOST, RoomAction::Lock(true)).unwrap();
    next.follow(&class.room, HOST).unwrap();
    assert_eq!(next.view(ID, ANNA).you.unwrap().others, [label("Anna")]);
    assert_eq!(next.join(ANNA, label("Anna")), Ok(()));
}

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
fn homework_is_played_at_each_pupil_s_own_pace_until_its_last_day_ends() {
    let mut class = Class::new(HOMEWORK);
    class.next(ANNA);
    class.pass(DAY_MS);
    class.solve(ANNA);
    class.next(ANNA);
    class.next(JURIS);
    class.try_false(JURIS, "7*8=54").unwrap();
    assert_eq!([ANNA, JURIS].map(|it| class.view(it).round), [2, 1]);
    assert!(!serde_json::to_string(&class.view(JURIS)).unwrap().contains(ANSWERS[0]));
    class.act(ANNA, RoomAction::EndRound(2)).unwrap();
    assert_eq!(class.report(), ["Anna 1 X -", "Juris ?7*8=54 - -"]);

    assert_eq!(class.room.due_ms(), 2 * DAY_MS + DAY_MS / 2 + HOUR_MS);
    class.pass(2 * DAY_MS);
    assert_eq!(class.report(), ["Anna 1 X -", "Juris ?7*8=54 - -"]);
    let party = Party::Room(class.room.clone());
    assert_eq!(
        (party.kind(), party.code(), party.players()),
        (PartyKind::Report, None, vec![HOST])
    );
    class.pass(u64::from(REPORT_DAYS) * DAY_MS);
    assert_eq!(Party::Room(class.room).players(), []);
}

#[test]
fn each_pupil_of_timed_homework_has_their_own_clock() {
    let mut class = Class::new(RoomSettings { round_time: RoundTime::Seconds(30), ..HOMEWORK });
    class.next(ANNA);
    class.next(JURIS);
    class.pass(class.room.due_ms() - class.now_ms);
    assert_eq!(
        (class.now_ms, class.is_playing(ANNA), class.is_playing(JURIS)),
        (33_000, false, true)
    );
    class.room.resume(33_000, 100_000);
    assert_eq!(class.room.due_ms(), 108_000);
}

#[test]
fn pupils_who_share_a_device_each_keep_their_own_results() {
    let hand_to = |name| RoomAction::HandOver(label(name));
    let mut class = Class::new(HOMEWORK);
    class.next(ANNA);
    class.guess(ANNA, "6*9=54").unwrap();
    assert_eq!(class.act(ANNA, hand_to("juris")), Err(Refusal::NameTaken));
    for name in ["Typo", "Ēriks", "Ēriks"] {
        class.act(ANNA, hand_to(name)).unwrap();
    }
    assert_eq!(
        (class.view(ANNA).round, class.view(ANNA).you.unwrap().others),
        (0, vec![label("Anna")])
    );
    class.next(ANNA);
    class.act(ANNA, RoomAction::EndRound(1)).unwrap();
    class.act(ANNA, hand_to("anna")).unwrap();
    class.solve(ANNA);
    assert_eq!(class.report(), ["Anna 2 - -", "Ēriks X - -", "Juris - - -"]);

    let mut class = Class::started(LIVE);
    class.solve(ANNA);
    class.act(ANNA, hand_to("Ēriks")).unwrap();
    assert_eq!(class.guess(ANNA, ANSWERS[0]), Err(Refusal::Stale));
    class.act(HOST, RoomAction::EndRound(1)).unwrap();
    class.next(HOST);
    class.solve(ANNA);
    assert_eq!(class.report(), ["Anna 1 -", "Ēriks - 1", "Juris X -"]);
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

#[test]
fn another_game_has_the_same_players_and_the_same_code() {
    let mut class = Class::started(LIVE);
    class.solve(ANNA);
    class.act(HOST, RoomAction::Remove { id: JURIS, pupil: 0 }).unwrap();
    let mut next = empty(LIVE, 8);
    assert_eq!(next.clone().follow(&class.room, ANNA), Err(Refusal::Stale));
    next.follow(&class.room, HOST).unwrap();
    let (view, before) = (next.view(ID, ANNA), class.view(ANNA));
    assert_eq!((view.code, view.players, view.you.unwrap().seat.points), (before.code, 1, 0));
    assert_eq!(next.join(JURIS, label("Juris")), Err(Refusal::Banned));
}

#[test]
fn two_friends_see_each_other_s_colours_and_no_symbols() {
    let mut class = Class::started(FRIENDS);
    assert_eq!(class.room.join(ANNA, label("Third")), Err(Refusal::Full));
    class.guess(HOST, "6*9=54").unwrap();
    class.solve(HOST);
    class.next(HOST);
    class.act(HOST, RoomAction::Leave).unwrap();
    let view = class.view(JURIS);
    assert_eq!((view.seats[0].attempts[0].marks.len(), view.seats[0].points), (2, 900));
    assert!(!serde_json::to_string(&view).unwrap().contains("=5"));
    assert_eq!(class.room.report(ID, JURIS), None);
    class.act(JURIS, RoomAction::Leave).unwrap();
    assert_eq!(Party::Room(class.room).players(), []);
}

#[test]
fn homework_s_host_is_sent_only_the_seat_that_moved() {
    let mut class = Class::new(HOMEWORK);
    class.next(JURIS);
    let mut shared = SharedRoom::new(ID, class.room.clone());
    let part = |seat: &Seat| class.room.without_seats().with_seats(vec![seat.clone()]);
    let guess = RoomAction::Guess { round: 1, row: 0, text: "6*9=54".into() };
    let moved = part(&class.room.seats()[1]).move_alone(JURIS, guess.clone(), 0).unwrap();
    assert!(shared.update(part(&moved)));
    class.act(JURIS, guess).unwrap();
    assert_eq!(shared.change_for(HOST).unwrap().seats, class.view(HOST).seats[1..]);
    assert_eq!(shared.seen_by(JURIS), Some(class.view(JURIS)));
}

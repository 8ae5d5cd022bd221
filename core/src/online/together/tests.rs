use std::collections::BTreeMap;

use super::*;
use crate::{
    puzzle::{Game, Given, Moves, Ruleset, Score},
    rules::{
        Refusal, Seed,
        bubble::{Cell, Level, Round, Tap},
        lingo::{Length, WordLanguage},
        numble::{PuzzleNumber, Variant},
    },
    texts::Language,
};

pub(super) const ID: PartyId = PartyId(Seed(1));
pub(super) const HOST: MemberId = MemberId(0);

pub(super) fn label(text: &str) -> Label {
    text.parse().unwrap()
}

pub(super) fn day(number: u32) -> PuzzleNumber {
    PuzzleNumber::new(number).unwrap()
}

/// The Latvian word of the day, found in this many guesses.
pub(super) fn word(number: u32, guesses: usize) -> DailyResult {
    let (ruleset, day) = (Ruleset::daily_word(WordLanguage::LATVIAN), day(number));
    let (score, answers) =
        (Score::Guesses(guesses as u32), Game::daily(ruleset, day).unwrap().answers());
    let guesses = [vec!["xxxxx".into(); guesses - 1], answers].concat();
    DailyResult {
        ruleset,
        day,
        unix_ms: 1_000,
        score,
        moves: Some(Moves { guesses, taps: Vec::new() }),
    }
}

fn points_of(log: &DailyLog) -> points::Points {
    points::Points::new(log, &scoring::Scorings::default())
}

fn dealt(ruleset: Ruleset, rounds: usize) -> Vec<RoundSetup> {
    vec![RoundSetup::new(ruleset, None); rounds]
}

/// Two players, at the start of the first round, when the clock reads 3,000.
fn room(rounds: Vec<RoundSetup>) -> Room {
    let mut room = Room::new(HOST, &rounds, Seed(7), 0).unwrap();
    (1..=2).for_each(|id| room.join(MemberId(id), label(&format!("Player {id}"))).unwrap());
    room.apply(HOST, RoomAction::Next { after: 0 }, 0).unwrap();
    room.tick(3_000);
    room
}

fn words() -> Vec<RoundSetup> {
    let round = |(length, word): (Length, &str)| {
        RoundSetup::new(Ruleset::Lingo(WordLanguage::LATVIAN, length), Some(word.into()))
    };
    [(Length::Five, "skola"), (Length::Seven, "grāmata")].map(round).into()
}

fn guess(row: usize, text: &str) -> RoomAction {
    RoomAction::Guess { round: 1, row, text: text.into() }
}

fn points(room: &Room) -> Vec<(i64, u32, u32)> {
    room.view(ID, HOST).seats.iter().map(|seat| (seat.id.0, seat.points, seat.place)).collect()
}

#[test]
fn a_daily_earns_seven_less_one_for_each_guess_or_ten_seconds_begun() {
    for (text, points) in [
        ("1", 6),
        ("6", 1),
        ("10000ms", 6),
        ("10001ms", 5),
        ("59999ms", 1),
        ("paused", 1),
        ("lost", 0),
    ] {
        let score: Score = text.parse().unwrap();
        assert_eq!((score.points(), score.to_string()), (points, text.into()));
    }
}

#[test]
fn a_label_is_one_visible_line_of_at_most_thirty_characters() {
    let (thirty, family) = ("ž".repeat(30), "👩\u{200d}👧");
    for (typed, kept) in [
        ("<b>=1+1</b>", Some("<b>=1+1</b>")),
        ("\u{202e}أمي\0", Some("أمي")),
        (family, Some(family)),
        (&thirty, Some(&thirty)),
        (&format!("{thirty}a"), None),
        (" \u{200b}\t", None),
    ] {
        assert_eq!(typed.parse::<Label>().ok().map(String::from).as_deref(), kept, "{typed}");
    }
}

#[test]
fn a_log_takes_only_a_true_and_finished_result_of_a_recent_daily() {
    let (mut log, latest) = (DailyLog::default(), day(359));
    let (mut open, mut overrun) = (word(359, 3), word(359, 3));
    open.moves.as_mut().unwrap().guesses.pop();
    overrun.moves.as_mut().unwrap().guesses.push("xxxxx".into());
    let boast = DailyResult { score: Score::Guesses(1), ..word(359, 3) };
    let impossible = DailyResult { score: Score::Guesses(7), moves: None, ..word(359, 3) };
    for refused in [open, overrun, boast, impossible, word(360, 1), word(359 - DAYS_KEPT, 1)] {
        assert!(!log.add(&refused, latest), "{refused:?}");
    }
    assert!(log.add(&word(359, 4), latest));
}

#[test]
fn the_earliest_finish_of_a_daily_stands_in_whatever_order_they_come() {
    let finish = |guesses, unix_ms| DailyResult { unix_ms, ..word(359, guesses) };
    for order in [[(5, 10), (1, 20)], [(1, 20), (5, 10)]] {
        let mut log = DailyLog::default();
        order.into_iter().for_each(|(guesses, at)| _ = log.add(&finish(guesses, at), day(359)));
        assert_eq!(points_of(&log).on(359), 2);
    }
}

#[test]
fn a_score_without_its_moves_earns_no_points_until_they_come() {
    let mut log = DailyLog::default();
    assert!(log.add(&DailyResult { moves: None, ..word(359, 2) }, day(359)));
    assert_eq!(points_of(&log).on(359), 0);
    assert!(log.add(&word(359, 2), day(359)));
    assert_eq!(points_of(&log).on(359), 5);
}

#[test]
fn the_two_old_rows_of_a_player_give_one_log_whose_points_stand() {
    let stored = r#"{"old_numbles":[[300,"34X"]],"old_group_dailies":
        {"scores":{"359":["3",null,"lost"]},"boards":{},"earlier":[289,0]}}"#;
    let mut log: DailyLog = serde_json::from_str(stored).unwrap();
    assert_eq!((log.best_streak(), points_of(&log).on(359)), (2, 4));
    assert!(!log.add(&word(359, 1), day(359)));
    assert_eq!(serde_json::from_value(serde_json::json!(log)).ok(), Some(log));
}

#[test]
fn a_streak_outlasts_the_days_that_are_kept() {
    let mut log = DailyLog::default();
    for number in (1..=200).filter(|&number| number != 20) {
        log.add(&word(number, 2), day(number));
    }
    assert_eq!(
        (log.days().count() as u32, points_of(&log).streak(201), points_of(&log).streak(202)),
        (DAYS_KEPT + 2, 180, 0)
    );
}

#[test]
fn a_clock_that_runs_ahead_costs_a_log_no_result_and_no_board() {
    let logged_under = |skew: u32| {
        let mut log = DailyLog::default();
        (250..=358).for_each(|number| _ = log.add(&word(number, 2), day(number)));
        assert!(log.add(&word(359, 2), day(359 + skew)));
        log
    };
    assert_eq!(logged_under(30), logged_under(0));
}

#[test]
fn a_group_takes_250_members_with_nicknames_of_their_own() {
    let mut group = Group::new(label("5.b"), HOST, label("Māra"), day(1), Seed(1));
    assert_eq!(group.join(MemberId(1), label("MĀRA"), day(1)), Err(Refusal::NameTaken));
    let joined = (1..=250).map(|id| group.join(MemberId(id), label(&id.to_string()), day(1)));
    assert_eq!(Vec::from_iter(joined.filter_map(Result::err)), [Refusal::Full]);
}

#[test]
fn the_export_keeps_accents_and_never_gives_a_spreadsheet_a_formula() {
    let mut group = Group::new(label("5.b"), HOST, label("Māra; \"A\""), day(359), Seed(1));
    for (id, nickname) in (1..).zip(["=1+1", "@SUM(A1)", "007"]) {
        group.join(MemberId(id), label(nickname), day(359)).unwrap();
    }
    let mut log = DailyLog::default();
    log.add(&word(359, 2), day(359));
    let logs = BTreeMap::from([(HOST, log)]);
    assert_eq!(group.results(ID, MemberId(1), &logs), None);
    let results = group.results(ID, HOST, &logs).unwrap();
    assert_eq!(
        results.to_csv(Language::default()),
        "\u{feff}Nickname,Date,Numble guesses,Number Bubble ms,Lingo guesses,Points\r\n\
         \"Māra; \"\"A\"\"\",2026-12-25,,,2,5\r\n'=1+1,,,,,0\r\n'@SUM(A1),,,,,0\r\n'007,,,,,0\r\n"
    );
    assert!(results.to_csv(Language::best_for(["lv"])).contains("\r\n'=1+1;;;;;0\r\n"));
}

#[test]
fn a_round_s_answer_and_symbols_reach_nobody_else_until_it_is_over() {
    let mut room = room(words());
    room.apply(MemberId(1), guess(0, "sakta"), 4_000).unwrap();
    room.apply(MemberId(1), guess(1, "skola"), 21_000).unwrap();
    for viewer in [HOST, MemberId(2)] {
        let seen = serde_json::to_string(&room.view(ID, viewer)).unwrap();
        assert!(
            !["skola", "grāmata", "symbol"].iter().any(|secret| seen.contains(secret)),
            "{seen}"
        );
    }
    assert_eq!(
        Vec::from_iter(room.view(ID, HOST).seats[0].marks.iter().map(Marks::to_string)),
        ["G-Y-G", "GGGGG"]
    );

    room.tick(183_000);
    assert_eq!(
        room.view(ID, MemberId(2)).phase,
        RoomPhase::Reveal { answers: vec!["skola".into()] }
    );
    // 900, less 100 for each guess, and nine tenths of 200 for the time.
    assert_eq!(points(&room), [(1, 880, 1), (2, 0, 2)]);
}

#[test]
fn a_move_counts_once_in_its_own_round_and_only_the_host_runs_the_room() {
    let mut room = room(words());
    room.join(MemberId(3), label("Late")).unwrap();
    for (by, action, expected) in [
        (1, guess(0, "sakta"), Ok(())),
        (1, guess(0, "sakta"), Ok(())),
        (1, guess(0, "skola"), Err(Refusal::Stale)),
        (1, guess(2, "skola"), Err(Refusal::Stale)),
        (1, guess(1, "grāmata"), Err(Refusal::WrongLength)),
        (3, guess(0, "skola"), Err(Refusal::Stale)),
        (1, RoomAction::EndRound(1), Err(Refusal::NotOwner)),
        (0, RoomAction::Remove { id: MemberId(2), pupil: 0 }, Ok(())),
        (1, guess(1, "skola"), Ok(())),
        (0, RoomAction::Next { after: 1 }, Ok(())),
        (0, RoomAction::Next { after: 1 }, Ok(())),
    ] {
        assert_eq!(room.apply(MemberId(by), action.clone(), 3_000), expected, "{action:?}");
    }
    let view = room.view(ID, HOST);
    assert_eq!((view.round, view.seats.iter().filter(|seat| seat.is_in_round).count()), (2, 2));
    assert_eq!(points(&room), [(1, 900, 0), (3, 0, 0)]);
    assert_eq!(room.join(MemberId(2), label("Back")), Err(Refusal::Banned));
}

/// Of 15 seconds. The first has begun when the clock reads 3,000.
fn grid_room() -> Room {
    room(dealt(Ruleset::Bubble(Level::ChildsPlay), 2))
}

/// Those of the open round, one for each time.
fn taps(room: &Room, times_ms: &[u32]) -> RoomAction {
    let RoomPhase::Playing { given: Given::Grid(seed), .. } = room.view(ID, HOST).phase else {
        panic!("no grid")
    };
    let grid = Round::new(Level::ChildsPlay, seed);
    let cell = |n| grid.cells().iter().position(|&it| it == Cell::Number(n)).unwrap();
    let taps = (1..).zip(times_ms).map(|(n, &at_ms)| Tap { cell: cell(n), at_ms });
    RoomAction::Taps { round: 1, taps: taps.collect() }
}

#[test]
fn a_grid_s_time_is_at_most_6_5_s_better_than_the_server_s_clock_bears_out() {
    let mut room = grid_room();
    let win = taps(&room, &[500, 1_000, 1_500, 2_000]);
    for (id, now_ms) in [(1, 11_500), (2, 13_000)] {
        room.apply(MemberId(id), win.clone(), now_ms).unwrap();
    }
    let scores = Vec::from_iter(room.view(ID, HOST).seats.iter().filter_map(|seat| seat.score));
    assert_eq!(scores, [Score::Time { ms: 2_000 }, Score::Time { ms: 3_500 }]);
}

#[test]
fn a_grid_keeps_its_time_wherever_a_stall_of_five_seconds_falls() {
    const TIMES_MS: [u32; 4] = [3_000, 6_000, 9_000, 12_900];
    for (stall_from_ms, host_goes_on) in
        (2_900..20_000).step_by(250).flat_map(|it| [(it, false), (it, true)])
    {
        let carried = |sent_ms: u64| {
            let is_held = (stall_from_ms..stall_from_ms + 5_000).contains(&sent_ms);
            150 + if is_held { stall_from_ms + 5_000 } else { sent_ms }
        };
        let (mut room, shown_ms) = (grid_room(), carried(3_000));
        let messages = [1, 2, 3, 4].map(|count| taps(&room, &TIMES_MS[..count]));
        let mut arrivals = TIMES_MS
            .map(|at_ms| shown_ms + u64::from(at_ms))
            .map(|ms| (ms, carried(ms)))
            .into_iter()
            .zip(messages)
            .peekable();
        // A client takes no tap once it has been told that the round is over.
        let mut told_ms = u64::MAX;
        for now_ms in (3_000..30_000).step_by(50) {
            room.tick(now_ms);
            if matches!(room.view(ID, HOST).phase, RoomPhase::Reveal { .. }) {
                told_ms = told_ms.min(carried(now_ms));
                if host_goes_on {
                    room.apply(HOST, RoomAction::Next { after: 1 }, now_ms).unwrap();
                }
            }
            while let Some(((made_ms, _), action)) = arrivals.next_if(|it| it.0.1 <= now_ms) {
                assert!(made_ms < told_ms, "{stall_from_ms}");
                for _ in 0..2 {
                    room.apply(MemberId(1), action.clone(), now_ms).ok();
                }
            }
        }
        assert_eq!(points(&room)[0].1, 398, "{stall_from_ms}");
    }
}

#[test]
fn a_win_that_was_made_after_the_round_or_held_up_too_long_is_refused() {
    for (won_ms, ended_early, arrives_ms, expected) in [
        (12_900, false, 24_400, Ok(())),
        (12_900, false, 24_500, Err(Refusal::Stale)),
        (14_999, false, 18_200, Err(Refusal::Stale)),
        (4_900, true, 12_000, Ok(())),
        (5_100, true, 12_000, Err(Refusal::Stale)),
    ] {
        let mut room = grid_room();
        let win = taps(&room, &[500, 1_000, 1_500, won_ms]);
        if ended_early {
            room.apply(HOST, RoomAction::EndRound(1), 8_000).unwrap();
        }
        room.tick(18_000.min(arrives_ms));
        assert_eq!(room.apply(MemberId(1), win, arrives_ms), expected, "{won_ms}");
    }
}

#[test]
fn one_player_s_late_start_gives_the_others_no_time() {
    let mut room = grid_room();
    room.apply(MemberId(1), taps(&room, &[1_000]), 9_000).unwrap();
    let deadline = |id| match room.view(ID, MemberId(id)).phase {
        RoomPhase::Playing { deadline_ms, .. } => deadline_ms,
        phase => panic!("{phase:?}"),
    };
    assert_eq!([1, 2].map(deadline), [23_000, 18_000]);
    let overdue = taps(&room, &[500, 1_000, 1_500, 14_999]);
    assert_eq!(room.apply(MemberId(2), overdue, 20_000), Err(Refusal::Stale));
}

#[test]
fn an_outage_takes_no_time_from_a_round() {
    let mut room = room(words());
    room.resume(63_000, 900_000);
    assert!(matches!(room.view(ID, HOST).phase, RoomPhase::Playing { deadline_ms: 1_025_000, .. }));
}

#[test]
fn a_room_has_from_one_to_twenty_rounds_and_no_word_twice() {
    let open = |ruleset, rounds| Room::new(HOST, &dealt(ruleset, rounds), Seed(3), 0);
    for rounds in [0, 21] {
        assert_eq!(open(Ruleset::Numble(Variant::Easy), rounds), Err(Refusal::Malformed));
    }
    assert_eq!(open("lingo-de-5".parse().unwrap(), 1), Err(Refusal::Malformed));
    let games = open(Ruleset::Lingo(WordLanguage::LATVIAN, Length::Nine), 20).unwrap().rounds.all;
    assert_eq!(std::collections::BTreeSet::from_iter(games).len(), 20);
}

/// All have played the word on the day, but for the last.
fn full_group(since: u32) -> (Group, BTreeMap<MemberId, DailyLog>) {
    let nickname = |id: i64| label(&format!("{id:ž>30}"));
    let mut group = Group::new(label("School"), HOST, nickname(0), day(since), Seed(1));
    let (mut log, mut logs) = (DailyLog::default(), BTreeMap::new());
    log.add(&word(359, 6), day(359));
    for id in 1..MAX_MEMBERS as i64 {
        group.join(MemberId(id), nickname(id), day(since)).unwrap();
        logs.insert(MemberId(id - 1), log.clone());
    }
    (group, logs)
}

#[test]
fn one_result_in_a_full_group_is_under_a_kilobyte_though_it_changes_every_place() {
    let ((group, mut logs), last) = (full_group(340), MemberId(MAX_MEMBERS as i64 - 1));
    let mut shared = SharedTable::new(&group, ID, day(359), &logs);
    let mut kept = [HOST, last].map(|viewer| (viewer, shared.seen_by(viewer)));
    // The second is of last week, and wins it.
    for result in [word(359, 1), word(352, 1)] {
        logs.entry(last).or_default().add(&result, day(359));
        shared.update(&group, &BTreeMap::from([(last, logs[&last].clone())]));
        assert!(serde_json::to_string(&shared.change_for(HOST)).unwrap().len() < 600);
        for (viewer, table) in &mut kept {
            table.apply(shared.change_for(*viewer).unwrap());
            assert_eq!(*table, SharedTable::new(&group, ID, day(359), &logs).seen_by(*viewer));
        }
    }
    let Table { members, winners, .. } = &kept[0].1;
    assert_eq!((members[0].id, members[1].id, members[249].place), (last, HOST, 2));
    assert_eq!(winners[0].points, 6);
}

#[test]
fn a_move_is_made_alone_only_if_the_whole_room_would_change_by_that_seat() {
    let mut room = room(words());
    let alone = |room: &Room, action, now_ms| {
        let part = room.without_seats().with_seats(room.seats()[..1].into());
        part.move_alone(MemberId(1), action, now_ms)
    };
    let moved = alone(&room, guess(0, "xxxxx"), 4_000).unwrap();
    room.apply(MemberId(1), guess(0, "xxxxx"), 4_000).unwrap();
    assert_eq!(moved, room.seats()[0]);
    for (action, now_ms) in [
        (guess(1, "skola"), 5_000),
        (guess(2, "xxxxx"), 5_000),
        (guess(1, "xxxxx"), 183_000),
        (RoomAction::Leave, 5_000),
    ] {
        assert_eq!(alone(&room, action.clone(), now_ms), None, "{action:?}");
    }
}

//! Rounds, their time, and what the host can do.

use super::*;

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

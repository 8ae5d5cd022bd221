//! A room at each pupil's own pace.

use super::*;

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

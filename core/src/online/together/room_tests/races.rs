//! A room for two friends.

use super::*;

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

/// Anna has solved all three, and Juris this many.
fn racing(solved: usize) -> Class {
    let mut class = Class::new(FRIENDS);
    for (id, rounds) in [(HOST, ANSWERS.len()), (JURIS, solved)] {
        for _ in 0..rounds {
            class.next(id);
            class.solve(id);
        }
    }
    class
}

fn result_for(class: &Class, id: MemberId) -> (Option<News>, Vec<(u32, u32)>) {
    let view = class.view(id);
    (view.news(), view.seats.iter().map(|seat| (seat.solved, seat.finished)).collect())
}

#[test]
fn what_is_unplayed_when_a_race_runs_out_is_missed_and_both_are_shown_the_result() {
    let mut class = racing(1);
    class.pass(class.room.due_ms());
    for id in [HOST, JURIS] {
        assert_eq!(result_for(&class, id), (Some(News::Ended), vec![(3, 3), (1, 3)]));
    }
    class.pass(14 * DAY_MS);
    assert_eq!(Party::Room(class.room).players(), []);
}

#[test]
fn a_friend_who_leaves_a_race_midway_is_not_waited_for() {
    let mut class = racing(1);
    class.next(JURIS);
    class.act(JURIS, RoomAction::Leave).unwrap();
    assert_eq!(result_for(&class, HOST), (Some(News::Ended), vec![(3, 3), (1, 3)]));
}

#[test]
fn a_damaged_race_that_is_past_its_last_round_can_be_left() {
    let mut class = racing(1);
    class.room.seats[1].clock.as_mut().unwrap().round = 9;
    class.act(JURIS, RoomAction::Leave).unwrap();
    assert_eq!(Party::Room(class.room).players(), [HOST]);
}

#[test]
fn a_race_that_the_friend_never_began_has_no_result() {
    let mut class = racing(0);
    class.pass(class.room.due_ms());
    assert_eq!((class.room.duel(), Party::Room(class.room).players()), (None, vec![]));
}

//! Names, removals, shared devices and the next game.

use super::*;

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

use mikla_core::online::{
    Ending, Happening, Intent, Lobby, MatchKind, Move, Phase, Refusal, Rematch, Side, Verdict,
};

use super::{Engine, Hall, miss, result};

on_each_engine! {
    a_double_enter_or_a_guess_sent_again_uses_one_row,
    a_player_who_returns_sees_the_missed_row_and_the_time_that_is_left,
    a_cancel_that_races_the_pairing_leaves_no_match_or_an_open_one,
    a_player_who_is_stood_up_goes_back_to_the_queue_unrated,
    a_player_who_stays_away_loses_once_and_is_shown_it_on_returning,
    a_server_that_was_frozen_starts_the_clocks_afresh,
    a_private_match_and_its_rematch_are_unrated,
    a_deleted_player_resigns_and_a_match_goes_when_both_have_left,
    jobs_that_share_a_transaction_see_each_other_s_changes,
}

async fn a_double_enter_or_a_guess_sent_again_uses_one_row(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    let [a, b] = hall.start_match().await;
    hall.take_heard(a);
    hall.send(a, miss(&hall, a));
    hall.send(a, miss(&hall, a));
    hall.work().await;
    hall.set_reachable(a, false).await;
    assert!(hall.state(a).waiting);
    hall.set_reachable(a, true).await;
    assert_eq!((hall.game(a).turn, hall.game(b).turn, hall.state(a).waiting), (1, 1, false));
    assert_eq!(hall.take_heard(a), [Happening::Connected, Happening::Guessed(Side::You)]);
}

async fn a_player_who_returns_sees_the_missed_row_and_the_time_that_is_left(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    let [b, a] = hall.start_match().await;
    hall.set_reachable(a, false).await;
    assert_eq!(hall.take_heard(b).last(), Some(&Happening::OpponentAway));
    hall.pass_seconds(2).await;
    hall.intend(b, miss(&hall, b)).await;
    hall.pass_seconds(8).await;
    hall.set_reachable(a, true).await;
    assert!(
        hall.take_heard(a).ends_with(&[Happening::Guessed(Side::Opponent), Happening::YourTurn])
    );
    let deadline_ms = hall.now_ms + 22_000;
    assert_eq!(hall.game(a).phase, Phase::Turn { side: Side::You, deadline_ms });

    let shown = hall.game(a).clone();
    hall.reopen(a).await;
    assert_eq!(hall.game(a), &shown);
}

async fn a_cancel_that_races_the_pairing_leaves_no_match_or_an_open_one(engine: Engine) {
    for (paired_first, answer_lost) in [(false, false), (false, true), (true, false), (true, true)]
    {
        let mut hall = Hall::with_guests(engine, 3).await;
        hall.intend(0, Intent::Queue).await;
        hall.send(1, Intent::Queue);
        if paired_first {
            hall.work().await;
        }
        hall.send(0, Intent::Cancel);
        hall.work().await;
        if answer_lost {
            hall.set_reachable(0, false).await;
            hall.set_reachable(0, true).await;
        }
        hall.intend(2, Intent::Queue).await;
        let playing = [0, 1, 2].map(|guest| hall.state(guest).game.is_some());
        assert_eq!(playing, [paired_first, true, !paired_first]);
        assert_eq!(hall.state(0).lobby, Lobby::Idle);
    }
}

async fn a_player_who_is_stood_up_goes_back_to_the_queue_unrated(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    hall.intend(0, Intent::Queue).await;
    hall.intend(1, Intent::Queue).await;
    hall.intend(1, Intent::Play(Move::Ready)).await;
    hall.pass_seconds(15).await;
    assert_eq!(result(&hall, 1), Some((Verdict::Void, Ending::NotStarted, 1000)));
    assert_eq!([&hall.state(0).lobby, &hall.state(1).lobby], [&Lobby::Idle, &Lobby::Queued]);
    hall.intend(2, Intent::Queue).await;
    assert_eq!(hall.game(1).id, hall.game(2).id);
}

async fn a_player_who_stays_away_loses_once_and_is_shown_it_on_returning(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    hall.start_match().await;
    hall.set_reachable(0, false).await;
    hall.pass_seconds(29).await;
    assert_eq!(result(&hall, 1), None);
    hall.pass_seconds(1).await;
    assert_eq!(result(&hall, 1), Some((Verdict::Won, Ending::Abandoned, 1016)));
    hall.pass_seconds(40).await;
    hall.set_reachable(0, true).await;
    hall.intend(0, Intent::Play(Move::Resign)).await;
    assert_eq!(result(&hall, 0), Some((Verdict::Lost, Ending::Abandoned, 984)));
}

async fn a_server_that_was_frozen_starts_the_clocks_afresh(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    let [a, _] = hall.start_match().await;
    hall.now_ms += 600_000;
    hall.pass_seconds(2).await;
    assert_eq!(hall.game(a).phase, Phase::Turn { side: Side::You, deadline_ms: 631_000 });
}

async fn a_private_match_and_its_rematch_are_unrated(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    hall.intend(0, Intent::Invite).await;
    hall.reopen(0).await;
    let Lobby::Inviting(code) = hall.state(0).lobby.clone() else { panic!("no code") };
    for (guest, expected) in [
        (0, Happening::Refused(Refusal::UnknownCode)),
        (1, Happening::Matched),
        (2, Happening::Refused(Refusal::UnknownCode)),
    ] {
        hall.intend(guest, Intent::Join(code.clone())).await;
        assert_eq!(hall.take_heard(guest).last(), Some(&expected));
    }
    let first = hall.game(0).id;
    for (guest, action) in
        [(0, Move::Ready), (1, Move::Ready), (1, Move::Resign), (1, Move::Rematch)]
    {
        hall.intend(guest, Intent::Play(action)).await;
    }
    assert_eq!(result(&hall, 0), Some((Verdict::Won, Ending::Resigned, 1000)));
    assert_eq!(hall.take_heard(0).last(), Some(&Happening::RematchOffered));
    hall.intend(0, Intent::Play(Move::Rematch)).await;
    assert_ne!(hall.game(1).id, first);
    assert_eq!((hall.game(1).kind, hall.game(1).summary()), (MatchKind::Private, None));
}

async fn a_deleted_player_resigns_and_a_match_goes_when_both_have_left(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 2).await;
    hall.start_match().await;
    hall.delete(0).await;
    assert_eq!(result(&hall, 1), Some((Verdict::Won, Ending::Resigned, 1016)));
    assert_eq!(hall.game(1).summary().unwrap().rematch, Rematch::Impossible);
    hall.intend(1, Intent::Play(Move::Leave)).await;
    hall.reopen(1).await;
    assert_eq!(hall.state(1).game, None);
}

async fn jobs_that_share_a_transaction_see_each_other_s_changes(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 3).await;
    hall.move_to(1, 0).await;
    let [a, b] = hall.start_match().await;
    hall.send(a, miss(&hall, a));
    hall.send(b, Intent::Play(Move::Resign));
    hall.send(a, Intent::Play(Move::Resign));
    hall.send(a, Intent::Queue);
    hall.send(2, Intent::Queue);
    hall.settle().await;
    hall.reopen(b).await;
    assert_eq!(result(&hall, b), Some((Verdict::Lost, Ending::Resigned, 984)));
    assert_eq!(hall.game(b).turn, 1);
    assert_eq!(hall.game(2).opponent.profile.rating, 1016);
}

use mikla_core::online::{
    Ending, Lobby, MatchKind, Move, Phase, Refusal, Rematch, SessionEvent, Side, Verdict,
    wire::Request,
};

use super::simulation::{Engine, QUEUE, Simulation, WORDS, invite, join, miss, result};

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
    let mut sim = Simulation::with_users(engine, 2).await;
    let [a, b] = sim.start_match().await;
    sim.take_events(a);
    sim.send(a, miss(&sim, a));
    sim.send(a, miss(&sim, a));
    sim.work().await;
    sim.set_reachable(a, false).await;
    assert!(sim.state(a).waiting);
    sim.set_reachable(a, true).await;
    assert_eq!((sim.game(a).turn, sim.game(b).turn, sim.state(a).waiting), (1, 1, false));
    assert_eq!(sim.take_events(a), [SessionEvent::Connected, SessionEvent::Guessed(Side::You)]);
}

async fn a_player_who_returns_sees_the_missed_row_and_the_time_that_is_left(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    let [b, a] = sim.start_match().await;
    sim.set_reachable(a, false).await;
    assert_eq!(sim.take_events(b).last(), Some(&SessionEvent::OpponentAway));
    sim.pass_seconds(2).await;
    sim.request(b, miss(&sim, b)).await;
    sim.pass_seconds(8).await;
    sim.set_reachable(a, true).await;
    assert!(
        sim.take_events(a)
            .ends_with(&[SessionEvent::Guessed(Side::Opponent), SessionEvent::YourTurn])
    );
    let deadline_ms = sim.now_ms + 22_000;
    assert_eq!(sim.game(a).phase, Phase::Turn { side: Side::You, deadline_ms });

    let shown = sim.game(a).clone();
    sim.reopen(a).await;
    assert_eq!(sim.game(a), &shown);
}

async fn a_cancel_that_races_the_pairing_leaves_no_match_or_an_open_one(engine: Engine) {
    for (paired_first, answer_lost) in [(false, false), (false, true), (true, false), (true, true)]
    {
        let mut sim = Simulation::with_users(engine, 3).await;
        sim.request(0, QUEUE).await;
        sim.send(1, QUEUE);
        if paired_first {
            sim.work().await;
        }
        sim.send(0, Request::Cancel);
        sim.work().await;
        if answer_lost {
            sim.set_reachable(0, false).await;
            sim.set_reachable(0, true).await;
        }
        sim.request(2, QUEUE).await;
        let playing = [0, 1, 2].map(|user| sim.state(user).game.is_some());
        assert_eq!(playing, [paired_first, true, !paired_first]);
        assert_eq!(sim.state(0).lobby, Lobby::Idle);
    }
}

async fn a_player_who_is_stood_up_goes_back_to_the_queue_unrated(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.request(0, QUEUE).await;
    sim.request(1, QUEUE).await;
    sim.play(1, Move::Ready).await;
    sim.pass_seconds(15).await;
    assert_eq!(result(&sim, 1), Some((Verdict::Void, Ending::NotStarted, 1000)));
    assert_eq!([&sim.state(0).lobby, &sim.state(1).lobby], [&Lobby::Idle, &Lobby::Queued(WORDS)]);
    sim.request(2, QUEUE).await;
    assert_eq!(sim.game(1).id, sim.game(2).id);
}

async fn a_player_who_stays_away_loses_once_and_is_shown_it_on_returning(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.start_match().await;
    sim.set_reachable(0, false).await;
    sim.pass_seconds(29).await;
    assert_eq!(result(&sim, 1), None);
    sim.pass_seconds(1).await;
    assert_eq!(result(&sim, 1), Some((Verdict::Won, Ending::Abandoned, 1016)));
    sim.pass_seconds(40).await;
    sim.set_reachable(0, true).await;
    sim.play(0, Move::Resign).await;
    assert_eq!(result(&sim, 0), Some((Verdict::Lost, Ending::Abandoned, 984)));
}

async fn a_server_that_was_frozen_starts_the_clocks_afresh(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    let [a, _] = sim.start_match().await;
    sim.now_ms += 600_000;
    sim.pass_seconds(2).await;
    assert_eq!(sim.game(a).phase, Phase::Turn { side: Side::You, deadline_ms: 631_000 });
}

async fn a_private_match_and_its_rematch_are_unrated(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.request(0, invite(WORDS)).await;
    sim.reopen(0).await;
    let Lobby::Inviting(code) = sim.state(0).lobby.clone() else { panic!("no code") };
    for (user, expected) in [
        (0, SessionEvent::Refused(Refusal::UnknownCode)),
        (1, SessionEvent::Matched),
        (2, SessionEvent::Refused(Refusal::UnknownCode)),
    ] {
        sim.request(user, join(code.clone())).await;
        assert_eq!(sim.take_events(user).last(), Some(&expected));
    }
    let first = sim.game(0).id;
    for (user, action) in
        [(0, Move::Ready), (1, Move::Ready), (1, Move::Resign), (1, Move::Rematch)]
    {
        sim.play(user, action).await;
    }
    assert_eq!(result(&sim, 0), Some((Verdict::Won, Ending::Resigned, 1000)));
    assert_eq!(sim.take_events(0).last(), Some(&SessionEvent::RematchOffered));
    sim.play(0, Move::Rematch).await;
    assert_ne!(sim.game(1).id, first);
    assert_eq!((sim.game(1).kind, sim.game(1).summary()), (MatchKind::Private, None));
}

async fn a_deleted_player_resigns_and_a_match_goes_when_both_have_left(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.start_match().await;
    sim.delete(0).await;
    assert_eq!(result(&sim, 1), Some((Verdict::Won, Ending::Resigned, 1016)));
    assert_eq!(sim.game(1).summary().unwrap().rematch, Rematch::Impossible);
    sim.play(1, Move::Leave).await;
    sim.reopen(1).await;
    assert_eq!(sim.state(1).game, None);
}

async fn jobs_that_share_a_transaction_see_each_other_s_changes(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.move_to(1, 0).await;
    let [a, b] = sim.start_match().await;
    sim.send(a, miss(&sim, a));
    sim.send(b, sim.state(b).play(Move::Resign));
    sim.send(a, sim.state(a).play(Move::Resign));
    sim.send(a, QUEUE);
    sim.send(2, QUEUE);
    sim.run_until_idle().await;
    sim.reopen(b).await;
    assert_eq!(result(&sim, b), Some((Verdict::Lost, Ending::Resigned, 984)));
    assert_eq!(sim.game(b).turn, 1);
    assert_eq!(sim.game(2).opponent.profile.rating, 1016);
}

//! Two nodes, of which one fails. User 0 starts on node 0, and user 1 on node 1.

use mikla_core::online::{Ending, Lobby, Phase, Side, Verdict};

use super::simulation::{Engine, QUEUE, Simulation, WORDS, miss, result};

/// A match in which it is the turn of user 1, who has 30 seconds for it.
async fn turn_of_user_1() -> (Simulation, u32) {
    let mut sim = Simulation::with_users(Engine::Postgres, 2).await;
    if sim.start_match().await[0] == 0 {
        sim.request(0, miss(&sim, 0)).await;
    }
    let turn = sim.game(1).turn;
    (sim, turn)
}

#[tokio::test]
async fn a_turn_that_runs_out_is_settled_once() {
    let (mut sim, turn) = turn_of_user_1().await;
    sim.pass_seconds(29).await;
    assert_eq!(sim.game(0).turn, turn);
    sim.pass_seconds(5).await;
    assert_eq!([sim.game(0).turn, sim.game(1).turn], [turn + 1; 2]);
}

#[tokio::test]
async fn a_node_that_dies_in_a_turn_s_last_second_costs_no_row_whenever_the_player_is_back() {
    for seconds_to_return in [0, 2, 5, 7, 20] {
        let (mut sim, turn) = turn_of_user_1().await;
        sim.pass_seconds(29).await;
        sim.set_frozen(1, true);
        sim.set_reachable(1, false).await;
        sim.pass_seconds(seconds_to_return).await;
        sim.move_to(1, 0).await;
        sim.pass_seconds(21 - seconds_to_return).await;
        assert_eq!(sim.game(1).turn, turn);
        assert_eq!(sim.game(1).phase, Phase::Turn { side: Side::You, deadline_ms: 65_000 });
        assert_eq!(sim.game(0).opponent.away_until_ms, None);
    }
}

#[tokio::test]
async fn the_node_that_lives_ends_the_match_of_a_player_who_never_returns() {
    let (mut sim, _) = turn_of_user_1().await;
    sim.set_frozen(1, true);
    sim.set_reachable(1, false).await;
    sim.pass_seconds(35).await;
    assert_eq!(result(&sim, 0), None);
    sim.pass_seconds(1).await;
    assert_eq!(result(&sim, 0), Some((Verdict::Won, Ending::Abandoned, 1016)));
}

#[tokio::test]
async fn changing_nodes_buys_no_time() {
    let (mut sim, _) = turn_of_user_1().await;
    for node in [0, 1, 0] {
        sim.pass_seconds(7).await;
        sim.move_to(1, node).await;
    }
    assert_eq!(sim.game(1).phase, Phase::Turn { side: Side::You, deadline_ms: 30_000 });
}

#[tokio::test]
async fn a_node_that_wakes_too_late_carries_out_nothing_that_it_had_read() {
    let (mut sim, turn) = turn_of_user_1().await;
    sim.set_frozen(1, true);
    sim.send(1, miss(&sim, 1));
    sim.pass_seconds(7).await;
    sim.move_to(1, 0).await;
    sim.request(0, miss(&sim, 0)).await;
    sim.set_frozen(1, false);
    sim.pass_seconds(2).await;
    assert_eq!([sim.game(0).turn, sim.game(1).turn], [turn + 2; 2]);
    assert_eq!(sim.game(0).opponent.away_until_ms, None);
}

#[tokio::test]
async fn a_guess_that_waited_out_a_short_freeze_still_counts() {
    let (mut sim, turn) = turn_of_user_1().await;
    sim.pass_seconds(28).await;
    sim.set_frozen(1, true);
    sim.pass_seconds(4).await;
    sim.set_frozen(1, false);
    sim.run_until_idle().await;
    sim.request(1, miss(&sim, 1)).await;
    let rows = &sim.game(0).round.as_ref().unwrap().rows;
    assert!(rows.len() == turn as usize + 1 && rows.iter().all(|row| !row.clues.is_empty()));
}

#[tokio::test]
async fn nobody_is_paired_with_a_player_whose_node_has_died() {
    let mut sim = Simulation::with_users(Engine::Postgres, 2).await;
    sim.request(1, QUEUE).await;
    sim.set_frozen(1, true);
    sim.pass_seconds(6).await;
    sim.request(0, QUEUE).await;
    assert_eq!((&sim.state(0).lobby, &sim.state(0).game), (&Lobby::Queued(WORDS), &None));
}

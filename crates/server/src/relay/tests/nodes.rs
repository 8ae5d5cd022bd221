//! Two nodes, of which one fails. Guest 0 starts on node 0, and guest 1 on node 1.

use mikla_core::online::{Ending, Intent, Lobby, Phase, Side, Verdict};

use super::{Engine, Hall, miss, result};

/// A match in which it is the turn of guest 1, who has 30 seconds for it.
async fn turn_of_guest_1() -> (Hall, u32) {
    let mut hall = Hall::with_guests(Engine::Postgres, 2).await;
    if hall.start_match().await[0] == 0 {
        hall.intend(0, miss(&hall, 0)).await;
    }
    let turn = hall.game(1).turn;
    (hall, turn)
}

#[tokio::test]
async fn a_turn_that_runs_out_is_settled_once() {
    let (mut hall, turn) = turn_of_guest_1().await;
    hall.pass_seconds(29).await;
    assert_eq!(hall.game(0).turn, turn);
    hall.pass_seconds(5).await;
    assert_eq!([hall.game(0).turn, hall.game(1).turn], [turn + 1; 2]);
}

#[tokio::test]
async fn a_node_that_dies_in_a_turn_s_last_second_costs_no_row_whenever_the_player_is_back() {
    for seconds_to_return in [0, 2, 5, 7, 20] {
        let (mut hall, turn) = turn_of_guest_1().await;
        hall.pass_seconds(29).await;
        hall.set_frozen(1, true);
        hall.set_reachable(1, false).await;
        hall.pass_seconds(seconds_to_return).await;
        hall.move_to(1, 0).await;
        hall.pass_seconds(21 - seconds_to_return).await;
        assert_eq!(hall.game(1).turn, turn);
        assert_eq!(hall.game(1).phase, Phase::Turn { side: Side::You, deadline_ms: 65_000 });
        assert_eq!(hall.game(0).opponent.away_until_ms, None);
    }
}

#[tokio::test]
async fn the_node_that_lives_ends_the_match_of_a_player_who_never_returns() {
    let (mut hall, _) = turn_of_guest_1().await;
    hall.set_frozen(1, true);
    hall.set_reachable(1, false).await;
    hall.pass_seconds(35).await;
    assert_eq!(result(&hall, 0), None);
    hall.pass_seconds(1).await;
    assert_eq!(result(&hall, 0), Some((Verdict::Won, Ending::Abandoned, 1016)));
}

#[tokio::test]
async fn changing_nodes_buys_no_time() {
    let (mut hall, _) = turn_of_guest_1().await;
    for node in [0, 1, 0] {
        hall.pass_seconds(7).await;
        hall.move_to(1, node).await;
    }
    assert_eq!(hall.game(1).phase, Phase::Turn { side: Side::You, deadline_ms: 30_000 });
}

#[tokio::test]
async fn a_node_that_wakes_too_late_carries_out_nothing_that_it_had_read() {
    let (mut hall, turn) = turn_of_guest_1().await;
    hall.set_frozen(1, true);
    hall.send(1, miss(&hall, 1));
    hall.pass_seconds(7).await;
    hall.move_to(1, 0).await;
    hall.intend(0, miss(&hall, 0)).await;
    hall.set_frozen(1, false);
    hall.pass_seconds(2).await;
    assert_eq!([hall.game(0).turn, hall.game(1).turn], [turn + 2; 2]);
    assert_eq!(hall.game(0).opponent.away_until_ms, None);
}

#[tokio::test]
async fn a_guess_that_waited_out_a_short_freeze_still_counts() {
    let (mut hall, turn) = turn_of_guest_1().await;
    hall.pass_seconds(28).await;
    hall.set_frozen(1, true);
    hall.pass_seconds(4).await;
    hall.set_frozen(1, false);
    hall.settle().await;
    hall.intend(1, miss(&hall, 1)).await;
    let rows = &hall.game(0).round.as_ref().unwrap().rows;
    assert!(rows.len() == turn as usize + 1 && rows.iter().all(|row| !row.clues.is_empty()));
}

#[tokio::test]
async fn nobody_is_paired_with_a_player_whose_node_has_died() {
    let mut hall = Hall::with_guests(Engine::Postgres, 2).await;
    hall.intend(1, Intent::Queue).await;
    hall.set_frozen(1, true);
    hall.pass_seconds(6).await;
    hall.intend(0, Intent::Queue).await;
    assert_eq!((&hall.state(0).lobby, &hall.state(0).game), (&Lobby::Queued, &None));
}

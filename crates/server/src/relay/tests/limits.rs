//! What bounds the database: its quota, and the expiry of players who never played.

use mikla_core::{
    lingo::Length,
    online::{Lobby, Move, Platform, Refusal, wire::Request},
};

use super::{
    device_steps::records,
    simulation::{DAY_MS, Engine, Simulation, WORDS, invite, join, miss, start_run},
};
use crate::relay::writer::Policy;
use mikla_core::online::Removal;

on_each_engine! {
    a_full_database_refuses_synced_games_then_new_players_and_never_play,
    only_a_player_who_never_played_and_stays_away_expires,
}

async fn a_full_database_refuses_synced_games_then_new_players_and_never_play(engine: Engine) {
    let policy = Policy { quota_bytes: 20 << 20, expire_after_ms: None };
    let mut sim = Simulation::with_policy(engine, 2, policy).await;
    sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    sim.sync(0, 0, &records(0..2)).await.unwrap();
    sim.sql("CREATE TABLE filling (bytes TEXT)").await;
    let fill_to = async |sim: &mut Simulation, percent: u64| loop {
        sim.pass_seconds(5).await;
        let Some(lacking) =
            (policy.quota_bytes * percent / 100).checked_sub(sim.metric("database_bytes"))
        else {
            return;
        };
        // Rows that PostgreSQL does not compress, and too few of them to overshoot.
        let (rows, text) = (20 + lacking / 1_300, "x".repeat(1_000));
        sim.sql(&format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {rows})
             INSERT INTO filling SELECT '{text}' FROM numbers"
        ))
        .await;
    };

    fill_to(&mut sim, 91).await;
    assert_eq!(sim.sync(0, 2, &records(2..3)).await, Err(Refusal::VaultFull));
    assert!(sim.register().await.is_ok());
    fill_to(&mut sim, 101).await;
    assert_eq!(sim.register().await, Err(Refusal::ServerFull));

    assert_eq!(sim.sync(0, 0, &[]).await.unwrap().records, records(0..2));
    let [first, second] = sim.start_match().await;
    sim.request(first, miss(&sim, first)).await;
    assert!(sim.game(second).is_your_turn());
}

async fn only_a_player_who_never_played_and_stays_away_expires(engine: Engine) {
    let policy = Policy { quota_bytes: 1 << 60, expire_after_ms: Some(10 * DAY_MS) };
    let mut sim = Simulation::with_policy(engine, 7, policy).await;
    let [host, friend, runner, syncer, reporter, visitor, idler] = [0, 1, 2, 3, 4, 5, 6];
    sim.request(host, invite(WORDS)).await;
    let Lobby::Inviting(code) = sim.state(host).lobby.clone() else { panic!("no code") };
    sim.request(friend, join(code)).await;
    for (user, action) in [(host, Move::Resign), (host, Move::Leave), (friend, Move::Leave)] {
        sim.play(user, action).await;
    }
    sim.request(runner, start_run(Length::Five)).await;
    sim.secret(syncer, Request::RecoveryKey(Platform::Linux)).await;
    sim.request(reporter, super::together_steps::numbles(1, "X")).await;
    for user in 0..7 {
        sim.disconnect(user).await;
    }

    sim.skip_to(9 * DAY_MS, 0).await;
    sim.reopen(visitor).await;
    sim.disconnect(visitor).await;
    assert_eq!(sim.removal(idler).await, None);
    sim.skip_to(11 * DAY_MS, 0).await;
    sim.pass_seconds(1).await;
    for user in 0..7 {
        assert_eq!(sim.removal(user).await, (user == idler).then_some(Removal::Expired), "{user}");
    }
    assert_eq!(sim.metric("players_expired_total"), 1);
}

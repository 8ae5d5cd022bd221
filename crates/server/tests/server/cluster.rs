//! Node processes on one PostgreSQL. `./x bench server kills faults` is the long version.

use std::path::Path;

use mikla_core::online::{Connection, Move, Refusal, Standings, wire::Request};
use mikla_load::{
    Pace, PgBouncer, Postgres,
    faults::{Cluster, WRITE_LOCK},
};

use crate::{
    player::{Player, WORDS, start},
    process::Process,
};

fn cluster() -> Cluster {
    Cluster::start(Path::new(env!("CARGO_BIN_EXE_mikla-server")), 100, Pace::PerSecond(100))
}

#[test]
fn no_fault_loses_or_doubles_what_a_player_was_told() {
    let mut cluster = cluster();
    (0..5).for_each(|_| cluster.kill_a_node());
    cluster.kill_every_node();
    cluster.restart_postgres(|| ());
    cluster.freeze_a_node(|| ());
    cluster.cut_wakeups();
    cluster.reconnect_everyone();
    assert!(cluster.load.counts().match_ends > 0);
    assert_eq!(cluster.audit(), [""; 0]);
}

#[test]
fn the_audit_finds_a_lost_move_and_a_rating_applied_twice() {
    let cluster = cluster();
    let locked = format!("SELECT pg_advisory_xact_lock({WRITE_LOCK})");
    cluster.postgres.sql(&format!("{locked}; CREATE TABLE earlier AS TABLE matches"));
    cluster.load.until_more_moves(100);
    cluster.postgres.sql(&format!(
        "{locked}; UPDATE matches SET state = earlier.state FROM earlier WHERE earlier.id = matches.id;
         INSERT INTO ratings SELECT id, 'lv', 1016, 0, 0 FROM players WHERE id <= 10
             ON CONFLICT (player, language) DO UPDATE SET rating = ratings.rating + 16"
    ));
    let findings = cluster.audit().join("\n");
    for expected in ["a move was lost", "its matches make", "ratings do not sum to zero"] {
        assert!(findings.contains(expected), "{expected} is not in {findings}");
    }
}

#[tokio::test]
async fn players_on_different_nodes_meet_and_see_the_same_leaderboard() {
    let postgres = Postgres::start();
    let flags = ["--database", &postgres.url()];
    let nodes = tokio::join!(Process::start(&flags), Process::start(&flags));
    let mut watcher = Player::connect(&nodes.1.url, None).await;
    watcher.follow_ranking();
    watcher.until(|state| !state.together.leaderboards.is_empty()).await;

    let mut players =
        [Player::connect(&nodes.0.url, None).await, Player::connect(&nodes.1.url, None).await];
    let on_second_node = players[1].token.clone();
    players.iter_mut().for_each(|player| player.request(Request::Queue(WORDS)));
    start(&mut players).await;

    let mut moved = Player::connect(&nodes.0.url, on_second_node.clone()).await;
    let replaced = players.iter_mut().find(|player| player.token == on_second_node).unwrap();
    replaced.until(|state| state.connection == Connection::Stopped(Refusal::Replaced)).await;
    moved.play(Move::Resign);
    let lists_both = |standings: &_| matches!(standings, Standings::Table { players: 2, .. });
    watcher.until(|state| lists_both(&state.together.leaderboards[0].standings)).await;
}

#[tokio::test]
async fn nodes_work_through_pgbouncer_in_session_mode() {
    let postgres = Postgres::start();
    let pooler = PgBouncer::start(&postgres);
    let flags = ["--database", &pooler.url()];
    let nodes = tokio::join!(Process::start(&flags), Process::start(&flags));
    let mut players =
        [Player::connect(&nodes.0.url, None).await, Player::connect(&nodes.1.url, None).await];
    players.iter_mut().for_each(|player| player.request(Request::Queue(WORDS)));
    start(&mut players).await;

    // The node's settings have reached its sessions.
    postgres.sql(
        "CREATE TABLE seen (setting TEXT);
         CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             INSERT INTO seen VALUES (current_setting('idle_in_transaction_session_timeout'));
             RETURN NULL;
         END $$;
         CREATE TRIGGER see AFTER UPDATE ON matches EXECUTE FUNCTION see()",
    );
    let [first, second] = &mut players;
    first.play(first.miss());
    second.until_game(|game| game.is_your_turn()).await;
    assert_eq!(postgres.sql("SELECT DISTINCT setting FROM seen"), "3s");
    let listening = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
    mikla_load::until("both nodes listen", || postgres.sql(listening) == "2");
}

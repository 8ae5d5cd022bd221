//! An operator locks the database for longer than a lease, and than a client waits for a pong.

use std::time::Duration;

use futures_util::StreamExt;
use mikla_core::online::wire::Request;
use mikla_load::{Postgres, faults::WRITE_LOCK};
use sqlx::{AssertSqlSafe, Connection, PgConnection, raw_sql};
use tokio::time::{sleep, timeout};

use crate::{
    player::{Player, WORDS, start},
    process::Process,
    raw::{Socket, register},
};

const LOCKED_FOR: Duration = Duration::from_secs(11);

/// A guess that is made under the lock waits for it and then counts, on the same sockets.
async fn play_through(urls: [&str; 2], lock: impl AsyncFnOnce(), unlock: impl AsyncFnOnce()) {
    let mut players = [Player::connect(urls[0], None).await, Player::connect(urls[1], None).await];
    players.iter_mut().for_each(|player| player.request(Request::Queue(WORDS)));
    start(&mut players).await;
    let [first, second] = &mut players;

    lock().await;
    first.play(first.miss());
    tokio::join!(first.during(sleep(LOCKED_FOR)), second.during(sleep(LOCKED_FOR)));
    assert!(first.state().waiting);
    unlock().await;

    second.until_game(|game| game.is_your_turn()).await;
    second.play(second.miss());
    first.until_game(|game| game.turn == 2).await;
    assert!(first.game().round.as_ref().unwrap().rows.iter().all(|row| !row.clues.is_empty()));
    assert_eq!([first.connections, second.connections], [1; 2]);
}

#[tokio::test]
async fn a_locked_sqlite_file_disconnects_nobody() {
    let server = Process::start(&[]).await;
    let operator = tokio::sync::Mutex::new(server.database().await);
    let run = async |sql: &'static str| {
        raw_sql(sql).execute(&mut *operator.lock().await).await.unwrap();
    };
    play_through(
        [server.url.as_str(); 2],
        async || run("BEGIN IMMEDIATE").await,
        async || run("COMMIT").await,
    )
    .await;
    assert!(server.log().contains("has locked the database"));
}

#[tokio::test]
async fn a_socket_whose_request_waits_for_room_in_the_queue_still_gets_pongs() {
    let server = Process::start(&["--messages-per-second=100000"]).await;
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    let mut operator = server.database().await;
    raw_sql("BEGIN IMMEDIATE").execute(&mut operator).await.unwrap();
    // More than the queue and one batch hold.
    for _ in 0..4_700 {
        socket.send(r#"{"ask":{"id":1,"request":"cancel"}}"#).await;
    }
    let message = timeout(Duration::from_secs(30), socket.stream.next()).await.unwrap();
    assert_eq!(message.unwrap().unwrap().into_text().unwrap(), r#""pong""#);
}

async fn play_through_postgres(lock: &str) {
    let postgres = Postgres::start();
    let flags = ["--database", &postgres.url()];
    let nodes = tokio::join!(Process::start(&flags), Process::start(&flags));
    let operator = tokio::sync::Mutex::new(PgConnection::connect(&postgres.url()).await.unwrap());
    let run = async |sql: &str| {
        raw_sql(AssertSqlSafe(sql)).execute(&mut *operator.lock().await).await.unwrap();
    };
    let lock = async || run(&format!("BEGIN; {lock}")).await;
    play_through([&nodes.0.url, &nodes.1.url], lock, async || run("COMMIT").await).await;
}

#[tokio::test]
async fn a_held_write_lock_on_postgres_disconnects_nobody() {
    play_through_postgres(&format!("SELECT pg_advisory_xact_lock({WRITE_LOCK})")).await;
}

#[tokio::test]
async fn a_locked_table_on_postgres_disconnects_nobody() {
    play_through_postgres("LOCK TABLE matches IN EXCLUSIVE MODE").await;
}

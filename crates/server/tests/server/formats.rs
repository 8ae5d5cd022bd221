//! Every released database opens whole. Each format's fixture holds the same two players, in mid-match.

use std::process::Output;

use mikla_core::{
    numble::PuzzleNumber,
    online::{Session, Token, wire::Request},
};
use mikla_load::Postgres;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::{
    player::Player,
    process::Process,
    raw::{get, request},
};

pub const SQLITE_FORMATS: [&str; 4] = [
    include_str!("../fixtures/format-1.sql"),
    include_str!("../fixtures/format-2.sql"),
    include_str!("../fixtures/format-3.sql"),
    include_str!("../fixtures/format-4.sql"),
];

pub const POSTGRES_FORMATS: [&str; 3] = [
    include_str!("../fixtures/postgres-1.sql"),
    include_str!("../fixtures/postgres-2.sql"),
    include_str!("../fixtures/postgres-3.sql"),
];

pub async fn folder_with(dump: &'static str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}?mode=rwc", folder.path().join("mikla.db").display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    folder
}

pub async fn check_all_is_there(server: &Process) {
    let player = Player::connect(&server.url, Some(Token("first".into()))).await;
    let state = player.state();
    assert_eq!(state.profile.as_ref().map(|own| (own.rating, own.wins)), Some((1016, 1)));
    assert_eq!((player.game().turn, player.game().summary()), (1, None));
    assert_eq!(state.run.as_ref().map(|run| run.rows.len()), Some(1));
    assert!(get(server, "/v1/leaderboards/numble-streak").await.contains(r#""score":3"#));
    assert!(get(server, "/v1/leaderboards/lingo-ranked").await.contains(r#""players":2"#));

    // New rows take ids that the old ones never had.
    let old = player.game().id;
    let [newcomer, _] = crate::player::ranked_match(&server.url).await;
    assert!(newcomer.game().id.0 > old.0);
}

async fn copy(folder: &TempDir, from: &str, to: &str) -> Output {
    let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_mikla-server"));
    command.current_dir(folder).args(["copy", from, to]).output().await.unwrap()
}

#[tokio::test]
async fn each_sqlite_format_opens() {
    for dump in SQLITE_FORMATS {
        let server = Process::start_in(folder_with(dump).await, "127.0.0.1:0", &[]).await;
        check_all_is_there(&server).await;
    }
}

#[tokio::test]
async fn the_database_that_release_56081fa_wrote_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = include_bytes!("../fixtures/released-56081fa.db");
    std::fs::write(folder.path().join("mikla.db"), file).unwrap();
    let server = Process::start_in(folder, "127.0.0.1:0", &[]).await;

    let token = Token(format!("{:064}", 1));
    let mut player = Player::connect(&server.url, Some(token.clone())).await;
    let own = player.state().profile.clone().unwrap();
    assert_eq!((own.name.as_str(), own.rating, own.wins, own.losses), ("Lustīgā Pīle", 1016, 1, 0));
    let standings = async |name: &str| {
        let request = request(&server, Method::GET, &format!("/v1/leaderboards/{name}"));
        let text = request.bearer_auth(&token.0).send().await.unwrap().text().await.unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["standings"].take()
    };
    assert_eq!(
        standings("lingo-ranked").await["table"]["top"],
        json!([
            {"place": 1, "name": "Lustīgā Pīle", "score": 1016, "detail": 1, "you": true},
            {"place": 2, "name": "Ašais Pingvīns", "score": 984, "detail": 0, "you": false},
        ])
    );
    assert_eq!(standings("bubble-easy").await["table"]["own"]["score"], 3102);
    assert_eq!(standings("numble-359").await["histogram"]["bars"], json!([0, 0, 1, 0, 0, 0, 0]));
    assert_eq!(standings("numble-streak").await["table"]["own"]["score"], 4);

    // The stored Numbles, 356 to 359, join the one before them.
    player.request(Request::Dailies(serde_json::from_str(r#"[[355, "2"]]"#).unwrap()));
    player.request(Request::Queue);
    player.until(|state| !state.waiting).await;
    assert_eq!(standings("numble-streak").await["table"]["own"]["score"], 5);
}

#[tokio::test]
async fn each_postgres_format_opens() {
    for dump in POSTGRES_FORMATS {
        let postgres = Postgres::start();
        postgres.sql(dump);
        check_all_is_there(&Process::start(&["--database", &postgres.url()]).await).await;
    }
}

#[tokio::test]
async fn a_stored_group_opens_on_either_engine() {
    let postgres = Postgres::start();
    postgres.sql(POSTGRES_FORMATS[2]);
    for server in [
        Process::start_in(folder_with(SQLITE_FORMATS[3]).await, "127.0.0.1:0", &[]).await,
        Process::start(&["--database", &postgres.url()]).await,
    ] {
        let mut player = Player::connect(&server.url, Some(Token("second".into()))).await;
        player.follows = true;
        player.drive(Session::tick);
        player.until(|state| state.together.memberships.is_some()).await;
        let (own, day) =
            (player.state().together.memberships.clone().unwrap(), PuzzleNumber::new(363));
        player.follows = false;
        player.drive(|session, _| session.follow(day, &[]));
        player.until(|state| !state.together.summaries.is_empty()).await;
        let summary = &player.state().together.summaries[0];
        assert_eq!(
            (summary.name.to_string(), summary.members, own.reported),
            ("Kalniņi".into(), 2, vec![(363, 4)])
        );
    }
}

/// A release refuses a database whose `_sqlx_migrations` has a version that it does not know.
#[tokio::test]
async fn the_releases_before_and_after_this_one_can_share_its_database() {
    let of_a_later_release = "INSERT INTO _additive_migrations
        SELECT 99, description, installed_on, success, checksum, 0 FROM _additive_migrations LIMIT 1";
    let mut server = Process::start(&[]).await;
    assert_eq!(server.select("SELECT group_concat(version) FROM _sqlx_migrations").await, "1,2");
    server.child.kill().await.unwrap();
    sqlx::query(of_a_later_release).execute(&mut server.database().await).await.unwrap();
    Player::connect(&server.restart().await.url, None).await;

    let postgres = Postgres::start();
    let flags = ["--database", &postgres.url()];
    drop(Process::start(&flags).await);
    assert_eq!(postgres.sql("SELECT version FROM _sqlx_migrations"), "1");
    postgres.sql(of_a_later_release);
    Player::connect(&Process::start(&flags).await.url, None).await;
}

#[tokio::test]
async fn a_sqlite_database_is_copied_to_postgres_once_and_whole() {
    let (folder, postgres) = (folder_with(SQLITE_FORMATS[1]).await, Postgres::start());
    let (from, to) = ("sqlite://mikla.db", &postgres.url());
    assert_eq!(copy(&folder, from, to).await.stdout, b"copied 2 players\n");
    assert_eq!(postgres.sql("SELECT encode(body, 'escape') FROM records"), r"a\000b");
    for (from, to, reason) in [
        (from, to.as_str(), "has been used"),
        ("sqlite://missing.db", to, "no database at missing.db"),
        (to, from, "copy from sqlite"),
    ] {
        let refused = copy(&folder, from, to).await;
        assert!(!refused.status.success());
        assert!(String::from_utf8_lossy(&refused.stderr).contains(reason), "{refused:?}");
    }

    let in_use = Process::start_in(folder, "127.0.0.1:0", &[]).await;
    let refused = copy(&in_use.folder, from, to).await.stderr;
    assert!(String::from_utf8_lossy(&refused).contains("another mikla-server"));
    let tables = "SELECT group_concat(name, ',') FROM (SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name)";
    let copied = "SELECT string_agg(tablename, ',' ORDER BY tablename) FROM pg_tables
        WHERE schemaname = 'public'";
    assert_eq!(postgres.sql(copied), in_use.select(tables).await);
    let node = Process::start(&["--database", to]).await;
    assert_eq!(node.database_line()["id"], in_use.database_line()["id"]);
    check_all_is_there(&node).await;
}

//! Every released database opens whole. Each format's fixture holds the same two players, in mid-match.

use std::process::Output;

use mikla_core::{
    numble::PuzzleNumber,
    online::{MatchView, Session, Token, push::Plan, wire::Request},
};
use mikla_load::Postgres;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::{
    player::{Player, WORDS, profile},
    process::Process,
    raw::{get, numbles, request},
};

pub const SQLITE_FORMATS: [&str; 7] = [
    include_str!("../fixtures/format-1.sql"),
    include_str!("../fixtures/format-2.sql"),
    include_str!("../fixtures/format-3.sql"),
    include_str!("../fixtures/format-4.sql"),
    include_str!("../fixtures/format-5.sql"),
    include_str!("../fixtures/format-6.sql"),
    include_str!("../fixtures/format-7.sql"),
];

pub const POSTGRES_FORMATS: [&str; 6] = [
    include_str!("../fixtures/postgres-1.sql"),
    include_str!("../fixtures/postgres-2.sql"),
    include_str!("../fixtures/postgres-3.sql"),
    include_str!("../fixtures/postgres-4.sql"),
    include_str!("../fixtures/postgres-5.sql"),
    include_str!("../fixtures/postgres-6.sql"),
];

pub async fn folder_with(dump: &'static str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}?mode=rwc", folder.path().join("mikla.db").display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    sqlx::raw_sql(dump).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
    folder
}

fn folder_with_file(database: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mikla.db"), database).unwrap();
    folder
}

/// Connects, and waits for the summary of the player's group on that day.
async fn member(server: &Process, token: String, day: u32) -> Player {
    let mut player = Player::connect(&server.url, Some(Token(token))).await;
    (player.follows, player.today) = (true, PuzzleNumber::new(day));
    player.drive(Session::tick);
    player.until(|state| !state.together.summaries.is_empty()).await;
    player
}

pub async fn check_all_is_there(server: &Process) {
    let player = Player::connect(&server.url, Some(Token("first".into()))).await;
    let state = player.state();
    assert_eq!(profile(state).map(|own| (own.rating, own.wins)), Some((1016, 1)));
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
    let folder = folder_with_file(include_bytes!("../fixtures/released-56081fa.db"));
    let server = Process::start_in(folder, "127.0.0.1:0", &[]).await;

    let token = Token(format!("{:064}", 1));
    let mut player = Player::connect(&server.url, Some(token.clone())).await;
    let own = profile(player.state()).unwrap();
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
    player.request(serde_json::from_value(numbles(355..=355)).unwrap());
    player.request(Request::Queue(WORDS));
    player.until(|state| !state.waiting).await;
    assert_eq!(standings("numble-streak").await["table"]["own"]["score"], 5);
}

#[tokio::test]
async fn the_database_that_release_f688c47_wrote_opens_whole_on_either_engine() {
    let (folder, postgres) =
        (folder_with_file(include_bytes!("../fixtures/released-f688c47.db")), Postgres::start());
    assert!(copy(&folder, "sqlite://mikla.db", &postgres.url()).await.status.success());
    for server in [
        Process::start_in(folder, "127.0.0.1:0", &[]).await,
        Process::start(&["--database", &postgres.url()]).await,
    ] {
        for (number, name, english, others_played) in
            [(1, "Ašais Kāmis", (1016, 1, 0), 0), (2, "Žirgtais Ezis", (984, 0, 1), 1)]
        {
            let mut player = member(&server, format!("{number:064}"), 365).await;
            player.until(|state| !state.together.matches.is_empty()).await;
            let (own, followed) =
                (player.state().player.as_ref().unwrap(), &player.state().together);
            let ratings = ["en", "lv"].map(|code| own.profile(code.parse().unwrap()));
            assert_eq!(own.name, name);
            assert_eq!(ratings.map(|it| (it.rating, it.wins, it.losses)), [english, (1000, 0, 0)]);
            let group = &followed.summaries[0];
            assert_eq!(
                (group.name.to_string(), group.members, group.played),
                ("Family".into(), 2, others_played)
            );
            let game = followed.matches[0].game.as_ref().unwrap();
            assert_eq!((game.language.name(), game.round_number), ("English", 1));
        }
        assert!(get(&server, "/v1/leaderboards/lingo-en-ranked").await.contains(r#""players":2"#));
    }
}

#[tokio::test]
async fn ratings_and_a_bare_invitation_are_migrated_and_a_damaged_row_is_kept() {
    const ROWS: &str = r#"
        DELETE FROM saves WHERE kind = 'languages';
        INSERT INTO saves (player, kind, state) VALUES
            (4, 'languages', '{"format":1,"sought":"en","ratings":{"en":{"name":"","rating":11'),
            (4, 'languages+', '{"format":1,"sought":"en","ratings":{"en":{"name":"","rating":990,"wins":2,"losses":3}}}');
        INSERT INTO invites VALUES (4, 'BCDFGH')"#;
    const MIGRATED: &str = "SELECT string_agg(found, ' ' ORDER BY found) FROM (
        SELECT player || language || rating || '+' || wins || '-' || losses AS found FROM ratings
        UNION SELECT kind FROM saves WHERE kind LIKE 'languages%') AS migrated";
    let (folder, postgres) =
        (folder_with(format!("{}{ROWS}", SQLITE_FORMATS[3]).leak()).await, Postgres::start());
    postgres.sql(POSTGRES_FORMATS[2]);
    postgres.sql(ROWS);
    let servers = [
        Process::start_in(folder, "127.0.0.1:0", &[]).await,
        Process::start(&["--database", &postgres.url()]).await,
    ];
    let expected = "1lv1016+1-0 2lv984+0-1 4en990+2-3 languages";
    assert_eq!([servers[0].select(MIGRATED).await, postgres.sql(MIGRATED)], [expected; 2]);
    for server in servers {
        let mut guest = member(&server, "second".into(), 363).await;
        guest.request(Request::Join {
            code: "BCDFGH".parse().unwrap(),
            nickname: None,
            today: None,
        });
        let is_theirs = |game: &MatchView| {
            (game.language.name(), game.opponent.profile.rating) == ("English", 990)
        };
        guest
            .until(|state| state.together.matches.iter().flat_map(|it| &it.game).any(is_theirs))
            .await;
    }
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
async fn what_is_stored_for_web_push_is_copied_and_still_reads() {
    let (folder, postgres) = (folder_with(SQLITE_FORMATS[6]).await, Postgres::start());
    assert!(copy(&folder, "sqlite://mikla.db", &postgres.url()).await.status.success());
    let rows = "SELECT length(secret) || ' ' || kind FROM push_key, pushes";
    assert_eq!(postgres.sql(rows), "32 dailies");
    let plan: Plan = serde_json::from_str(&postgres.sql("SELECT state FROM push_plans")).unwrap();
    assert_eq!(plan.reminders[0].notification.title, "Numble 366 gaida");
}

#[tokio::test]
async fn a_stored_group_opens_on_either_engine() {
    let postgres = Postgres::start();
    postgres.sql(POSTGRES_FORMATS[2]);
    for server in [
        Process::start_in(folder_with(SQLITE_FORMATS[3]).await, "127.0.0.1:0", &[]).await,
        Process::start(&["--database", &postgres.url()]).await,
    ] {
        let player = member(&server, "second".into(), 363).await;
        let own = player.state().together.memberships.clone().unwrap();
        let summary = &player.state().together.summaries[0];
        assert_eq!(
            (summary.name.to_string(), summary.members, json!(own.reported.checked)),
            ("Kalniņi".into(), 2, json!({"lingo-en-5": [[363, "2"]]}))
        );
    }
}

#[tokio::test]
async fn a_room_s_seats_are_migrated_in_their_order_and_a_damaged_room_is_kept() {
    const ROWS: &str = r#"
        INSERT INTO gatherings SELECT 300, kind, NULL, NULL, substr(state, 1, 250)
            FROM gatherings WHERE kind = 'room';
        UPDATE gatherings SET state = replace(state, '"seats":[', '"seats":[{"id":2,"nickname":"Tētis \"\\","moves":{"guesses":["xxxxx"],"taps":[]},"score":null,"gained":0,"earlier":700},')
            WHERE id = 226;
        INSERT INTO participants VALUES (2, 226, 'room')"#;
    const DAMAGED: &str = "SELECT length(state) || '' FROM gatherings WHERE id = 300";
    let (folder, postgres) =
        (folder_with(format!("{}{ROWS}", SQLITE_FORMATS[3]).leak()).await, Postgres::start());
    postgres.sql(POSTGRES_FORMATS[2]);
    postgres.sql(ROWS);
    let servers = [
        Process::start_in(folder, "127.0.0.1:0", &[]).await,
        Process::start(&["--database", &postgres.url()]).await,
    ];
    assert_eq!([servers[0].select(DAMAGED).await, postgres.sql(DAMAGED)], ["250"; 2]);
    for server in servers {
        let mut host = member(&server, "first".into(), 363).await;
        host.until(|state| state.together.room.is_some()).await;
        let seats = host.state().together.room.iter().flat_map(|room| &room.seats);
        assert_eq!(
            Vec::from_iter(seats.map(|it| (it.nickname.to_string(), it.marks.len(), it.points))),
            [(r#"Tētis "\"#.into(), 1, 700), ("Mum".into(), 0, 0)]
        );
    }
}

/// A release refuses a database whose `_sqlx_migrations` has a version that it does not know.
#[tokio::test]
async fn every_format_is_recorded_in_one_table_even_when_nodes_start_together() {
    let server = Process::start_in(folder_with(SQLITE_FORMATS[3]).await, "127.0.0.1:0", &[]).await;
    let versions = "SELECT string_agg(version || '', ',' ORDER BY version) FROM _sqlx_migrations";
    assert_eq!(server.select(versions).await, "1,2,3,4,5,6,7");
    let tables = "SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name LIKE '%migrations'";
    assert_eq!(server.select(tables).await, "_sqlx_migrations");

    let postgres = Postgres::start();
    postgres.sql(POSTGRES_FORMATS[2]);
    let flags = ["--database", &postgres.url()];
    tokio::join!(Process::start(&flags), Process::start(&flags));
    assert_eq!(postgres.sql(versions), "1,2,3,4,5,6");
    assert_eq!(postgres.sql("SELECT to_regclass('_additive_migrations')"), "");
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

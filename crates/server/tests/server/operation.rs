use std::fs;

use mikla_core::online::{Connection, Lobby, wire::Request};
use reqwest::Method;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    player::{WORDS, ranked_match},
    process::{Process, command},
    raw::{get, metric, outcome, request},
};

async fn refusal_to_start(folder: &TempDir, flags: &[&str]) -> String {
    let output = command(folder, "127.0.0.1:0").args(flags).output().await.unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn metrics_count_players_matches_and_moves() {
    let server = Process::start(&[]).await;
    let [mut first, _second] = ranked_match(&server.url).await;
    first.play(first.miss());
    first.until(|state| !state.waiting).await;
    // The relay answers this after it has counted the move.
    get(&server, "/healthz").await;
    let metrics = get(&server, "/metrics").await;
    for line in [
        "mikla_players_connected 2",
        "mikla_players_registered_total 2",
        "mikla_matches_open 1",
        "mikla_move_latency_seconds_count 1",
        "mikla_daily_completions_total 0",
    ] {
        assert!(metrics.lines().any(|shown| shown == line), "{line} is not in {metrics}");
    }
}

#[tokio::test]
async fn the_metrics_are_not_given_through_a_proxy_unless_the_operator_opens_them() {
    for (flag, expected) in [
        ("--proxies=0", "404 not_found"),
        ("--proxies=1", "404 not_found"),
        ("--metrics-from=192.0.2.0/24", "200"),
    ] {
        let server = Process::start(&[flag]).await;
        let asking = request(&server, Method::GET, "/metrics");
        assert_eq!(outcome(asking.header("x-forwarded-for", "192.0.2.1")).await, expected);
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn play_goes_on_when_neither_the_log_nor_the_output_can_be_written() {
    let mut server = Process::start(&[]).await;
    let [mut first, mut second] = ranked_match(&server.url).await;
    server.child.kill().await.unwrap();
    first.until(|state| state.connection != Connection::Online).await;
    let full = || fs::File::options().write(true).open("/dev/full").unwrap();
    let mut again = command(&server.folder, server.host());
    server.child = again.stdout(full()).stderr(full()).spawn().unwrap();
    first.play(first.miss());
    tokio::join!(first.until_game(|it| it.turn == 1), second.until_game(|it| it.turn == 1));
}

#[tokio::test]
async fn the_openapi_document_has_every_route_and_every_schema_it_refers_to() {
    let server = Process::start(&[]).await;
    let text = get(&server, "/v1/openapi.json").await;
    let document: Value = serde_json::from_str(&text).unwrap();
    for path in ["/healthz", "/v1/about", "/v1/players", "/v1/leaderboards/{board}", "/v1/live"] {
        assert!(document["paths"][path].is_object(), "{path}");
    }
    let referred: Vec<_> = text.split("#/components/schemas/").skip(1).collect();
    assert!(!referred.is_empty());
    for name in referred.iter().filter_map(|rest| rest.split('"').next()) {
        assert!(document["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_stops_cleanly_and_neither_log_nor_database_has_a_token_or_an_address() {
    let mut server = Process::start(&[]).await;
    let [mut player, _opponent] = ranked_match(&server.url).await;
    let terminate = format!("kill -TERM {}", server.child.id().unwrap());
    std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap();
    assert!(server.child.wait().await.unwrap().success());
    player.until(|state| state.connection != Connection::Online).await;

    let log = fs::read_to_string(server.file("log")).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    let database = fs::read(server.file("mikla.db")).unwrap();
    for text in [log, String::from_utf8_lossy(&database).into_owned()] {
        assert!(!text.contains(&player.token.as_ref().unwrap().0) && !text.contains("127.0.0.1"));
    }

    let _server = server.restart().await;
    player.until(|state| state.connection == Connection::Online).await;
    assert!(player.game().is_your_turn());
}

#[tokio::test]
async fn a_database_that_cannot_be_served_is_refused_with_the_reason() {
    let mut server = Process::start(&[]).await;
    let folder = &server.folder;
    let postgres = mikla_load::Postgres::start();
    let stranger = postgres.url().replace("mikla@", "anna:hunter2@");
    let stranger = refusal_to_start(folder, &["--database", &stranger]).await;
    assert!(stranger.contains(r#"\"anna\" does not exist"#) && !stranger.contains("hunter2"));
    let flags = ["--database", &postgres.url()];
    drop(Process::start(&flags).await);
    postgres.sql("UPDATE _sqlx_migrations SET version = version + 100");
    assert!(refusal_to_start(folder, &flags).await.contains("newer release"));
    assert!(refusal_to_start(folder, &["--database=mikla.db"]).await.contains("sqlite://PATH"));
    assert!(refusal_to_start(folder, &[]).await.contains("another mikla-server"));

    server.child.kill().await.unwrap();
    let newer = sqlx::query("UPDATE _sqlx_migrations SET version = version + 100");
    newer.execute(&mut server.database().await).await.unwrap();
    assert!(refusal_to_start(&server.folder, &[]).await.contains("newer release"));
}

#[tokio::test]
async fn a_damaged_match_is_kept_and_its_players_can_play_again() {
    let mut server = Process::start(&[]).await;
    let [mut player, _opponent] = ranked_match(&server.url).await;
    server.child.kill().await.unwrap();
    let damage = sqlx::query("UPDATE matches SET state = '{'");
    damage.execute(&mut server.database().await).await.unwrap();
    let server = server.restart().await;
    player.until(|state| state.game.is_none()).await;
    player.request(Request::Queue(WORDS));
    player.until(|state| state.lobby == Lobby::Queued(WORDS)).await;
    assert_eq!(server.select("SELECT state FROM matches").await, "{");
    assert_eq!(server.log().matches("skipping a row that cannot be read").count(), 1);
}

#[tokio::test]
async fn the_log_says_where_a_new_database_was_made_and_each_has_its_own_id() {
    let mut server = Process::start(&[]).await;
    let made = server.database_line();
    assert_eq!(made["level"], "WARN");
    assert!(made["message"].as_str().unwrap().starts_with("made a new, empty database"));
    assert_eq!(made["location"], server.file("mikla.db").canonicalize().unwrap().to_str().unwrap());
    server.child.kill().await.unwrap();
    let opened = server.restart().await.database_line();
    assert_eq!((&opened["message"], &opened["id"]), (&"opened the database".into(), &made["id"]));
    assert_ne!(Process::start(&[]).await.database_line()["id"], made["id"]);

    let postgres = mikla_load::Postgres::start();
    let flags = ["--database", &postgres.url()];
    let [first, second] = [Process::start(&flags).await, Process::start(&flags).await]
        .map(|node| node.database_line());
    assert_eq!([&first["level"], &second["level"]], ["WARN", "INFO"]);
    assert!(first["location"].as_str().unwrap().contains("database postgres at 127.0.0.1:"));
    assert_eq!((first["id"].as_str().unwrap().len(), &first["id"]), (32, &second["id"]));
}

#[tokio::test]
async fn a_database_over_its_quota_takes_no_new_player_and_the_log_says_why() {
    let postgres = mikla_load::Postgres::start();
    // An empty PostgreSQL database is several times this size.
    let server = Process::start(&["--database", &postgres.url(), "--max-database-mb=1"]).await;
    assert_eq!(outcome(request(&server, Method::POST, "/v1/players")).await, "503 server_full");
    assert_eq!(get(&server, "/healthz").await, "ok\n");
    assert_eq!(server.log().matches("has reached --max-database-mb").count(), 1);
    assert_eq!(metric(&server, "database_quota_bytes").await, 1 << 20);
}

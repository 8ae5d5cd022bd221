//! A restore brings back nothing that has been removed since its backup.

use std::fs;

use mikla_core::online::{Token, wire::PROTOCOL};
use mikla_load::Postgres;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    process::{Process, run},
    raw::{Socket, get, numbles, outcome, register, request},
};

const REAPPLIED: &str = "applied again: 1 deletions, 1 unlinkings, 1 replaced keys, 2 bans\n";

/// Each was in the backup. The players' ids are 1 to 4.
struct Tokens {
    deleted: Token,
    banned: Token,
    /// By an order that no server has carried out.
    to_be_banned: Token,
    kept: Token,
    unlinked: Token,
    removed_keys: [String; 2],
}

async fn make_key(socket: &mut Socket) -> (String, Value) {
    let key = socket.answer(json!({"recovery_key": "linux"}), "secret").await;
    (key.as_str().unwrap().into(), socket.next("linked").await["vault"].take())
}

/// Makes `backup.db`, removes one thing of each kind, and stops the server.
async fn back_up_and_remove(database: &str) -> (Process, Tokens) {
    let mut server = Process::start(&["--database", database]).await;
    let [deleted, banned] = [register(&server).await, register(&server).await];
    let [to_be_banned, kept] = [register(&server).await, register(&server).await];
    Socket::greet(&server, &banned).await.ask(numbles(1..=3)).await;

    let mut leaver = Socket::greet(&server, &deleted).await;
    let (first_key, vault) = make_key(&mut leaver).await;
    let records = [json!({"id": "c1", "body": "a private game"})];
    let sync = json!({"sync": {"vault": vault, "after": 0, "records": records, "boards": ""}});
    let group = json!({"make_group": {"id": "e1", "name": "5.b", "nickname": "a private name"}});
    for request in [sync, json!({"together": group}), numbles(1..=3)] {
        assert_eq!(leaver.ask(request).await, "done");
    }
    let mut stayer = Socket::greet(&server, &kept).await;
    let (second_key, _) = make_key(&mut stayer).await;
    for (id, name) in [("e2", "a private group"), ("e3", "a lasting group")] {
        let group = json!({"make_group": {"id": id, "name": name, "nickname": "Anna"}});
        assert_eq!(stayer.ask(json!({"together": group})).await, "done");
    }
    let linking = request(&server, Method::POST, "/v1/players").bearer_auth(&second_key);
    let linked: Value = linking.send().await.unwrap().text().await.unwrap().parse().unwrap();
    let unlinked = Token(linked["token"].as_str().unwrap().into());
    run(&server.folder, &["backup", "backup.db", "--database", database]).await.unwrap();

    let deleting = request(&server, Method::DELETE, "/v1/players/me").bearer_auth(&deleted.0);
    assert_eq!(outcome(deleting).await, "204");
    let mut stayer = Socket::greet(&server, &kept).await;
    let delete_group = json!({"together": {"group": {"id": "e2", "action": "delete"}}});
    for request in [json!({"unlink": 5}), json!({"recovery_key": "linux"}), delete_group] {
        assert_eq!(stayer.ask(request).await, "done");
    }
    run(&server.folder, &["admin", "ban", "2", "--database", database]).await.unwrap();
    server.child.kill().await.unwrap();
    run(&server.folder, &["admin", "ban", "3", "--database", database]).await.unwrap();
    let removed_keys = [first_key, second_key];
    (server, Tokens { deleted, banned, to_be_banned, kept, unlinked, removed_keys })
}

async fn check_still_removed(server: &Process, tokens: &Tokens) {
    let answer = async |token| {
        let mut socket = Socket::open(server).await;
        socket.send(json!({"hello": {"protocol": PROTOCOL, "token": token}}).to_string()).await;
        socket.receive().await
    };
    assert!(get(server, "/v1/leaderboards/numble-streak").await.contains(r#""players":0"#));
    assert_eq!(answer(&tokens.deleted).await["unknown_token"]["removed"], "deleted");
    assert_eq!(answer(&tokens.unlinked).await["unknown_token"]["removed"], "unlinked");
    for token in [&tokens.banned, &tokens.to_be_banned] {
        assert_eq!(answer(token).await["refused"]["code"], "banned");
    }
    assert!(answer(&tokens.kept).await["welcome"].is_object());
    for key in &tokens.removed_keys {
        let linking = request(server, Method::POST, "/v1/players").bearer_auth(key);
        assert_eq!(outcome(linking).await, "400 unknown_code");
    }
}

fn has_private_data(server: &Process, file: &str) -> bool {
    String::from_utf8_lossy(&fs::read(server.file(file)).unwrap()).contains("a private")
}

#[tokio::test]
async fn on_sqlite_and_through_a_second_restore() {
    let (server, tokens) = back_up_and_remove("sqlite://mikla.db").await;
    for _ in 0..2 {
        let report = run(&server.folder, &["restore", "backup.db", "--replace"]).await.unwrap();
        assert!(report.starts_with(&format!("restored 3 players\n{REAPPLIED}")), "{report}");
    }
    assert_eq!(["backup.db", "mikla.db"].map(|it| has_private_data(&server, it)), [true, false]);
    assert!(
        String::from_utf8_lossy(&fs::read(server.file("mikla.db")).unwrap()).contains("a lasting")
    );
    check_still_removed(&server.restart().await, &tokens).await;
}

#[tokio::test]
async fn on_postgres_given_the_former_database() {
    let postgres = Postgres::start();
    let (server, tokens) = back_up_and_remove(&postgres.url()).await;
    postgres.sql("CREATE DATABASE restored");
    let named = |name| postgres.url().strip_suffix("postgres").unwrap().to_owned() + name;
    let restore = async |former| {
        let flags =
            ["restore", "backup.db", "--database", &named("restored"), "--former", &named(former)];
        run(&server.folder, &flags).await
    };
    assert!(restore("mistyped").await.unwrap_err().contains("does not exist"));
    assert_eq!(restore("postgres").await.unwrap(), format!("restored 3 players\n{REAPPLIED}"));
    check_still_removed(&Process::start(&["--database", &named("restored")]).await, &tokens).await;
}

#[tokio::test]
async fn a_damaged_database_gives_what_it_still_has_and_never_stops_the_restore() {
    let (server, tokens) = back_up_and_remove("sqlite://mikla.db").await;
    let damage = sqlx::query("ALTER TABLE players RENAME TO lost");
    damage.execute(&mut server.database().await).await.unwrap();
    let replace = ["restore", "backup.db", "--replace"];
    let report = run(&server.folder, &replace).await.unwrap();
    assert!(report.contains(REAPPLIED) && report.contains("former database: players"), "{report}");
    let mut server = server.restart().await;
    check_still_removed(&server, &tokens).await;

    server.child.kill().await.unwrap();
    fs::remove_file(server.file("mikla.db-wal")).unwrap();
    fs::write(server.file("mikla.db"), [b'x'; 5000]).unwrap();
    let report = run(&server.folder, &replace).await.unwrap();
    assert!(report.starts_with("restored 4 players") && report.contains("not read"), "{report}");
}

#[tokio::test]
async fn a_player_whom_the_former_database_never_had_is_not_taken_for_deleted() {
    let mut server = Process::start(&[]).await;
    run(&server.folder, &["backup", "monday.db"]).await.unwrap();
    let token = register(&server).await;
    run(&server.folder, &["backup", "tuesday.db"]).await.unwrap();
    server.child.kill().await.unwrap();
    for file in ["monday.db", "tuesday.db"] {
        run(&server.folder, &["restore", file, "--replace"]).await.unwrap();
    }
    Socket::greet(&server.restart().await, &token).await;
}

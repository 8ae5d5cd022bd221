use std::time::Duration;

use mikla_core::online::{Secret, wire::Record};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    process::{Process, until},
    raw::{Socket, metric, outcome, register, request},
};

async fn newcomer(server: &Process) -> Socket {
    Socket::greet(server, &register(server).await).await
}

fn link(secret: &Value) -> Value {
    json!({"link": {"secret": secret, "platform": "android"}})
}

#[tokio::test]
async fn tries_are_limited_by_address_and_secrets_are_stored_hashed() {
    let server = Process::start(&["--links-per-hour", "2"]).await;
    let mut owner = newcomer(&server).await;
    let code = owner.answer(json!({"link_code": "linux"}), "secret").await;
    let key = owner.answer(json!({"recovery_key": "linux"}), "secret").await;
    let wrong = json!(Secret::code(mikla_core::Seed(1)));
    for (secret, expected) in
        [(&wrong, "unknown_code"), (&key, "done"), (&code, "too_many_requests")]
    {
        assert_eq!(newcomer(&server).await.ask(link(secret)).await, expected);
    }
    let by_registering = request(&server, Method::POST, "/v1/players");
    let by_registering = by_registering.bearer_auth(code.as_str().unwrap());
    assert_eq!(outcome(by_registering).await, "429 too_many_requests");
    for name in ["mikla.db", "mikla.db-wal", "log"] {
        let bytes = std::fs::read(server.file(name)).unwrap();
        let text = String::from_utf8_lossy(&bytes).replace('-', "");
        for secret in [&code, &key] {
            assert!(!text.contains(&secret.as_str().unwrap().replace('-', "")), "{name}");
        }
    }
}

#[tokio::test]
async fn nothing_is_stored_before_the_player_opts_in_or_beyond_the_limit() {
    let server = Process::start(&[]).await;
    let mut socket = newcomer(&server).await;
    let sync = |vault: &Value, id| {
        let records = [Record { id: mikla_core::Seed(id), body: "game".into() }];
        json!({"sync": {"vault": vault, "after": 0, "records": records, "boards": ""}})
    };
    assert_eq!(socket.ask(sync(&json!("1"), 1)).await, "stale");
    let vault = &socket.answer(json!({"recovery_key": "linux"}), "linked").await["vault"];
    assert_eq!(socket.ask(sync(vault, 1)).await, "done");

    let fill = sqlx::query("UPDATE vaults SET bytes = 256 << 20");
    fill.execute(&mut server.database().await).await.unwrap();
    assert_eq!(socket.ask(sync(vault, 2)).await, "vault_full");
    assert_eq!(socket.ask(sync(vault, 1)).await, "done");
    assert_eq!(server.select("SELECT group_concat(body) FROM records").await, "game");
}

#[tokio::test]
async fn a_deleted_name_and_its_games_soon_leave_the_file_and_its_log() {
    let server = Process::start(&[]).await;
    let [token, opponent] = [register(&server).await, register(&server).await];
    // A generated name could be the opponent's too.
    let name = "Neparastā Vāvere";
    let rename = sqlx::query("UPDATE players SET name = $1 WHERE id = 1").bind(name);
    rename.execute(&mut server.database().await).await.unwrap();
    let mut opponent = Socket::greet(&server, &opponent).await;
    opponent.ask(json!({"queue": "lv"})).await;
    let mut socket = Socket::greet(&server, &token).await;
    socket.ask(json!({"queue": "lv"})).await;
    let vault = &socket.answer(json!({"recovery_key": "linux"}), "linked").await["vault"];
    // More than one piece of an erasure.
    for page in 0..4_u64 {
        let record =
            |n| Record { id: mikla_core::Seed(400 * page + n), body: "a private game".into() };
        let records = Vec::from_iter((0..400).map(record));
        let sync = json!({"sync": {"vault": vault, "after": 400 * page, "records": records, "boards": "an open board"}});
        assert_eq!(socket.ask(sync).await, "done");
    }
    let stored = || {
        let bytes =
            ["mikla.db", "mikla.db-wal"].map(|file| std::fs::read(server.file(file)).unwrap());
        let text = String::from_utf8_lossy(&bytes.concat()).into_owned();
        [name, "a private game", "an open board"].map(|trace| text.contains(trace))
    };
    assert_eq!(stored(), [true; 3]);

    let delete = || request(&server, Method::DELETE, "/v1/players/me").bearer_auth(&token.0);
    assert_eq!(outcome(delete()).await, "204");
    until("no trace is left", Duration::from_secs(14), || stored() == [false; 3]).await;
    assert_eq!(outcome(delete()).await, "401 unknown_token");
    assert_eq!(metric(&server, r#"refused_tokens_total{reason="deleted"}"#).await, 1);
}

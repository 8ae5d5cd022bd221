use mikla_core::online::{Secret, wire::Record};
use serde_json::{Value, json};

use crate::{
    process::Process,
    raw::{Socket, register},
};

async fn newcomer(server: &Process) -> Socket {
    Socket::greet(server, &register(server).await).await
}

async fn answer(socket: &mut Socket, request: Value, kind: &str) -> Value {
    socket.send(json!({"ask": {"id": 1, "request": request}}).to_string()).await;
    socket.next(kind).await
}

fn link(secret: &Value) -> Value {
    json!({"link": {"secret": secret, "platform": "android"}})
}

#[tokio::test]
async fn tries_are_limited_by_address_and_secrets_are_stored_hashed() {
    let server = Process::start(&["--links-per-hour", "2"]).await;
    let mut owner = newcomer(&server).await;
    let code = answer(&mut owner, json!({"link_code": "linux"}), "secret").await;
    let key = answer(&mut owner, json!({"recovery_key": "linux"}), "secret").await;
    let wrong = json!(Secret::code(mikla_core::Seed(1)));
    for (secret, expected) in
        [(&wrong, "unknown_code"), (&key, "done"), (&code, "too_many_requests")]
    {
        assert_eq!(newcomer(&server).await.ask(link(secret)).await, expected);
    }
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
    let vault = &answer(&mut socket, json!({"recovery_key": "linux"}), "linked").await["vault"];
    assert_eq!(socket.ask(sync(vault, 1)).await, "done");

    let fill = sqlx::query("UPDATE vaults SET bytes = 256 << 20");
    fill.execute(&mut server.database().await).await.unwrap();
    assert_eq!(socket.ask(sync(vault, 2)).await, "vault_full");
    assert_eq!(socket.ask(sync(vault, 1)).await, "done");
    assert_eq!(server.select("SELECT group_concat(body) FROM records").await, "game");
}

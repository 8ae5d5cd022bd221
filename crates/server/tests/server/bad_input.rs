use std::time::Duration;

use futures_util::SinkExt;
use mikla_core::online::{Connection, Refusal, together::MAX_FEEDS};
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    player::{Player, ranked_match},
    process::Process,
    raw::{Socket, get, outcome, register, request},
};

#[tokio::test]
async fn a_bad_request_gets_a_coded_refusal() {
    let server = Process::start(&[]).await;
    let to = |method, path| request(&server, method, path);
    for (request, expected) in [
        (to(Method::DELETE, "/v1/players/me"), "401 unknown_token"),
        (to(Method::DELETE, "/v1/players/me").bearer_auth("wrong"), "401 unknown_token"),
        (to(Method::GET, "/v1/leaderboards/lingo-5").bearer_auth("wrong"), "401 unknown_token"),
        (to(Method::GET, "/v1/leaderboards/lingo-6"), "404 not_found"),
        (to(Method::GET, "/v1/nothing"), "404 not_found"),
        (to(Method::GET, "/v1/live"), "400 malformed"),
        (to(Method::PUT, "/v1/players"), "400 malformed"),
        (to(Method::POST, "/v1/players").body(vec![b' '; 70_000]), "413 too_large"),
        (to(Method::POST, "/v2/players"), "426 update_required"),
    ] {
        assert_eq!(outcome(request).await, expected);
    }
    assert_eq!(server.select("SELECT count(*) || '' FROM players").await, "0");
}

#[tokio::test]
async fn a_bad_greeting_gets_a_coded_refusal() {
    let server = Process::start(&[]).await;
    for (greeting, code) in [
        (Message::text(r#"{"hello":{"protocol":2,"token":"wrong"}}"#), "unknown_token"),
        (Message::text(r#"{"hello":{"protocol":2}}"#), "unknown_token"),
        (Message::text(r#"{"ask":{"id":1,"request":"cancel"}}"#), "unknown_token"),
        (Message::text(r#"{"hello":{"protocol":3,"token":"x"}}"#), "update_required"),
        (Message::text(r#"{"hello":{"protocol":3,"passkey":[]}}"#), "update_required"),
        (Message::text("{"), "malformed"),
        (Message::text("[".repeat(10_000)), "malformed"),
        (Message::binary(vec![0xff]), "malformed"),
        (Message::text(" ".repeat(64 * 1024 + 1)), "too_large"),
    ] {
        let mut socket = Socket::open(&server).await;
        socket.send(greeting).await;
        assert_eq!(socket.next("refused").await, json!({"id": null, "code": code}));
    }
}

#[tokio::test]
async fn a_client_of_the_first_protocol_is_told_to_update() {
    let server = Process::start(&[]).await;
    let (token, mut socket) = (register(&server).await, Socket::open(&server).await);
    socket.send(json!({"hello": {"protocol": 1, "token": token}}).to_string()).await;
    assert_eq!(socket.receive().await, json!({"refused": {"id": null, "code": "update_required"}}));
    let about: serde_json::Value = get(&server, "/v1/about").await.parse().unwrap();
    assert_eq!(about["protocol"], 2);
}

#[tokio::test]
async fn a_bad_move_changes_nothing_and_one_sent_twice_counts_once() {
    let server = Process::start(&[]).await;
    let [first, second] = ranked_match(&server.url).await;
    let (game, miss) = (first.game().id, json!(first.miss()));
    let play = |turn: u32, action| json!({"play": {"game": game, "turn": turn, "action": action}});
    let mut sockets = Vec::new();
    for token in [first.token.unwrap(), second.token.unwrap(), register(&server).await] {
        sockets.push(Socket::greet(&server, &token).await);
    }
    assert_eq!(sockets[0].ask(play(0, miss.clone())).await, "done");
    let stored = async || server.select("SELECT version || state FROM matches").await;
    let before = stored().await;
    for (sender, request, expected) in [
        (0, play(0, miss.clone()), "done"),
        (0, play(1, miss.clone()), "out_of_turn"),
        (0, json!({"queue": "lv"}), "already_playing"),
        (1, play(0, miss.clone()), "stale"),
        (1, play(1, json!({"guess": "12345"})), "malformed"),
        (1, json!("win"), "malformed"),
        (2, play(1, miss.clone()), "not_your_match"),
        (2, play(1, json!("resign")), "not_your_match"),
        (2, json!({"join": {"code": "BCDFGH"}}), "unknown_code"),
        (2, json!({"bubble_finish": {"seed": "01", "taps": [[0, 1]]}}), "stale"),
    ] {
        assert_eq!(sockets[sender].ask(request).await, expected);
        assert_eq!(stored().await, before);
    }
}

#[tokio::test]
async fn one_address_has_limits_that_it_cannot_shed_by_claiming_another() {
    let server = Process::start(&["--new-players-per-hour=2", "--requests-per-minute=4"]).await;
    for (n, expected) in ["201", "201", "429 too_many_players", "429 too_many_players"]
        .into_iter()
        .chain(["429 too_many_requests"])
        .enumerate()
    {
        let claim = format!("192.0.2.{n}");
        let request =
            request(&server, Method::POST, "/v1/players").header("x-forwarded-for", claim);
        assert_eq!(outcome(request).await, expected);
    }
    assert_eq!(server.select("SELECT count(*) || '' FROM players").await, "2");
    assert_eq!(get(&server, "/healthz").await, "ok\n");
}

#[tokio::test]
async fn a_code_of_any_kind_counts_against_the_limit_on_joins() {
    let server = Process::start(&["--joins-per-hour=3"]).await;
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    for expected in ["unknown_code", "too_many_requests"] {
        for code in ["BCDFG", "BCDFGH", "BCDFGHJ"] {
            assert_eq!(
                socket.ask(json!({"join": {"code": code, "nickname": "Eve"}})).await,
                expected
            );
        }
    }
}

#[tokio::test]
async fn behind_a_proxy_each_client_has_its_own_limit() {
    let server = Process::start(&["--new-players-per-hour=1", "--proxies=1"]).await;
    for (forwarded, expected) in [
        ("192.0.2.1", "201"),
        ("192.0.2.2", "201"),
        ("192.0.2.3, 192.0.2.1", "429 too_many_players"),
        ("2001:db8::1", "201"),
        ("2001:db8::2", "429 too_many_players"),
        ("192.0.2.7:51234", "201"),
        ("192.0.2.8:51234", "201"),
        ("192.0.2.7:51235", "429 too_many_players"),
        ("[2001:db8:1::1]:51234", "201"),
        ("[2001:db8:2::1]", "201"),
        ("2001:db8:3::1:51234", "201"),
        ("\"[2001:db8:4::1]:51234\"", "201"),
        ("[::ffff:192.0.2.8]:1", "429 too_many_players"),
        ("unknown", "201"),
    ] {
        let request = request(&server, Method::POST, "/v1/players");
        assert_eq!(outcome(request.header("x-forwarded-for", forwarded)).await, expected);
    }
}

#[tokio::test]
async fn a_page_is_told_on_its_socket_why_it_is_refused() {
    for (flag, code) in
        [("--requests-per-minute=1", "too_many_requests"), ("--max-players=0", "server_full")]
    {
        let server = Process::start(&[flag]).await;
        get(&server, "/v1/about").await;
        let mut socket = Socket::open_from_page(&server).await;
        socket.send(r#"{"hello":{"protocol":2,"token":"x"}}"#).await;
        assert_eq!(socket.next("refused").await, json!({"id": null, "code": code}));
    }
}

#[tokio::test]
async fn a_socket_that_sends_too_fast_is_refused() {
    let server = Process::start(&["--messages-per-second=2"]).await;
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    for _ in 0..20 {
        socket.send(r#"{"ask":{"id":1,"request":"cancel"}}"#).await;
    }
    assert_eq!(socket.next("refused").await, json!({"id": 1, "code": "too_many_requests"}));
}

#[tokio::test]
async fn a_socket_that_keeps_swapping_its_feeds_is_refused() {
    let server = Process::start(&[]).await;
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    let list = |first: usize| {
        let feeds = (first..first + MAX_FEEDS).map(|id| json!({"room": format!("{id:x}")}));
        json!({"follow": Vec::from_iter(feeds)}).to_string()
    };
    // What it follows already costs nothing.
    for first in [0, 0, 0, 0, MAX_FEEDS, 0] {
        socket.send(list(first)).await;
    }
    assert_eq!(socket.ask(json!("cancel")).await, "done");
    socket.send(list(MAX_FEEDS)).await;
    assert_eq!(socket.next("refused").await, json!({"id": null, "code": "too_many_requests"}));
}

#[tokio::test]
async fn a_full_server_says_so_and_the_client_gets_in_when_there_is_room() {
    let server = Process::start(&["--max-players=2"]).await;
    let connect = |player: &mut Player, token| {
        player.drive(|session, now_ms| session.connect(server.url.parse().unwrap(), token, now_ms));
    };
    let mut newcomer = Player::connect(&server.url, None).await;
    newcomer.drive(|session, _| session.disconnect());
    let [mut player, _opponent] = ranked_match(&server.url).await;
    player.drive(|session, _| session.disconnect());
    let resident = Player::connect(&server.url, None).await;

    for token in [None, newcomer.token.clone()] {
        connect(&mut newcomer, token);
        let full = Connection::Retrying(Some(Refusal::ServerFull));
        newcomer.until(|state| state.connection == full).await;
    }
    let token = player.token.clone();
    connect(&mut player, token);
    player.until_game(|game| game.is_your_turn()).await;
    drop((resident, player));
    newcomer.until(|state| state.connection == Connection::Online).await;
}

#[tokio::test]
async fn a_request_that_never_ends_is_dropped() {
    let server = Process::start(&[]).await;
    let mut stream = TcpStream::connect(server.host()).await.unwrap();
    stream.write_all(b"GET /v1/about HTTP/1.1\r\n").await.unwrap();
    let closed = timeout(Duration::from_secs(40), stream.read_u8()).await;
    assert!(closed.is_ok());
}

#[tokio::test]
async fn a_page_from_another_host_may_use_the_api() {
    let server = Process::start(&[]).await;
    let asking = request(&server, Method::OPTIONS, "/v1/players/me")
        .header("origin", "https://mikla.example")
        .header("access-control-request-method", "DELETE");
    let answer = asking.send().await.unwrap();
    assert_eq!(answer.headers()["access-control-allow-origin"], "*");
    assert_eq!(answer.headers()["access-control-allow-headers"], "authorization");
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped() {
    let server = Process::start(&[]).await;
    let mut stalled = Socket::greet(&server, &register(&server).await).await;
    let ask = Message::text(r#"{"ask":{"id":1,"request":"cancel"}}"#);
    let asking = async { while stalled.stream.feed(ask.clone()).await.is_ok() {} };
    timeout(Duration::from_secs(40), asking).await.expect("the server hangs up");
    assert!(!get(&server, "/metrics").await.contains("mikla_slow_clients_total 0"));
}

#[tokio::test]
async fn too_large_reaches_a_client_that_is_still_sending() {
    let server = Process::start(&[]).await;
    // More than the kernel's buffers hold, so a reset would come in the middle.
    let large = " ".repeat(12 << 20);
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    socket.send(large.as_str()).await;
    assert_eq!(socket.next("refused").await, json!({"id": null, "code": "too_large"}));

    let mut stream = TcpStream::connect(server.host()).await.unwrap();
    let head =
        format!("POST /v1/players HTTP/1.1\r\nhost: a\r\ncontent-length: {}\r\n\r\n", large.len());
    stream.write_all((head + &large).as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    assert!(response.starts_with("HTTP/1.1 413") && response.contains("too_large"), "{response}");
}

#[tokio::test]
async fn a_bad_value_gets_its_own_refusal_and_the_socket_stays() {
    let server = Process::start(&[]).await;
    let mut socket = Socket::greet(&server, &register(&server).await).await;
    let guess = json!({"guess_in_run": {"turn": 1, "word": "ab"}});
    for (message, id, code) in [
        (json!({"ask": {"id": 1_u64 << 32, "request": "cancel"}}), json!(1_u64 << 32), "bad_id"),
        (json!({"ask": {"id": 1, "request": guess}}), json!(1), "wrong_length"),
        (json!({"follow": [{"leaderboard": "lingo-6"}]}), json!(null), "not_found"),
        (json!({"follow": vec![json!({"leaderboard": "lingo-5"}); 5]}), json!(null), "too_large"),
    ] {
        socket.send(message.to_string()).await;
        assert_eq!(socket.next("refused").await, json!({"id": id, "code": code}));
    }
    assert_eq!(socket.ask(json!("cancel")).await, "done");
}

#[tokio::test]
async fn a_run_that_is_asked_for_twice_is_dealt_once() {
    let server = Process::start(&[]).await;
    let (token, mut dealt) = (register(&server).await, Vec::new());
    for _ in 0..2 {
        assert_eq!(
            Socket::greet(&server, &token)
                .await
                .ask(json!({"start_run": {"length": 5, "language": "lv"}}))
                .await,
            "done"
        );
        dealt.push(server.select("SELECT state FROM saves").await);
    }
    assert_eq!(dealt[0], dealt[1]);
}

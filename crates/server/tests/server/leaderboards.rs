use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{
    process::Process,
    raw::{Socket, metric, register},
};

async fn next_table(socket: &mut Socket) -> Value {
    socket.next("update").await["update"]["leaderboard"]["standings"]["table"].take()
}

#[tokio::test]
async fn a_change_is_read_once_and_every_watcher_gets_it_with_their_own_place() {
    let server = Process::start(&[]).await;
    // Together, since these sockets send no pings and so last only twelve seconds.
    let tokens = join_all((0..30).map(|_| register(&server))).await;
    let mut sockets = join_all(tokens.iter().map(|token| Socket::greet(&server, token))).await;
    join_all(sockets.iter_mut().map(|socket| socket.ask(crate::raw::numbles(1..=1)))).await;
    for socket in &mut sockets {
        socket.send(r#"{"follow":[{"leaderboard":"numble-streak"}]}"#).await;
    }
    for socket in &mut sockets {
        assert_eq!(next_table(socket).await["own"]["place"], 1);
    }

    let reads = metric(&server, "leaderboard_reads_total").await;
    sockets[29]
        .send(json!({"ask": {"id": 1, "request": crate::raw::numbles(1..=2)}}).to_string())
        .await;
    for (index, socket) in sockets.iter_mut().enumerate() {
        let table = next_table(socket).await;
        assert_eq!((&table["top"][0]["score"], &table["players"]), (&json!(2), &json!(30)));
        assert_eq!(table["top"][0]["you"], index == 29);
        assert_eq!(table["own"]["place"], if index == 29 { 1 } else { 2 });
    }
    assert_eq!(metric(&server, "leaderboard_reads_total").await, reads + 1);
}

//! The operator's commands, beside a running server.

use mikla_core::online::{Connection, Move, Refusal, Standings};
use mikla_load::Postgres;

use crate::{
    player::{Player, profile, ranked_match},
    process::{Process, run},
    raw::get,
};

async fn check_every_command(database: &str) {
    let server = Process::start(&["--database", database]).await;
    let admin = async |words: &str| {
        let words = ["admin"].into_iter().chain(words.split('|')).chain(["--database", database]);
        run(&server.folder, &Vec::from_iter(words)).await
    };
    let [mut winner, mut loser] = ranked_match(&server.url).await;
    loser.play(Move::Resign);
    winner.until(|state| profile(state).is_some_and(|own| own.wins == 1)).await;
    assert!(admin("counts").await.unwrap().contains(" 2  players online\n"));

    let listed = admin("scores|lingo-ranked").await.unwrap();
    let lines = Vec::from_iter(listed.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    assert_eq!([lines[1][1], lines[2][1]], ["1016", "984"]);
    let (winner_id, loser_id) = (lines[1][0], lines[2][0]);

    winner.follow_ranking();
    let remove = format!("remove-score|lingo-ranked|{loser_id}");
    assert!(admin(&remove).await.unwrap().starts_with("done"));
    let lists_one = |standings: &_| matches!(standings, Standings::Table { players: 1, .. });
    winner
        .until(|state| state.together.leaderboards.iter().any(|it| lists_one(&it.standings)))
        .await;
    assert!(admin(&remove).await.unwrap_err().contains("has no entry on lingo-ranked"));

    let name = profile(winner.state()).unwrap().name;
    admin(&format!("ban|{winner_id}")).await.unwrap();
    for _ in 0..2 {
        winner.until(|state| state.connection == Connection::Stopped(Refusal::Banned)).await;
        winner.drive(|session, now_ms| session.retry(now_ms));
    }
    winner.until(|state| state.connection == Connection::Stopped(Refusal::Banned)).await;
    assert!(get(&server, "/v1/leaderboards/lingo-ranked").await.contains(r#""players":0"#));
    assert!(admin(&format!("find|{name}")).await.unwrap().contains("(banned)"));
    admin(&format!("unban|{winner_id}")).await.unwrap();
    let back = Player::connect(&server.url, winner.token.clone()).await;
    assert_eq!(profile(back.state()).unwrap().rating, 1016);

    admin(&format!("erase|{loser_id}")).await.unwrap();
    loser.until(|state| state.connection == Connection::Stopped(Refusal::UnknownToken)).await;
    assert!(admin(&format!("ban|{loser_id}")).await.unwrap_err().contains("there is no player"));
}

#[tokio::test]
async fn every_command_works_on_sqlite() {
    check_every_command("sqlite://mikla.db").await;
}

#[tokio::test]
async fn every_command_works_on_postgres() {
    check_every_command(&Postgres::start().url()).await;
}

#[tokio::test]
async fn an_order_waits_for_a_stopped_server_and_makes_no_database() {
    let mut server = Process::start(&[]).await;
    let mut player = Player::connect(&server.url, None).await;
    server.child.kill().await.unwrap();
    let told = run(&server.folder, &["admin", "ban", "1"]).await.unwrap();
    assert!(told.starts_with("no server is running"), "{told}");
    let server = server.restart().await;
    player.until(|state| state.connection == Connection::Stopped(Refusal::Banned)).await;

    let missing = run(&server.folder, &["admin", "counts", "--database", "sqlite://typo.db"]).await;
    assert!(missing.unwrap_err().contains("typo.db") && !server.file("typo.db").exists());
}

#[tokio::test]
async fn a_server_tells_its_name_and_its_contact() {
    let server = Process::start(&["--name", "Ādažu <skola>", "--contact", "Room 12"]).await;
    assert!(
        get(&server, "/v1/about").await.contains(r#""name":"Ādažu <skola>","contact":"Room 12""#)
    );
}

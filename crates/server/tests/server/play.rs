use mikla_core::online::{Connection, Move, Phase, Probe, Refusal, Standings, State, Verdict};
use serde_json::json;

use crate::{
    player::{Player, profile, ranked_match},
    process::Process,
    raw::{Socket, register},
};

/// The ratings on the watched leaderboard, and the player's own place.
fn ratings(state: &State) -> Option<(Vec<i32>, Option<u32>)> {
    let Standings::Table { top, own, .. } = &state.together.leaderboards.first()?.standings else {
        return None;
    };
    Some((top.iter().map(|entry| entry.score).collect(), own.as_ref().map(|own| own.place)))
}

#[tokio::test]
async fn a_ranked_match_is_played_to_its_end_although_the_server_is_killed_in_the_middle() {
    let mut server = Process::start(&[]).await;
    let [mut winner, mut loser] = ranked_match(&server.url).await;
    let answers = server.answers().await;
    let solve = |round: usize| Move::Guess(answers[round].parse().unwrap());
    for player in [&mut winner, &mut loser] {
        player.follow_ranking();
        player.until(|state| ratings(state) == Some((vec![], None))).await;
    }
    winner.play(winner.miss());
    loser.until_game(|game| game.is_your_turn()).await;

    server.child.kill().await.unwrap();
    for player in [&mut winner, &mut loser] {
        player.until(|state| state.connection == Connection::Retrying(None)).await;
    }
    loser.play(loser.miss());
    let _server = server.restart().await;

    let winning = async {
        for (round, turn) in [(0, 2), (1, 4), (2, 5)] {
            winner.until_game(|game| game.turn == turn && game.is_your_turn()).await;
            winner.play(solve(round));
        }
        winner.until(|state| ratings(state) == Some((vec![1016, 984], Some(1)))).await;
    };
    let losing = async {
        loser.until_game(|game| game.round_number == 2).await;
        loser.play(loser.miss());
        loser.until(|state| ratings(state) == Some((vec![1016, 984], Some(2)))).await;
    };
    tokio::join!(winning, losing);

    let Phase::Over(summary) = &winner.game().phase else { panic!("the match is open") };
    assert_eq!((summary.verdict, summary.rating_change), (Verdict::Won, Some(16)));
    assert_eq!(summary.replay.iter().map(|round| round.rows.len()).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!((winner.game().you.score, loser.game().you.hearts), (800, 0));
    assert_eq!(profile(loser.state()).map(|own| (own.rating, own.losses)), Some((984, 1)));
}

#[tokio::test]
async fn no_byte_holds_an_answer_before_its_round_ends() {
    let server = Process::start(&[]).await;
    let players = ranked_match(&server.url).await;
    let answers = server.answers().await;
    let (game, miss) = (players[0].game().id, players[0].miss());
    let mut sockets = Vec::new();
    for player in &players {
        sockets.push(Socket::greet(&server, player.token.as_ref().unwrap()).await);
    }
    for turn in 0..6 {
        let socket = &mut sockets[turn % 2];
        let guess = json!({"play": {"game": game, "turn": turn, "action": miss}});
        assert_eq!(socket.ask(guess).await, "done");
        let seen: Vec<_> = answers.iter().filter(|a| socket.transcript.contains(*a)).collect();
        assert_eq!(seen, if turn < 5 { vec![] } else { vec![&answers[0]] });
    }

    let mut socket = Socket::greet(&server, &register(&server).await).await;
    socket.ask(json!({"start_run": {"length": 9, "language": "lv"}})).await;
    let answer = server.select("SELECT state ->> '$.run.current.answer' FROM saves").await;
    for turn in 1..=6 {
        socket.ask(json!({"guess_in_run": {"turn": turn, "word": "xxxxxxxxx"}})).await;
        assert_eq!(socket.transcript.contains(&answer), turn == 6);
    }
}

#[tokio::test]
async fn a_second_connection_takes_over_from_the_first() {
    let server = Process::start(&[]).await;
    let [mut first, _opponent] = ranked_match(&server.url).await;
    let second = Player::connect(&server.url, first.token.clone()).await;
    assert!(second.game().is_your_turn());
    first.until(|state| state.connection == Connection::Stopped(Refusal::Replaced)).await;
}

#[tokio::test]
async fn deleted_data_leaves_the_leaderboards_and_the_database() {
    let server = Process::start(&[]).await;
    let [mut leaver, mut stayer] = ranked_match(&server.url).await;
    leaver.request(serde_json::from_value(crate::raw::numbles(1..=2)).unwrap());
    leaver.play(Move::Resign);
    stayer.follow_ranking();
    stayer.until(|state| ratings(state) == Some((vec![1016, 984], Some(1)))).await;

    let (address, token) = (server.url.parse().unwrap(), leaver.token.clone().unwrap());
    leaver.drive(|session, now_ms| session.delete_data(address, token, now_ms));
    leaver.until(|state| !state.deleting).await;
    stayer.play(Move::Leave);
    stayer.until(|state| !state.waiting && ratings(state) == Some((vec![1016], Some(1)))).await;

    leaver.drive(|session, _| session.probe(&server.url.parse().unwrap()));
    leaver.until(|state| state.probe == Some(Probe::Works)).await;
    let counts =
        "SELECT concat_ws(' ', (SELECT count(*) FROM players), (SELECT count(*) FROM devices),
        (SELECT count(*) FROM score_counts), (SELECT count(*) FROM saves),
        (SELECT count(*) FROM matches))";
    assert_eq!(server.select(counts).await, "1 1 1 0 0");
}

//! Measures the time from a guess to the opponent's screen, with 100 matches moving as fast as
//! they can. The server, its SQLite file and all 200 clients are in this process, on loopback.
//!
//! `cargo run --release -p mikla-server --example bench`

#[path = "../tests/server/player.rs"]
mod player;

use std::{
    error::Error,
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::Parser;
use mikla_core::{
    lingo::ROWS,
    online::{Intent, Move},
};
use mikla_server::{Config, Server};
use player::Player;
use tokio::task::JoinSet;

const MATCHES: usize = 100;
const DURATION: Duration = Duration::from_secs(10);
const TARGET_P99: Duration = Duration::from_millis(50);

#[tokio::main]
async fn main() -> Result<ExitCode, Box<dyn Error>> {
    // Beside the program, since the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(std::env::current_exe()?.with_file_name(""))?;
    let server = Server::start(Config::try_parse_from([
        "mikla-server",
        "--listen=127.0.0.1:0",
        &format!("--database=sqlite://{}", folder.path().join("bench.db").display()),
        &format!("--new-players-per-hour={}", 2 * MATCHES),
        "--messages-per-second=100000",
    ])?)
    .await?;

    let mut pairs = Vec::new();
    for _ in 0..MATCHES {
        pairs.push(player::ranked_match(&format!("http://{}", server.address())).await);
    }
    let start = Instant::now();
    let playing: JoinSet<_> = pairs.into_iter().map(|pair| play(pair, start + DURATION)).collect();
    let mut latencies = playing.join_all().await.concat();
    let per_second = latencies.len() as f64 / start.elapsed().as_secs_f64();
    server.stop().await;

    latencies.sort();
    let percentile = |percent: usize| latencies[(latencies.len() * percent).div_ceil(100) - 1];
    let [p50, p99, max] = [50, 99, 100].map(percentile);
    println!("| Matches | Guesses | A second | p50 | p99 | Slowest | Target p99 |");
    println!("|---|---|---|---|---|---|---|");
    println!(
        "| {MATCHES} | {} | {per_second:.0} | {p50:.1?} | {p99:.1?} | {max:.1?} | {TARGET_P99:?} |",
        latencies.len()
    );
    Ok(if p99 < TARGET_P99 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The last row would bring a five-second rest, so the players resign before it and start again.
/// Ending and starting matches is thereby part of the load.
async fn play(mut players: [Player; 2], until: Instant) -> Vec<Duration> {
    let mut latencies = Vec::new();
    while Instant::now() < until {
        for turn in 1..ROWS as u32 {
            let [mover, opponent] = &mut players;
            let sent = Instant::now();
            mover.intend(Intent::Play(mover.miss()));
            opponent.until_game(|game| game.turn == turn).await;
            latencies.push(sent.elapsed());
            players.reverse();
        }
        players[0].intend(Intent::Play(Move::Resign));
        for player in &mut players {
            player.until_game(|game| game.summary().is_some()).await;
            player.intend(Intent::Play(Move::Rematch));
        }
        player::start(&mut players).await;
    }
    latencies
}

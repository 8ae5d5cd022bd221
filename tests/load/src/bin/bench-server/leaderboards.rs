//! The top 25 and one's own place among a million players, over HTTP.

use std::{process::Command, time::Instant};

use mikla_load::{Http, Node, Postgres};
use mikla_rig::{Samples, bench::at_most};

use crate::setup::{server, sqlite_in};

const PLAYERS: u32 = 1_000_000;
const REQUESTS: usize = 500;

pub fn measure() {
    let folder = mikla_load::folder();
    time("SQLite", &sqlite_in(&folder), |sql| {
        let mut sqlite = Command::new("sqlite3");
        sqlite.arg(folder.path().join("mikla.db")).args(["PRAGMA cache_size = -500000", sql]);
        assert!(sqlite.status().expect("sqlite3 is installed").success());
    });
    let postgres = Postgres::start();
    time("PostgreSQL", &postgres.url(), |sql| drop(postgres.sql(&format!("{sql}; ANALYZE"))));
}

/// Ratings take 1,800 values and times 140,000. The viewer, player 1, is last on both leaderboards.
fn fill() -> String {
    format!(
        "BEGIN;
        INSERT INTO players (name)
            SELECT 'Čaklā Vāvere'
            FROM (WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers
                  WHERE n < {PLAYERS}) SELECT n FROM numbers) AS numbers;
        INSERT INTO ratings SELECT id, 'lv', 200 + id % 900 + id / 900 % 901, 1, 1 FROM players;
        UPDATE ratings SET rating = 100 WHERE player = 1;
        INSERT INTO scores SELECT player, 'lingo-ranked', rating, wins, player FROM ratings;
        INSERT INTO scores SELECT id, 'bubble-nightmare', (id - 1) % 140000 - 180000, NULL, id
            FROM players;
        COMMIT"
    )
}

fn time(engine: &str, database: &str, run_sql: impl Fn(&str)) {
    let node = Node::start(&server(), database, &[]);
    let viewer = Http::to(node.address).register(1).pop();
    drop(node);
    run_sql(&fill());
    let node = Node::start(&server(), database, &[]);
    let mut http = Http::to(node.address);
    let times = ["lingo-ranked", "bubble-nightmare"].map(|name| {
        let times = Samples::of(Vec::from_iter((0..REQUESTS).map(|_| {
            let start = Instant::now();
            let answer = http.get(&format!("/v1/leaderboards/{name}"), viewer.as_ref());
            let ms = start.elapsed().as_secs_f64() * 1e3;
            assert!(answer.contains(r#""you":true"#) && answer.contains(&format!(":{PLAYERS}}}")));
            ms
        })));
        println!("  {engine}, {name}: median {:.2} ms", times.median());
        times.percentile(99)
    });
    at_most(&format!("{engine}, the slower p99, ms"), times[0].max(times[1]), 5.0);
}

use mikla_core::{
    bubble::{Cell, Level, Round, Tap},
    lingo::{Length, Outcome},
    numble::PuzzleNumber,
    online::{
        Entry, LeaderboardId, Refusal, SessionEvent, Standings, referee::Solo, wire::Request,
    },
};

use super::{
    simulation::{Engine, Simulation, WORDS, start_run, wrong_word},
    together_steps::numbles,
};

async fn standings(sim: &Simulation, leaderboard: LeaderboardId, user: usize) -> Standings {
    let mut db = sim.store.reader().await.unwrap();
    db.leaderboard(leaderboard, Some(sim.player(user))).await.unwrap().standings
}

async fn own(
    sim: &Simulation,
    leaderboard: LeaderboardId,
    user: usize,
) -> Option<(u32, i32, Option<u32>)> {
    let Standings::Table { own, .. } = standings(sim, leaderboard, user).await else { panic!() };
    own.map(|Entry { place, score, detail, .. }| (place, score, detail))
}

async fn report(sim: &mut Simulation, user: usize, first: u32, scores: &str) {
    sim.request(user, numbles(first, scores)).await;
}

on_each_engine! {
    a_solo_run_outlives_the_app_and_posts_its_score_when_it_ends,
    the_fastest_bubble_win_that_the_server_s_clock_bears_out_is_kept,
    the_day_s_histogram_counts_each_player_once_and_shows_only_after_finishing,
    a_leaderboard_lists_25_shares_places_and_knows_a_place_below_them,
    a_place_counts_the_better_scores_on_both_sides_of_a_band_s_edge,
}

async fn a_solo_run_outlives_the_app_and_posts_its_score_when_it_ends(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 1).await;
    sim.request(0, start_run(Length::Seven)).await;
    let solo: Option<Solo> =
        sim.store.reader().await.unwrap().load(sim.player(0), sim.device(0)).await.unwrap().value;
    let answer = serde_json::json!(solo)["run"]["current"]["answer"].take();
    sim.request(0, sim.state(0).guess_in_run(wrong_word(Length::Five))).await;
    assert_eq!(sim.take_events(0).last(), Some(&SessionEvent::Refused(Refusal::WrongLength)));
    sim.request(0, sim.state(0).guess_in_run(serde_json::from_value(answer).unwrap())).await;
    assert_eq!(
        sim.take_events(0),
        [SessionEvent::RunGuessed(Some(Outcome::Solved { points: 500 }))]
    );
    for _ in 0..3 {
        assert_eq!(own(&sim, LeaderboardId::Solo(WORDS, Length::Seven), 0).await, None);
        sim.reopen(0).await;
        sim.request(0, Request::NextWord).await;
        for _ in 0..6 {
            sim.request(0, sim.state(0).guess_in_run(wrong_word(Length::Seven))).await;
        }
    }
    let missed = SessionEvent::RunGuessed(Some(Outcome::Missed));
    assert_eq!(sim.take_events(0).last(), Some(&missed));
    assert_eq!(
        own(&sim, LeaderboardId::Solo(WORDS, Length::Seven), 0).await,
        Some((1, 500, Some(1)))
    );
}

async fn the_fastest_bubble_win_that_the_server_s_clock_bears_out_is_kept(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 1).await;
    let level = Level::ChildsPlay;
    for (claimed, taken, verdict, best_ms) in [
        (4, 4 + 5, Ok(()), 4_000),
        (2, 9, Err(Refusal::Implausible), 4_000),
        (6, 6, Ok(()), 4_000),
        (3, 3, Ok(()), 3_000),
    ] {
        sim.request(0, Request::BubbleSeed(level)).await;
        let Some(SessionEvent::BubbleSeed { seed, .. }) = sim.take_events(0).pop() else {
            panic!()
        };
        sim.pass_seconds(2).await;
        sim.pass_seconds(taken).await;
        let round = Round::new(level, seed);
        let cell = |n| round.cells().iter().position(|&cell| cell == Cell::Number(n)).unwrap();
        let taps = (1..=4).map(|n| Tap { cell: cell(n), at_ms: claimed * 250 * u32::from(n) });
        sim.request(0, Request::BubbleFinish { seed, taps: taps.collect() }).await;
        assert_eq!(sim.take_events(0), [SessionEvent::BubbleChecked(verdict)]);
        assert_eq!(own(&sim, LeaderboardId::Bubble(level), 0).await, Some((1, best_ms, None)));
    }
}

async fn the_day_s_histogram_counts_each_player_once_and_shows_only_after_finishing(
    engine: Engine,
) {
    let mut sim = Simulation::with_users(engine, 3).await;
    let today = LeaderboardId::Daily(PuzzleNumber::new(359).unwrap());
    for (user, score) in [(0, "3"), (0, "1"), (1, "X")] {
        report(&mut sim, user, 359, score).await;
    }
    assert_eq!(standings(&sim, today, 2).await, Standings::Withheld);
    report(&mut sim, 2, 359, "3").await;
    let bars = vec![0, 0, 2, 0, 0, 0, 1];
    assert_eq!(standings(&sim, today, 1).await, Standings::Histogram { bars, own: 6 });
    sim.delete(1).await;
    let bars = vec![0, 0, 2, 0, 0, 0, 0];
    assert_eq!(standings(&sim, today, 0).await, Standings::Histogram { bars, own: 2 });
}

async fn a_leaderboard_lists_25_shares_places_and_knows_a_place_below_them(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 30).await;
    for user in 0..30 {
        report(&mut sim, user, 1, "4").await;
        report(&mut sim, user, 1, &"4".repeat(1 + user / 2)).await;
    }
    let Standings::Table { top, players, .. } = standings(&sim, LeaderboardId::Streak, 29).await
    else {
        panic!("not a table")
    };
    assert_eq!((top.len(), players), (25, 30));
    let first: Vec<_> = top[..3].iter().map(|entry| (entry.place, entry.score)).collect();
    assert_eq!(first, [(1, 15), (1, 15), (3, 14)]);
    assert_eq!(top.iter().filter(|entry| entry.you).count(), 1);
    assert_eq!(own(&sim, LeaderboardId::Streak, 0).await, Some((29, 1, None)));
}

async fn a_place_counts_the_better_scores_on_both_sides_of_a_band_s_edge(engine: Engine) {
    let times = [1, 255, 256, 256, 257, 511, 512, 513, 70_000];
    let mut sim = Simulation::with_users(engine, times.len()).await;
    let leaderboard = LeaderboardId::Bubble(Level::Hard);
    let mut db = sim.store.writer().await.unwrap();
    db.begin().await.unwrap();
    for slower in [300, 0] {
        for (user, time) in times.into_iter().enumerate() {
            db.post_score(leaderboard, sim.player(user), (time + slower).into(), 0).await.unwrap();
        }
    }
    db.commit().await.unwrap();
    sim.delete(0).await;
    for (user, place) in (1..).zip([1, 2, 2, 4, 5, 6, 7, 8]) {
        assert_eq!(own(&sim, leaderboard, user).await, Some((place, times[user], None)));
    }
}

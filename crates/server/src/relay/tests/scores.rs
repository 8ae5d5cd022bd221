use mikla_core::{
    bubble::{Cell, Level, Round, Tap},
    lingo::{Length, Outcome},
    numble::PuzzleNumber,
    online::{Board, Entry, Happening, Intent, Refusal, Standings, referee::Solo},
};

use super::{Engine, Hall, wrong_word};

async fn standings(hall: &Hall, board: Board, guest: usize) -> Standings {
    let mut db = hall.store.reader().await.unwrap();
    db.leaderboard(board, Some(hall.player(guest))).await.unwrap().standings
}

async fn own(hall: &Hall, board: Board, guest: usize) -> Option<(u32, i32, Option<u32>)> {
    let Standings::Table { own, .. } = standings(hall, board, guest).await else { panic!() };
    own.map(|Entry { place, score, detail, .. }| (place, score, detail))
}

async fn report(hall: &mut Hall, guest: usize, first: u32, scores: &str) {
    let dailies = serde_json::from_value(serde_json::json!([[first, scores]])).unwrap();
    hall.intend(guest, Intent::ReportDailies(dailies)).await;
}

on_each_engine! {
    a_solo_run_outlives_the_app_and_posts_its_score_when_it_ends,
    the_fastest_bubble_win_that_the_server_s_clock_bears_out_is_kept,
    the_day_s_histogram_counts_each_player_once_and_shows_only_after_finishing,
    a_board_lists_25_shares_places_and_knows_a_place_below_them,
    a_place_counts_the_better_scores_on_both_sides_of_a_band_s_edge,
}

async fn a_solo_run_outlives_the_app_and_posts_its_score_when_it_ends(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 1).await;
    hall.intend(0, Intent::StartRun(Length::Seven)).await;
    let solo: Option<Solo> =
        hall.store.reader().await.unwrap().load(hall.player(0), hall.device(0)).await.unwrap();
    let answer = serde_json::json!(solo)["run"]["current"]["answer"].take();
    hall.intend(0, Intent::GuessInRun(wrong_word(Length::Five))).await;
    assert_eq!(hall.take_heard(0).last(), Some(&Happening::Refused(Refusal::WrongLength)));
    hall.intend(0, Intent::GuessInRun(serde_json::from_value(answer).unwrap())).await;
    assert_eq!(hall.take_heard(0), [Happening::RunGuessed(Some(Outcome::Solved { points: 500 }))]);
    for _ in 0..3 {
        assert_eq!(own(&hall, Board::Solo(Length::Seven), 0).await, None);
        hall.reopen(0).await;
        hall.intend(0, Intent::NextWord).await;
        for _ in 0..6 {
            hall.intend(0, Intent::GuessInRun(wrong_word(Length::Seven))).await;
        }
    }
    let missed = Happening::RunGuessed(Some(Outcome::Missed));
    assert_eq!(hall.take_heard(0).last(), Some(&missed));
    assert_eq!(own(&hall, Board::Solo(Length::Seven), 0).await, Some((1, 500, Some(1))));
}

async fn the_fastest_bubble_win_that_the_server_s_clock_bears_out_is_kept(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 1).await;
    let level = Level::ChildsPlay;
    for (claimed, taken, verdict, best_ms) in [
        (4, 4, Ok(()), 4_000),
        (2, 9, Err(Refusal::Implausible), 4_000),
        (6, 6, Ok(()), 4_000),
        (3, 3, Ok(()), 3_000),
    ] {
        hall.intend(0, Intent::BubbleSeed(level)).await;
        let Some(Happening::BubbleSeed { seed, .. }) = hall.take_heard(0).pop() else { panic!() };
        hall.pass_seconds(3).await;
        hall.intend(0, Intent::BubbleStart(seed)).await;
        hall.pass_seconds(taken).await;
        let round = Round::new(level, seed);
        let cell = |n| round.cells().iter().position(|&cell| cell == Cell::Number(n)).unwrap();
        let taps = (1..=4).map(|n| Tap { cell: cell(n), at_ms: claimed * 250 * u32::from(n) });
        hall.intend(0, Intent::BubbleFinish { seed, taps: taps.collect() }).await;
        assert_eq!(hall.take_heard(0), [Happening::BubbleChecked(verdict)]);
        assert_eq!(own(&hall, Board::Bubble(level), 0).await, Some((1, best_ms, None)));
    }
}

async fn the_day_s_histogram_counts_each_player_once_and_shows_only_after_finishing(
    engine: Engine,
) {
    let mut hall = Hall::with_guests(engine, 3).await;
    let today = Board::Daily(PuzzleNumber::new(359).unwrap());
    for (guest, score) in [(0, "3"), (0, "1"), (1, "X")] {
        report(&mut hall, guest, 359, score).await;
    }
    assert_eq!(standings(&hall, today, 2).await, Standings::Withheld);
    report(&mut hall, 2, 359, "3").await;
    let bars = vec![0, 0, 2, 0, 0, 0, 1];
    assert_eq!(standings(&hall, today, 1).await, Standings::Histogram { bars, own: 6 });
    hall.delete(1).await;
    let bars = vec![0, 0, 2, 0, 0, 0, 0];
    assert_eq!(standings(&hall, today, 0).await, Standings::Histogram { bars, own: 2 });
}

async fn a_board_lists_25_shares_places_and_knows_a_place_below_them(engine: Engine) {
    let mut hall = Hall::with_guests(engine, 30).await;
    for guest in 0..30 {
        report(&mut hall, guest, 1, "4").await;
        report(&mut hall, guest, 1, &"4".repeat(1 + guest / 2)).await;
    }
    let Standings::Table { top, players, .. } = standings(&hall, Board::Streak, 29).await else {
        panic!("not a table")
    };
    assert_eq!((top.len(), players), (25, 30));
    let first: Vec<_> = top[..3].iter().map(|entry| (entry.place, entry.score)).collect();
    assert_eq!(first, [(1, 15), (1, 15), (3, 14)]);
    assert_eq!(top.iter().filter(|entry| entry.you).count(), 1);
    assert_eq!(own(&hall, Board::Streak, 0).await, Some((29, 1, None)));
}

async fn a_place_counts_the_better_scores_on_both_sides_of_a_band_s_edge(engine: Engine) {
    let times = [1, 255, 256, 256, 257, 511, 512, 513, 70_000];
    let mut hall = Hall::with_guests(engine, times.len()).await;
    let board = Board::Bubble(Level::Hard);
    let mut db = hall.store.writer().await.unwrap();
    db.begin().await.unwrap();
    for slower in [300, 0] {
        for (guest, time) in times.into_iter().enumerate() {
            db.post_score(board, hall.player(guest), (time + slower, None), 0).await.unwrap();
        }
    }
    db.commit().await.unwrap();
    hall.delete(0).await;
    for (guest, place) in (1..).zip([1, 2, 2, 4, 5, 6, 7, 8]) {
        assert_eq!(own(&hall, board, guest).await, Some((place, times[guest], None)));
    }
}

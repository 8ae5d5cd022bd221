//! One suite for both engines: on SQLite with one node, and on PostgreSQL with the guests spread
//! over two.

macro_rules! on_each_engine {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test] async fn $test() { super::$test(super::Engine::Sqlite).await })*
        }
        mod postgres {
            $(#[tokio::test] async fn $test() { super::$test(super::Engine::Postgres).await })*
        }
    };
}

mod devices;
mod hall;
mod matches;
mod nodes;
mod scores;

use mikla_core::{
    lingo::{Length, Word},
    online::{Ending, Intent, Move, Verdict},
};

use self::hall::{Engine, Hall};

fn wrong_word(length: Length) -> Word {
    "x".repeat(length.letters()).parse().unwrap()
}

fn miss(hall: &Hall, guest: usize) -> Intent {
    Intent::Play(Move::Guess(wrong_word(hall.game(guest).round.as_ref().unwrap().length)))
}

fn result(hall: &Hall, guest: usize) -> Option<(Verdict, Ending, i32)> {
    let (summary, profile) = (hall.game(guest).summary()?, hall.state(guest).profile.as_ref()?);
    Some((summary.verdict, summary.ending, profile.rating))
}

//! One suite for both engines: on SQLite with one node, and on PostgreSQL with the users spread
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

mod accidents;
mod clock;
mod crowds;
mod damage;
mod device_steps;
mod devices;
mod friends;
mod groups;
mod languages;
mod limits;
mod matches;
mod nodes;
mod pushes;
mod rooms;
mod scores;
mod simulation;
mod slow;
mod together_steps;

//! Groups and their dailies, as single steps of a test.

use mikla_core::{
    Seed,
    bubble::{Cell, Round, Tap},
    numble::PuzzleNumber,
    online::{
        Refusal, SessionEvent,
        together::{DailyResult, Feed, JoinCode, PartyId, Request, Table},
        wire,
    },
    puzzle::{Dailies, Game, Moves, Ruleset},
};

use super::simulation::{Simulation, WORDS};

pub const GROUP: PartyId = PartyId(Seed(u64::MAX));

pub const EQUATION: Ruleset = Ruleset::DAILY_EQUATION;
pub const GRID: Ruleset = Ruleset::DAILY_GRID;
pub const WORD: Ruleset = Ruleset::daily_word(WORDS);

pub fn day(number: u32) -> PuzzleNumber {
    PuzzleNumber::new(number).unwrap()
}

/// Solved with `effort` guesses, or tens of seconds. Seven guesses is a loss.
pub fn daily(ruleset: Ruleset, number: u32, effort: u32) -> DailyResult {
    let (game, mut moves) = (Game::daily(ruleset, day(number)).unwrap(), Moves::default());
    if let Game::Bubble(grid) = &game {
        let (round, last) = (Round::new(grid.level, grid.seed), grid.level.numbers());
        let cell = |n| round.cells().iter().position(|&it| it == Cell::Number(n)).unwrap();
        let at_ms = |n| effort * 10_000 * u32::from(n) / u32::from(last);
        moves.taps.extend((1..=last).map(|n| Tap { cell: cell(n), at_ms: at_ms(n) }));
    } else {
        moves.guesses.extend(misses(ruleset, day(number)).take(effort as usize - 1));
        moves.guesses.extend(game.answers().into_iter().filter(|_| effort < 7));
    }
    let score = game.replay(&moves).unwrap().score().unwrap();
    DailyResult { ruleset, day: day(number), unix_ms: 0, score, moves: Some(moves) }
}

/// Later days' answers that fit the row of this one.
pub fn misses(ruleset: Ruleset, day: PuzzleNumber) -> impl Iterator<Item = String> {
    let game = move |number| Game::daily(ruleset, PuzzleNumber::new(number).unwrap()).unwrap();
    let given = game(day.get()).given();
    let later = (day.get() + 1..).map(game);
    later
        .filter(move |it| ruleset.language().is_some() || it.given() == given)
        .flat_map(|it| it.answers())
}

/// Reports the classic Numbles from a day on, a character each, as a player with no group does.
pub fn numbles(first: u32, scores: &str) -> wire::Request {
    let scores = Dailies::from_characters(vec![(day(first), scores.into())]).unwrap();
    let result =
        |(day, score)| DailyResult { ruleset: EQUATION, day, unix_ms: 0, score, moves: None };
    wire::Request::Dailies(scores.iter().map(result).collect())
}

impl Simulation {
    pub async fn together(&mut self, user: usize, request: Request) -> Result<(), Refusal> {
        self.outcome(user, wire::Request::Together(request)).await
    }

    pub async fn join_group(
        &mut self,
        user: usize,
        code: JoinCode,
        nickname: &str,
        today: u32,
    ) -> Result<(), Refusal> {
        let (nickname, today) = (nickname.parse().ok(), Some(day(today)));
        self.outcome(user, wire::Request::Join { code, nickname, today }).await
    }

    async fn outcome(&mut self, user: usize, request: wire::Request) -> Result<(), Refusal> {
        self.take_events(user);
        self.request(user, request).await;
        self.take_events(user).into_iter().try_for_each(|event| match event {
            SessionEvent::RefusedTogether(code) | SessionEvent::Refused(code) => Err(code),
            _ => Ok(()),
        })
    }

    /// User 0 makes it, and everyone follows its table of this day.
    pub async fn make_group(&mut self, nicknames: &[&str], today: u32) {
        for (user, nickname) in nicknames.iter().enumerate() {
            self.show_table(user, today).await;
            if user == 0 {
                let (name, nickname) = ("Ģimene".parse().unwrap(), nickname.parse().unwrap());
                let request =
                    Request::MakeGroup { id: GROUP, name, nickname, today: Some(day(today)) };
                self.together(user, request).await.unwrap();
            } else {
                self.join_group(user, self.table(0).code.clone(), nickname, today).await.unwrap();
            }
        }
    }

    pub async fn show_table(&mut self, user: usize, number: u32) {
        self.follow(user, day(number), &[Feed::Table(GROUP, day(number))]).await;
    }

    pub fn table(&self, user: usize) -> &Table {
        self.state(user).together.table.as_ref().unwrap()
    }

    pub async fn report_daily(&mut self, user: usize, result: DailyResult) {
        self.request(user, wire::Request::Dailies(vec![result])).await;
    }

    /// The nodes were up all the while, as far as any game can tell.
    pub async fn skip_to(&mut self, now_ms: u64, users: usize) {
        self.now_ms = now_ms;
        let unix_ms = self.unix_ms();
        self.sql(&format!(
            "UPDATE clock SET recorded_at = {unix_ms};
             UPDATE nodes SET served_until = {unix_ms} + (SELECT offset_ms FROM clock)"
        ))
        .await;
        self.work().await;
        for user in 0..users {
            self.reopen(user).await;
        }
    }
}

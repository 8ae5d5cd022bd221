//! A class to try rooms with.

mod homework;
mod races;
mod reports;
mod running;
mod seating;

use super::{
    tests::{HOST, ID, label},
    *,
};
use crate::{
    puzzle::{Ruleset, Score},
    rules::{DAY_MS, HOUR_MS, Refusal, Seed},
};

const ANNA: MemberId = MemberId(1);
const JURIS: MemberId = MemberId(2);
const ANSWERS: [&str; 3] = ["7*8=56", "6*9=54", "4*8=32"];
const HOMEWORK: RoomSettings = paced(Pace::Homework { days: 2 });
const FRIENDS: RoomSettings = paced(Pace::Friends { days: 7 });
const LIVE: RoomSettings = paced(Pace::Live);

const fn paced(pace: Pace) -> RoomSettings {
    let round_time = RoundTime::Usual;
    RoomSettings {
        pace,
        round_time,
        rounds_follow: false,
        hides_standings: false,
        made_up_names: false,
    }
}

/// A room and its clock.
struct Class {
    room: Room,
    now_ms: u64,
}

fn empty(settings: RoomSettings, seed: u64) -> Room {
    let rounds = ANSWERS.map(|it| RoundSetup::new(Ruleset::DAILY_EQUATION, Some(it.into())));
    let locale = Locale { day_left_ms: DAY_MS / 2, ..Locale::default() };
    Room::new(HOST, &rounds, Seed(seed), 0).unwrap().arranged(None, settings, locale).unwrap()
}

impl Class {
    fn new(settings: RoomSettings) -> Self {
        let mut room = empty(settings, 7);
        let first = if settings.has_report() { ANNA } else { HOST };
        for (id, name) in [(first, "Anna"), (JURIS, "Juris")] {
            room.join(id, label(name)).unwrap();
        }
        Self { room, now_ms: 0 }
    }

    fn started(settings: RoomSettings) -> Self {
        let mut class = Self::new(settings);
        class.next(HOST);
        class
    }

    /// Everything goes through the stored form.
    fn act(&mut self, by: MemberId, action: RoomAction) -> Result<(), Refusal> {
        self.room.apply(by, action, self.now_ms)?;
        let stored = serde_json::to_string(&self.room).unwrap();
        assert_eq!(serde_json::from_str::<Room>(&stored).unwrap(), self.room);
        Ok(())
    }

    fn pass(&mut self, ms: u64) {
        self.now_ms += ms;
        self.room.tick(self.now_ms);
    }

    fn view(&self, of: MemberId) -> RoomView {
        self.room.view(ID, of)
    }

    fn own(&self, of: MemberId) -> SeatView {
        self.view(of).you.unwrap().seat
    }

    fn next(&mut self, by: MemberId) {
        self.act(by, RoomAction::Next { after: self.view(by).round }).unwrap();
        if matches!(self.view(by).phase, RoomPhase::Countdown { .. }) {
            self.pass(3_000);
        }
    }

    fn guess(&mut self, by: MemberId, text: &str) -> Result<(), Refusal> {
        let RoomView { round, you, .. } = self.view(by);
        self.act(by, RoomAction::Guess { round, row: you.unwrap().guesses, text: text.into() })
    }

    fn solve(&mut self, by: MemberId) {
        self.guess(by, ANSWERS[self.view(by).round as usize - 1]).unwrap();
    }

    fn try_false(&mut self, by: MemberId, text: &str) -> Result<(), Refusal> {
        self.act(by, RoomAction::FalseEquation { round: self.view(by).round, text: text.into() })
    }

    fn is_playing(&self, of: MemberId) -> bool {
        matches!(self.view(of).phase, RoomPhase::Playing { .. })
    }

    /// A line a pupil, with a mark a puzzle.
    fn report(&self) -> Vec<String> {
        let mark = |answer: &Option<Answer>| match answer {
            None => "-".into(),
            Some(Answer(None, _, wrong)) => format!("?{}", wrong.concat()),
            Some(Answer(Some(Score::Guesses(n)), _, wrong)) => format!("{n}{}", wrong.concat()),
            Some(Answer(_, _, wrong)) => format!("X{}", wrong.concat()),
        };
        let line = |it: &ReportedPupil| {
            format!("{} {}", it.nickname, Vec::from_iter(it.answers.iter().map(mark)).join(" "))
        };
        self.room.report(ID, HOST).unwrap().pupils.iter().map(line).collect()
    }
}

//! One game: its answers, and the guesses made at them.

use serde::{Deserialize, Serialize};

use super::{Equation, PuzzleNumber, Refusal, Variant};
use crate::rules::{
    Rng,
    guessing::{Aids, GIVE_UP, Hint, Transcript, check_hard},
    marks::{Clue, clues},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won { guesses: usize },
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Moves", try_from = "Moves")]
pub struct Game {
    variant: Variant,
    /// One for each of the variant's boards.
    answers: Vec<Equation>,
    guesses: Vec<Equation>,
    gave_up: bool,
    pub(crate) aids: Aids,
}

/// A saved game is played again as it is read, so no file can hold an impossible board.
#[derive(Serialize, Deserialize)]
struct Moves {
    answer: Equation,
    guesses: Vec<String>,
    hard: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<Hint>,
    /// Classic, if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    /// The second board's answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twin: Option<Equation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_ms: Option<u32>,
}

impl From<Game> for Moves {
    fn from(game: Game) -> Self {
        let (guesses, answer, twin) = (game.moves(), game.answer(), game.answers.get(1).copied());
        let Game { variant, aids: Aids { hard, hints, time_ms }, .. } = game;
        let variant = Some(variant).filter(|&it| it != Variant::Classic);
        Self { answer, guesses, hard, hints, variant, twin, time_ms }
    }
}

impl TryFrom<Moves> for Game {
    type Error = Refusal;

    fn try_from(moves: Moves) -> Result<Self, Refusal> {
        let Moves { answer, guesses, hard, hints, variant, twin, time_ms } = moves;
        let answers = [answer].into_iter().chain(twin).collect();
        let aids = Aids { hard: false, hints, time_ms };
        let mut game = Self { aids, ..Self::of(variant.unwrap_or(Variant::Classic), answers)? };
        guesses.iter().try_for_each(|text| game.play(text, hard))?;
        Ok(game)
    }
}

impl Game {
    /// For an equation that somebody has made up.
    pub fn new(answer: Equation) -> Self {
        Self::unplayed(Variant::of(answer), vec![answer])
    }

    pub fn of(variant: Variant, answers: Vec<Equation>) -> Result<Self, Refusal> {
        let fits = answers.len() == variant.boards()
            && answers.iter().all(|&answer| variant.fits(answer, answers[0]));
        fits.then(|| Self::unplayed(variant, answers)).ok_or(Refusal::Misfit)
    }

    pub fn daily(variant: Variant, day: PuzzleNumber) -> Option<Self> {
        Self::of(variant, vec![variant.daily_answer(day)?]).ok()
    }

    /// Whether any release has dealt its answer on that day.
    pub(crate) fn is_daily_of(&self, day: PuzzleNumber) -> bool {
        self.variant.daily_answer(day) == Some(self.answer())
            || (self.variant == Variant::Pro && day.former_pro_answer() == self.answer())
    }

    pub(crate) fn deal(variant: Variant, rng: &mut Rng) -> Self {
        let mut answers = Vec::new();
        while answers.len() < variant.boards() {
            let answer = variant.deal(rng);
            if !answers.iter().any(|&other| answer.solves(other)) {
                answers.push(answer);
            }
        }
        Self::unplayed(variant, answers)
    }

    fn unplayed(variant: Variant, answers: Vec<Equation>) -> Self {
        Self { variant, answers, guesses: Vec::new(), gave_up: false, aids: Aids::default() }
    }

    /// One of [`moves`](Self::moves).
    pub fn play(&mut self, text: &str, hard_mode: bool) -> Result<(), Refusal> {
        if text == GIVE_UP {
            self.give_up()
        } else {
            self.guess(self.variant.parse(text)?, hard_mode)
        }
    }

    pub fn moves(&self) -> Vec<String> {
        let guesses = self.guesses.iter().map(Equation::to_string);
        guesses.chain(self.gave_up.then(|| GIVE_UP.into())).collect()
    }

    /// `hard_mode` is the player's setting; the first guess fixes it for the game.
    pub fn guess(&mut self, guess: Equation, hard_mode: bool) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if !self.variant.fits(guess, self.answer()) {
            return Err(Refusal::Misfit);
        }
        if self.guesses.contains(&guess) {
            return Err(Refusal::Repeated);
        }
        if self.guesses.is_empty() {
            self.aids.hard = hard_mode;
        }
        let is_open = |answer| !self.guesses.iter().any(|earlier| earlier.solves(answer));
        if self.aids.hard && !self.answers.iter().any(|&it| guess.solves(it) && is_open(it)) {
            check_hard(&self.boards(), &guess.to_string())?;
        }
        self.guesses.push(guess);
        Ok(())
    }

    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.outcome().is_none().then(|| self.gave_up = true).ok_or(Refusal::GameOver)
    }

    /// Those of the first board.
    pub fn rows(&self) -> Vec<Vec<Clue>> {
        self.rows_for(self.answer())
    }

    /// The rows of each board.
    pub fn boards(&self) -> Vec<Vec<Vec<Clue>>> {
        self.answers.iter().map(|&answer| self.rows_for(answer)).collect()
    }

    /// Up to the guess that solves it, which settles into the answer's order.
    fn rows_for(&self, answer: Equation) -> Vec<Vec<Clue>> {
        let misses = self.guesses.iter().copied().take_while(|guess| !guess.solves(answer));
        let text = answer.to_string();
        misses
            .chain([answer])
            .take(self.guesses.len())
            .map(|guess| clues(&text, &guess.to_string()))
            .collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let guesses = self.guesses.len();
        if self.answers.iter().all(|&answer| self.guesses.iter().any(|guess| guess.solves(answer)))
        {
            Some(Outcome::Won { guesses })
        } else {
            (self.gave_up || guesses == self.variant.rows()).then_some(Outcome::Lost)
        }
    }

    /// Whether its answers can be dealt.
    pub fn is_possible(&self) -> bool {
        let is_repeated =
            |&answer: &Equation| self.answers.iter().filter(|it| it.solves(answer)).count() > 1;
        self.answers.iter().all(|answer| self.variant.can_have(*answer) && !is_repeated(answer))
    }

    /// The same puzzle before any move.
    pub fn blank(&self) -> Self {
        Self::unplayed(self.variant, self.answers.clone())
    }

    /// The same game, as dealt by another variant that has its rules.
    pub(crate) fn dealt_by(self, variant: Variant) -> Self {
        if variant.base() == self.variant.base() { Self { variant, ..self } } else { self }
    }

    /// That of the first board.
    pub fn answer(&self) -> Equation {
        self.answers[0]
    }

    pub fn answers(&self) -> &[Equation] {
        &self.answers
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn guesses(&self) -> &[Equation] {
        &self.guesses
    }

    pub fn given(&self) -> Vec<Option<char>> {
        self.variant.given(self.answer())
    }

    pub fn is_hard(&self) -> bool {
        self.aids.hard
    }

    pub(crate) fn transcript(&self) -> Transcript {
        let texts = |all: &[Equation]| all.iter().map(Equation::to_string).collect();
        Transcript {
            answers: texts(&self.answers),
            guesses: texts(&self.guesses),
            boards: self.boards(),
            given: self.given(),
            tries: self.variant.rows(),
            aids: self.aids.clone(),
        }
    }

    #[cfg(test)]
    pub(crate) fn played(answer: &str, guesses: &[&str], hard: bool) -> Result<Self, Refusal> {
        let mut game = Self::new(answer.parse().unwrap());
        guesses.iter().try_for_each(|guess| game.play(guess, hard)).map(|()| game)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_variant_has_its_own_guesses_and_its_own_end() {
        use super::{Outcome::*, Refusal, Variant::*};
        let won = |guesses| Ok(Some(Won { guesses }));
        let misses = "10+1=11 10+2=12 10+3=13 10+4=14 10+5=15";
        for (variant, answers, moves, expected) in [
            (Classic, "12+34=46", "40+14=54 give_up", Ok(Some(Lost))),
            (Classic, "12+34=46", "34+12=46 give_up", Err(Refusal::GameOver)),
            (Classic, "12+34=46", "2+3*4=14", Err(Refusal::Operators { most: 1 })),
            (Pro, "2+3*4=14", "108/12=9 4*3+2=14", won(2)),
            (Target, "2+3*4=14", "28-14=14 2*6+2=14", Ok(None)),
            (Target, "2+3*4=14", "12+34=46", Err(Refusal::Misfit)),
            (Maxi, "(2+5)*6=42", "3²*6+20=74 6*(5+2)=42", won(2)),
            (Duo, "12+7=19 6*12=72", "7+12=19", Ok(None)),
            (Duo, "12+7=19 6*12=72", &format!("12*6=72 {misses} 12+7=19"), won(7)),
            (Duo, "12+7=19 6*12=72", &format!("12*6=72 {misses} 12+6=18"), Ok(Some(Lost))),
        ] {
            let answers = answers.split(' ').map(|answer| variant.parse(answer).unwrap());
            let mut game = super::Game::of(variant, answers.collect()).unwrap();
            let played = moves.split(' ').try_for_each(|text| game.play(text, false));
            assert_eq!(played.map(|()| game.outcome()), expected, "{moves}");
            assert_eq!(
                serde_json::from_value::<super::Game>(serde_json::json!(game)).unwrap(),
                game
            );
        }
    }

    use super::*;
    use crate::rules::{guessing::UnusedClue, marks::pattern};

    const MISSES: [&str; 6] =
        ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];

    fn outcome(answer: &str, guesses: &[&str]) -> Result<Option<Outcome>, Refusal> {
        Game::played(answer, guesses, false).map(|game| game.outcome())
    }

    #[test]
    fn a_game_ends_at_the_answer_or_after_six_guesses() {
        let last_chance = [&MISSES[..5], &["12+34=46"]].concat();
        let one_too_many = [&MISSES[..], &["12+34=46"]].concat();
        assert_eq!(outcome("12+34=46", &MISSES[..5]), Ok(None));
        assert_eq!(outcome("12+34=46", &MISSES), Ok(Some(Outcome::Lost)));
        assert_eq!(outcome("12+34=46", &last_chance), Ok(Some(Outcome::Won { guesses: 6 })));
        assert_eq!(outcome("12+34=46", &one_too_many), Err(Refusal::GameOver));
        assert_eq!(outcome("12+34=46", &["12+34=46", "10+10=20"]), Err(Refusal::GameOver));
    }

    #[test]
    fn a_guess_must_fit_the_row_and_be_new() {
        assert_eq!(outcome("12+34=46", &["1+2=3"]), Err(Refusal::Misfit));
        assert_eq!(outcome("12+34=46", &["99+1=100"]), Err(Refusal::Misfit));
        assert_eq!(outcome("12+34=46", &["10+10=20", "10+10=20"]), Err(Refusal::Repeated));
    }

    #[test]
    fn swapped_operands_win_and_settle_into_the_answer_even_in_hard_mode() {
        for (answer, guesses) in
            [("12+34=46", ["12+35=47", "34+12=46"]), ("7*12=84", ["7*13=91", "12*7=84"])]
        {
            let game = Game::played(answer, &guesses, true).unwrap();
            let row = &game.rows()[1];
            assert_eq!(game.outcome(), Some(Outcome::Won { guesses: 2 }));
            assert_eq!(row.iter().map(|clue| clue.symbol).collect::<String>(), answer);
            assert_eq!(pattern(row), "G".repeat(answer.len()));
        }
    }

    #[test]
    fn hard_mode_is_fixed_at_the_first_guess_and_survives_a_restart() {
        let saved = serde_json::to_string(&Game::played("12+34=46", &["40+14=54"], true).unwrap());
        let mut hard: Game = serde_json::from_str(&saved.unwrap()).unwrap();
        let lax = "13+24=37".parse().unwrap();
        assert_eq!(
            hard.guess(lax, false),
            Err(UnusedClue::MustUse { symbol: '4', times: 2 }.into())
        );
        assert_eq!(hard.guess("10+14=24".parse().unwrap(), false), Ok(()));
        assert_eq!(hard.guesses().len(), 2);

        let mut easy = Game::played("12+34=46", &["40+14=54"], false).unwrap();
        assert_eq!(easy.guess(lax, true), Ok(()));
    }
}

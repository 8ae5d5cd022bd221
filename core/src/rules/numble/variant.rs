//! The sets of rules that a board can have.

use serde::{Deserialize, Serialize};

use super::{Equation, PuzzleNumber, Refusal, Shape, equation::Operator, pro};
use crate::rules::Rng;

/// The number of tries at one board.
pub const ROWS: usize = 6;
/// Two boards of it fit a narrow phone.
const DUO_SHAPE: Shape = Shape { tiles: 7, equals_at: 4 };
const MAX_TARGET: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Classic,
    /// This and the next two are classic boards for practice.
    Easy,
    Medium,
    Hard,
    Pro,
    /// Two classic answers, and one more row.
    Duo,
    /// Pro's equations, with the result given.
    Target,
}

struct Rules {
    /// In links and saves.
    key: &'static str,
    /// In shared texts, and the same in every language.
    name: &'static str,
    /// In challenge codes. Variants that only deal differently share one.
    number: u8,
    has_pro_equations: bool,
    given: Given,
    boards: usize,
    can_have: fn(Equation) -> bool,
    /// Which of those it deals.
    deals: fn(Equation) -> bool,
    daily: Option<fn(PuzzleNumber) -> Equation>,
}

/// What a row shows before anything is typed.
#[derive(Clone, Copy)]
enum Given {
    Nothing,
    Equals,
    Result,
}

const CLASSIC: Rules = Rules {
    key: "classic",
    name: "Numble",
    number: 0,
    has_pro_equations: false,
    given: Given::Equals,
    boards: 1,
    can_have: |it| it.is_classic() && it.can_be_answer(),
    deals: |_| true,
    daily: Some(PuzzleNumber::answer),
};

const PRO: Rules = Rules {
    key: "pro",
    name: "Numble Pro",
    number: 1,
    has_pro_equations: true,
    given: Given::Nothing,
    can_have: Equation::can_be_pro_answer,
    daily: Some(PuzzleNumber::pro_answer),
    ..CLASSIC
};

const TARGET: Rules = Rules {
    key: "target",
    name: "Numble Target",
    number: 2,
    given: Given::Result,
    can_have: |it| it.can_be_pro_answer() && it.third.is_some() && it.result <= MAX_TARGET,
    daily: None,
    ..PRO
};

const DUO: Rules = Rules {
    key: "duo",
    name: "Numble Duo",
    number: 3,
    boards: 2,
    can_have: |it| it.is_classic() && it.can_be_answer() && it.shape() == DUO_SHAPE,
    daily: None,
    ..CLASSIC
};

const fn graded(key: &'static str, deals: fn(Equation) -> bool) -> Rules {
    Rules { key, deals, daily: None, ..CLASSIC }
}

fn is_easy(answer: Equation) -> bool {
    answer.shape().tiles <= 6
}

fn is_hard(answer: Equation) -> bool {
    answer.shape().tiles >= 8 && answer.is_laborious()
}

impl Variant {
    /// In the order in which menus list them.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Easy, Self::Medium, Self::Hard, Self::Pro, Self::Duo, Self::Target];

    const fn rules(self) -> Rules {
        match self {
            Self::Classic => CLASSIC,
            Self::Easy => graded("easy", is_easy),
            Self::Medium => graded("medium", |it| !is_easy(it) && !is_hard(it)),
            Self::Hard => graded("hard", is_hard),
            Self::Pro => PRO,
            Self::Duo => DUO,
            Self::Target => TARGET,
        }
    }

    pub fn key(self) -> &'static str {
        self.rules().key
    }

    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// How many answers each guess is marked against.
    pub fn boards(self) -> usize {
        self.rules().boards
    }

    pub fn rows(self) -> usize {
        ROWS + self.boards() - 1
    }

    pub fn has_daily(self) -> bool {
        self.rules().daily.is_some()
    }

    /// The variant whose rules it is played by: itself, unless it only deals differently.
    pub fn base(self) -> Self {
        Self::numbered(self.number()).unwrap_or(self)
    }

    pub(super) fn number(self) -> u8 {
        self.rules().number
    }

    pub(super) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.number() == number)
    }

    /// The first whose rows can hold an equation that somebody has made up.
    pub(crate) fn of(answer: Equation) -> Self {
        Self::ALL.iter().copied().find(|it| it.fits(answer, answer)).unwrap_or(Self::Pro)
    }

    pub(crate) fn parse(self, text: &str) -> Result<Equation, Refusal> {
        if self.has_pro_equations() { Equation::parse_pro(text) } else { text.parse() }
    }

    /// The tiles of a row before anything is typed.
    pub(super) fn given(self, answer: Equation) -> Vec<Option<char>> {
        let at = answer.shape().equals_at;
        let is_given = |tile| match self.rules().given {
            Given::Nothing => false,
            Given::Equals => tile == at,
            Given::Result => tile >= at,
        };
        let text = answer.to_string();
        text.char_indices().map(|(tile, symbol)| is_given(tile).then_some(symbol)).collect()
    }

    pub(super) fn has_pro_equations(self) -> bool {
        self.rules().has_pro_equations
    }

    pub(super) fn fits(self, guess: Equation, answer: Equation) -> bool {
        let Rules { has_pro_equations, given, .. } = self.rules();
        let shape = guess.shape();
        (if has_pro_equations { shape.tiles == pro::TILES } else { guess.is_classic() })
            && match given {
                Given::Nothing => true,
                Given::Equals => shape == answer.shape(),
                Given::Result => guess.result == answer.result,
            }
    }

    pub(super) fn can_have(self, answer: Equation) -> bool {
        (self.rules().can_have)(answer)
    }

    pub(super) fn deals(self, answer: Equation) -> bool {
        self.can_have(answer) && (self.rules().deals)(answer)
    }

    pub(super) fn daily_answer(self, day: PuzzleNumber) -> Option<Equation> {
        Some(self.rules().daily?(day))
    }

    pub(super) fn deal(self, rng: &mut Rng) -> Equation {
        if !self.has_pro_equations() {
            return deal_among(&Operator::ALL, |answer| self.deals(answer), rng);
        }
        let deck = Vec::from_iter(Equation::pro_answers().iter().filter(|&&it| self.deals(it)));
        *deck[rng.below(deck.len())]
    }
}

/// The operator is drawn first, or sums and differences would crowd out the rest.
pub(super) fn deal_among(
    operators: &[Operator],
    fits: impl Fn(Equation) -> bool,
    rng: &mut Rng,
) -> Equation {
    loop {
        let all = Equation::all_with(operators[rng.below(operators.len())]);
        let deck = Vec::from_iter(all.filter(|&answer| fits(answer)));
        if !deck.is_empty() {
            return deck[rng.below(deck.len())];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Variant::*, *};
    use crate::rules::Seed;

    #[test]
    fn hard_is_a_long_row_with_a_carry_a_borrow_or_three_digits() {
        for (answer, variant) in [
            ("5+3=8", Easy),
            ("6*7=42", Easy),
            ("19+9=28", Medium),
            ("96/12=8", Medium),
            ("23+46=69", Medium),
            ("87-27=60", Medium),
            ("23+47=70", Hard),
            ("87-28=59", Hard),
            ("50+50=100", Hard),
            ("21*6=126", Hard),
        ] {
            let dealt_by =
                [Easy, Medium, Hard].into_iter().filter(|it| it.deals(answer.parse().unwrap()));
            assert_eq!(Vec::from_iter(dealt_by), [variant], "{answer}");
        }
    }

    #[test]
    fn each_difficulty_deals_its_own_answers_with_every_operator_that_it_has() {
        let mut rng = Rng::new("test", Seed(1));
        for (variant, operators) in [(Easy, 4), (Medium, 4), (Hard, 3)] {
            let dealt: Vec<_> = (0..30).map(|_| variant.deal(&mut rng)).collect();
            assert!(dealt.iter().all(|&it| it.can_be_answer() && variant.deals(it)));
            assert_eq!(BTreeSet::from_iter(dealt.iter().map(|it| it.operator)).len(), operators);
        }
    }
}

//! The sets of rules that a board can have.

use serde::{Deserialize, Serialize};

use super::{Equation, Refusal, equation::Form};

/// The number of tries at one board.
pub const ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Classic,
    /// This and the next two are classic boards for practice.
    Easy,
    Medium,
    Hard,
    Pro,
    Maxi,
    /// Two classic answers, and one more row.
    Duo,
    /// Pro's equations, with the result given.
    Target,
    /// Any equation that the host of a room sets. It is never dealt, so no menu lists it.
    Free,
}

struct Rules {
    /// In links and saves.
    key: &'static str,
    /// In shared texts, and the same in every language.
    name: &'static str,
    /// In challenge codes. Variants that only deal differently share one.
    number: u8,
    form: Form,
    given: Given,
    boards: usize,
    has_daily: bool,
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
    form: Form::Classic,
    given: Given::Equals,
    boards: 1,
    has_daily: true,
};

const PRO: Rules = Rules {
    key: "pro",
    name: "Numble Pro",
    number: 1,
    form: Form::Pro,
    given: Given::Nothing,
    ..CLASSIC
};

const TARGET: Rules = Rules {
    key: "target",
    name: "Numble Target",
    number: 2,
    given: Given::Result,
    has_daily: false,
    ..PRO
};

const DUO: Rules =
    Rules { key: "duo", name: "Numble Duo", number: 3, boards: 2, has_daily: false, ..CLASSIC };

const MAXI: Rules = Rules { key: "maxi", name: "Numble Maxi", number: 4, form: Form::Maxi, ..PRO };

const FREE: Rules = Rules { key: "free", number: 5, form: Form::Free, has_daily: false, ..CLASSIC };

const fn graded(key: &'static str) -> Rules {
    Rules { key, has_daily: false, ..CLASSIC }
}

impl Variant {
    /// In the order in which menus list them.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Pro,
        Self::Maxi,
        Self::Duo,
        Self::Target,
    ];

    const fn rules(self) -> Rules {
        match self {
            Self::Classic => CLASSIC,
            Self::Easy => graded("easy"),
            Self::Medium => graded("medium"),
            Self::Hard => graded("hard"),
            Self::Pro => PRO,
            Self::Maxi => MAXI,
            Self::Duo => DUO,
            Self::Target => TARGET,
            Self::Free => FREE,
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
        self.rules().has_daily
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
        Self::ALL.iter().copied().find(|it| it.fits(answer, answer)).unwrap_or(Self::Free)
    }

    /// That of an equation in a lesson. Both give the `=`, so a class meets one kind of board.
    pub(crate) fn in_lesson(answer: Equation) -> Self {
        if answer.has_form(Form::Classic) { Self::Classic } else { Self::Free }
    }

    pub(crate) fn parse(self, text: &str) -> Result<Equation, Refusal> {
        self.form().read(text)
    }

    pub(super) fn form(self) -> Form {
        self.rules().form
    }

    /// Whether its rows take brackets and powers.
    pub fn has_brackets(self) -> bool {
        self.form().has_brackets()
    }

    /// The tiles of a row before anything is typed.
    pub(super) fn given(self, answer: Equation) -> Vec<Option<char>> {
        let at = answer.shape().equals_at;
        let is_given = |tile| match self.rules().given {
            Given::Nothing => false,
            Given::Equals => tile == at,
            Given::Result => tile >= at,
        };
        answer.symbols().enumerate().map(|(tile, it)| is_given(tile).then_some(it)).collect()
    }

    pub(super) fn fits(self, guess: Equation, answer: Equation) -> bool {
        let has_the_given = match self.rules().given {
            Given::Nothing => true,
            Given::Equals => guess.shape() == answer.shape(),
            Given::Result => guess.result() == answer.result(),
        };
        has_the_given && guess.has_form(self.form())
    }
}

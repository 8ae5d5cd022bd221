//! What the coach and the hints know of each variant.

use super::{Equation, Game, equation::Form, maxi, short::Short};
use crate::rules::guessing::{Answers, Knowledge, Pool};

/// For each classic shape, of the few first guesses with the most merit, the one that plays out shortest.
/// Then Pro's with the most merit. A test searches for them again.
pub(super) const OPENINGS: [&str; 8] =
    ["3+2=5", "4*7=28", "28/4=7", "53+9=62", "78/39=2", "6*43=258", "38+16=54", "26*29=754"];
pub(super) const PRO_OPENING: &str = "48-32=16";

impl Game {
    pub(crate) fn pool(&self) -> Pool {
        let (variant, answer) = (self.variant().base(), self.answer());
        let fits = |&guess: &Equation| variant.fits(guess, answer);
        let read = |text: &str| text.parse().ok().map(Equation::candidate);
        let (guesses, openings): (Vec<_>, &[_]) = match variant.form() {
            Form::Classic => {
                (Equation::classic().iter().copied().filter(fits).collect(), &OPENINGS)
            }
            // Pro has too many guesses to try, so it is given only those that can be an answer.
            Form::Pro | Form::Free => {
                let guesses = Short::pro().iter().map(|it| it.equation()).filter(fits);
                (
                    guesses.collect(),
                    if self.given().iter().any(Option::is_some) { &[] } else { &[PRO_OPENING] },
                )
            }
            Form::Maxi => {
                let guesses = maxi::search(&Knowledge::of(&self.given(), &[])).answers;
                return Pool {
                    answers: Answers::Searched(maxi::search),
                    guesses,
                    opening: None,
                    read,
                };
            }
        };
        let candidates = Vec::from_iter(guesses.iter().copied().map(Equation::candidate));
        let answers = guesses.iter().zip(&candidates).filter(|(it, _)| variant.can_have(**it));
        Pool {
            answers: Answers::Listed(answers.map(|(_, &candidate)| candidate).collect()),
            opening: openings.iter().copied().find(|text| text.parse().is_ok_and(|it| fits(&it))),
            guesses: candidates,
            read,
        }
    }
}

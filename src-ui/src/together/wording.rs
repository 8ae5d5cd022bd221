//! Refusals in words.

use mikla_core::{
    app::together::{BadSetup, Done},
    online::{Refusal, together::MAX_ROUNDS},
};

use crate::{
    numble,
    text::{t, t_with},
};

pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::BadName => t("refused-name"),
        Refusal::NameTaken => t("refused-name-taken"),
        Refusal::UnknownCode => t("refused-code"),
        Refusal::Full => t("refused-full"),
        Refusal::TooManyJoined => t("refused-too-many"),
        Refusal::NotOwner => t("refused-not-owner"),
        Refusal::Banned => t("refused-removed"),
        Refusal::Stale => t("refused-late"),
        Refusal::TooManyRequests | Refusal::ServerFull => t("refused-busy"),
        Refusal::Unavailable => t("refused-offline"),
        _ => t("refused-other"),
    }
}

pub fn done(done: Done) -> &'static str {
    match done {
        Done::Renamed => t("renamed"),
        Done::Removed => t("done-removed"),
        Done::LinkRenewed => t("done-link-renewed"),
        Done::HandedOver => t("done-handed-over"),
        Done::Left => t("done-left"),
        Done::Deleted => t("done-deleted"),
    }
}

pub fn bad_plan(why: BadSetup) -> String {
    match why {
        BadSetup::Count => t_with("plan-count", &[("n", &MAX_ROUNDS)]),
        BadSetup::Equation(typed, why) => format!("{typed}: {}", numble::refusal(why)),
        BadSetup::Word(typed) => format!("{typed}: {}", t("plan-word")),
    }
}

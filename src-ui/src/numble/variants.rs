//! How the variants differ from Classic, each by an example that the game's own rule marks.

use mikla_core::{marks::clues, numble::Variant, texts};
use sycamore::prelude::*;

use super::board::ClueRow;
use crate::text::Text;

/// The children explain the colours.
#[component(inline_props)]
pub fn VariantHelp(variant: Variant, children: Children) -> View {
    let (goal, rules, answers, steps): (_, _, &[_], _) = match variant {
        Variant::Target => (
            texts::TARGET_GOAL,
            texts::TARGET_RULES,
            &["5*6-6=24"],
            [("3*9-3=24", texts::TARGET_EXAMPLE_1), ("5*6-6=24", texts::TARGET_EXAMPLE_2)],
        ),
        Variant::Maxi => (
            texts::MAXI_GOAL,
            texts::MAXI_RULES,
            &["(2+5)*6=42"],
            [("3²*6+20=74", texts::MAXI_EXAMPLE_1), ("(2+5)*6=42", texts::MAXI_EXAMPLE_2)],
        ),
        Variant::Free => (
            texts::HELP_GOAL,
            texts::FREE_RULES,
            &["120/12=10"],
            [("110-90=20", texts::FREE_EXAMPLE_1), ("120/12=10", texts::FREE_EXAMPLE_2)],
        ),
        Variant::Duo => (
            texts::DUO_GOAL,
            texts::DUO_RULES,
            &["12+7=19", "6*12=72"],
            [("53+9=62", texts::DUO_EXAMPLE_1), ("12+7=19", texts::DUO_EXAMPLE_2)],
        ),
        _ => (
            texts::PRO_GOAL,
            texts::PRO_RULES,
            &["2+3*4=14"],
            [("48-36=12", texts::PRO_EXAMPLE_1), ("2+3*4=14", texts::PRO_EXAMPLE_2)],
        ),
    };
    let steps = Vec::from(steps.map(|(guess, text)| {
        let rows = Vec::from_iter(
            answers.iter().map(|answer| view! { ClueRow(clues=clues(answer, guess)) }),
        );
        view! { li { div(class="example-boards") { (rows) } p { Text(key=text) } } }
    }));
    view! {
        p(class="lead") { Text(key=goal) }
        p { Text(key=rules) }
        (children)
        h3 { Text(key=texts::HELP_EXAMPLE) }
        ol(class="help-examples") { (steps) }
    }
}

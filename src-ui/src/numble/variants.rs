//! How Pro, Target and Duo differ, each by an example that the game's own rule marks.

use mikla_core::{marks::clues, numble::Variant};
use sycamore::prelude::*;

use super::board::ClueRow;
use crate::text::Text;

/// The children explain the colours.
#[component(inline_props)]
pub fn VariantHelp(variant: Variant, children: Children) -> View {
    let (goal, rules, answers, steps): (_, _, &[_], _) = match variant {
        Variant::Target => (
            "target-goal",
            "target-rules",
            &["5*6-6=24"],
            [("3*9-3=24", "target-example-1"), ("5*6-6=24", "target-example-2")],
        ),
        Variant::Duo => (
            "duo-goal",
            "duo-rules",
            &["12+7=19", "6*12=72"],
            [("53+9=62", "duo-example-1"), ("12+7=19", "duo-example-2")],
        ),
        _ => (
            "pro-goal",
            "pro-rules",
            &["2+3*4=14"],
            [("48-36=12", "pro-example-1"), ("2+3*4=14", "pro-example-2")],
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
        h3 { Text(key="help-example") }
        ol(class="help-examples") { (steps) }
    }
}

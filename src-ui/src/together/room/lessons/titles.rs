//! What a room is called when its lesson has no name.

use mikla_core::{
    puzzle::{
        Ruleset,
        lesson::{Operator, Tables},
    },
    texts,
};

use crate::{
    guessing::wording::glyph,
    text::{t, t_with, variant_name},
};

/// The game and its variant.
pub fn game_title(ruleset: Ruleset, is_sprint: bool) -> String {
    let game = ruleset.game_name();
    match ruleset {
        _ if is_sprint => format!("{game} {}", t(texts::SPRINT)),
        Ruleset::Numble(variant) if variant.base() == variant => variant.name().into(),
        Ruleset::Numble(variant) => format!("{game} · {}", variant_name(variant)),
        Ruleset::Bubble(level) => format!("{game} · {}", level.name()),
        Ruleset::Lingo(_, length) => t_with(texts::PLAN_LINGO_TITLE, &[("n", &length.letters())]),
    }
}

/// `Tables ×÷ 6–9`, or `Sums +− to 20`
pub fn tables_title(tables: &Tables) -> String {
    let signs = |has_tables| {
        let chosen = Operator::ALL.into_iter().filter(|it| tables.operators.contains(it));
        String::from_iter(
            chosen.filter(|it| it.has_tables() == has_tables).map(|it| glyph(it.symbol())),
        )
    };
    let run = |run: &[u32]| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        _ => run.iter().map(u32::to_string).collect(),
    };
    let numbers =
        Vec::from_iter(tables.tables.chunk_by(|a, b| a + 1 == *b).flat_map(run)).join(", ");
    match (signs(true), signs(false)) {
        (signs, sums) if sums.is_empty() => {
            t_with(texts::PLAN_TABLES_TITLE, &[("signs", &signs), ("tables", &numbers)])
        }
        (products, signs) if products.is_empty() => {
            t_with(texts::PLAN_SUMS_TITLE, &[("signs", &signs), ("n", &tables.sums_to)])
        }
        (products, sums) => t_with(texts::PLAN_MIXED_TITLE, &[("signs", &(products + &sums))]),
    }
}

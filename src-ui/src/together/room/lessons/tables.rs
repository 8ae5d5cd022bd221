//! The fields for times tables and sums.

use mikla_core::{
    puzzle::lesson::{Operator, Tables},
    texts,
};
use sycamore::prelude::*;

use super::{
    draft::Draft,
    options::{Options, ROUNDS},
};
use crate::{
    guessing::wording::{glyph, printed},
    text::{t, t_count},
};

#[component(inline_props)]
pub fn TablesFields(draft: Draft) -> View {
    let Draft { tables, rounds, .. } = draft;
    let has = move |has_tables| {
        create_selector(move || {
            tables.with(|it| it.operators.iter().any(|it| it.has_tables() == has_tables))
        })
    };
    let (has_tables, has_sums) = (has(true), has(false));
    let names = [texts::TIMES, texts::DIVIDED_BY, texts::PLUS, texts::MINUS];
    let operators = Vec::from_iter(Operator::ALL.into_iter().zip(names).map(|(operator, name)| {
        let is_on = move || tables.with(|it| it.operators.contains(&operator));
        let toggle = move || tables.update(|it| toggle(&mut it.operators, operator));
        chip(glyph(operator.symbol()).into(), Some(t(name)), is_on, toggle)
    }));
    let numbers = move || {
        Vec::from_iter((1..=Tables::LAST).map(|table| {
            let is_on = move || tables.with(|it| it.tables.contains(&table));
            let toggle = move || tables.update(|it| toggle(&mut it.tables, table));
            chip(table.to_string(), None, is_on, toggle)
        }))
    };
    let sample = create_selector(move || {
        let puzzles = tables.with(Tables::puzzles);
        let some = [1, 3, 5].map(|sixths| {
            puzzles.get(puzzles.len() * sixths / 6 + sixths)?.answer.as_deref().map(printed)
        });
        let count = t_count(texts::LESSON_PUZZLES, puzzles.len() as u32);
        Vec::from_iter([count].into_iter().chain(some.into_iter().flatten())).join(" · ")
    });
    view! {
        strong(aria-hidden="true") { (t(texts::SPRINT_OPERATORS)) }
        div(class="choice lesson-chips signs", role="group", aria-label=t(texts::SPRINT_OPERATORS)) { (operators) }
        if has_tables.get() {
            strong(aria-hidden="true") { (t(texts::PLAN_WHICH_TABLES)) }
            div(class="choice lesson-chips", role="group", aria-label=t(texts::PLAN_WHICH_TABLES)) { (numbers()) }
            Options(
                label=t(texts::PLAN_UP_TO),
                options=Tables::UP_TO.into_iter().zip(["× 10", "× 12"]).collect(),
                chosen=move || tables.with(|it| it.up_to),
                on_choose=move |up_to| tables.update(|it| it.up_to = up_to),
            )
        }
        if has_sums.get() {
            Options(
                label=t(texts::PLAN_SUMS_TO),
                options=Tables::SUMS_TO.into_iter().zip(["10", "20", "100"]).collect(),
                chosen=move || tables.with(|it| it.sums_to),
                on_choose=move |sums_to| tables.update(|it| it.sums_to = sums_to),
            )
        }
        p(class="note") { (sample) }
        Options(label=t(texts::PLAN_DRAWN), options=ROUNDS.into(), chosen=move || rounds.get(), on_choose=move |count| rounds.set(count))
    }
}

fn chip(
    text: String,
    label: Option<&'static str>,
    is_on: impl Fn() -> bool + 'static,
    on_press: impl Fn() + 'static,
) -> View {
    view! {
        button(r#type="button", aria-label=label, aria-pressed=is_on().to_string(), on:click=move |_| on_press()) { (text) }
    }
}

/// In a sorted list.
fn toggle<T: Ord>(chosen: &mut Vec<T>, item: T) {
    match chosen.binary_search(&item) {
        Ok(at) => drop(chosen.remove(at)),
        Err(at) => chosen.insert(at, item),
    }
}

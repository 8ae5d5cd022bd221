//! The box for a typed or pasted list, and what was understood of it.

use mikla_core::{
    puzzle::{
        MAX_CLUE_CHARS, MAX_ROUNDS,
        lesson::{Entry, MAX_PUZZLES, Problem, Read},
    },
    texts,
};
use sycamore::{prelude::*, web::use_stable_counter};

use super::{
    draft::Draft,
    games::Words,
    options::{Options, ROUNDS},
    titles::game_title,
};
use crate::{
    guessing::wording::printed,
    numble,
    text::{Text, t, t_count, t_with},
};

/// Four times the most that 200 lines with clues take. What is typed is in the save.
const MAX_TEXT_CHARS: &str = "100000";
const MOST_SHOWN_CHARS: usize = 60;

#[component(inline_props)]
pub fn ListFields(draft: Draft) -> View {
    let Draft { text, list, words, has_clues, draw, .. } = draft;
    let entries = move |are_bad| {
        create_selector(move || {
            let is_wanted = |entry: &&Entry| matches!(entry.read, Read::Bad(_)) == are_bad;
            list.with(|list| Vec::from_iter(list.entries.iter().filter(is_wanted).cloned()))
        })
    };
    let (bad, good) = (entries(true), entries(false));
    let puzzles = create_selector(move || list.with(|list| list.puzzles()));
    let count = create_selector(move || puzzles.with(Vec::len) as u32);
    // A word with accents may have overruled the choice.
    let language = create_selector(move || {
        puzzles.with(|all| all.iter().find_map(|it| it.ruleset.language()))
    });
    let (has_words, keys) = (
        create_selector(move || language.get().is_some()),
        create_memo(move || language.get().unwrap_or(words.get_untracked())),
    );
    let is_in_doubt = create_selector(move || list.with(|list| list.has_clues.is_some()));
    let is_empty = create_selector(move || list.with(|list| list.entries.is_empty()));
    let summary = create_selector(move || {
        let puzzles = t_count(texts::LESSON_PUZZLES, count.get());
        match bad.with(Vec::len) as u32 {
            _ if is_empty.get() => t_with(texts::PLAN_LIST_NOTE, &[("n", &MAX_PUZZLES)]),
            0 => puzzles,
            bad => format!("{puzzles} · {}", t_count(texts::PLAN_LEFT_OUT, bad)),
        }
    });
    let rounds = move || {
        let count = count.get();
        let all = (count <= MAX_ROUNDS).then_some((None, t(texts::PLAN_ALL)));
        let some = ROUNDS.into_iter().filter(|it| it.0 <= count).map(|(n, name)| (Some(n), name));
        let chosen = move || draw.get().or((count > MAX_ROUNDS).then_some(MAX_ROUNDS));
        let options = Vec::from_iter(all.into_iter().chain(some));
        (count > 1).then(|| untrack(|| view! {
            Options(label=t(texts::PLAN_DRAWN), options=options, chosen=chosen, on_choose=move |count| draw.set(count))
        }))
    };
    let id = format!("list-{}", use_stable_counter());
    let of = id.clone();
    let example = t(texts::PLAN_LIST_EXAMPLE).replace(" | ", "\n");
    view! {
        label(r#for=of) { Text(key=texts::PLAN_LIST_LABEL) }
        textarea(id=id, rows="5", maxlength=MAX_TEXT_CHARS, placeholder=example, autocapitalize="none", "spellcheck"="false", bind:value=text)
        p(class=if is_empty.get() { "note" } else { "lesson-count" }, role="status") { (summary) }
        if !is_empty.get() {
            div(class="lesson-preview", tabindex="0", role="group", aria-label=t(texts::PLAN_PREVIEW)) {
                Indexed(list=bad, view=entry)
                Indexed(list=good, view=entry)
            }
        }
        if is_in_doubt.get() {
            Options(
                label=t(texts::PLAN_COLUMN),
                options=vec![(Some(true), t(texts::PLAN_COLUMN_CLUES)), (Some(false), t(texts::PLAN_COLUMN_PUZZLES))],
                chosen=move || list.with(|list| list.has_clues),
                on_choose=move |choice| has_clues.set(choice),
            )
        }
        if has_words.get() { Words(chosen=keys, on_choose=move |language| words.set(language)) }
        (rounds())
    }
}

fn entry(Entry { line, text, read }: Entry) -> View {
    let typed = String::from_iter(text.chars().take(MOST_SHOWN_CHARS));
    let (class, shown, note) = match read {
        Read::Puzzle(puzzle) => {
            let answer = puzzle.answer.as_deref().map(printed);
            let shown = answer.unwrap_or_else(|| game_title(puzzle.ruleset, puzzle.sprint));
            ("good", shown, puzzle.clue.unwrap_or_default())
        }
        Read::Heading => ("heading", typed, t(texts::PLAN_HEADING).into()),
        Read::Bad(problem) => ("bad", typed, cause(problem)),
    };
    view! { p(data-read=class) { small { (line) } " " b(dir="auto", translate="no") { (shown) } " " span(dir="auto") { (note) } } }
}

fn cause(problem: Problem) -> String {
    match problem {
        Problem::Equation(refusal) => numble::refusal(refusal),
        Problem::WordLength { letters } => t_with(texts::PLAN_WORD_LENGTH, &[("n", &letters)]),
        Problem::NotLetters => t(texts::PLAN_NOT_LETTERS).into(),
        Problem::ClueLength => t_with(texts::PLAN_CLUE_LENGTH, &[("n", &MAX_CLUE_CHARS)]),
        Problem::TooMany => t_with(texts::PLAN_TOO_MANY, &[("n", &MAX_PUZZLES)]),
    }
}

//! The achievements of all three games.

use mikla_core::app::{
    Event,
    achievements::{Achievement, Progress},
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{number, t, t_with},
    widgets::{
        controls::IconButton,
        dialog::Sheet,
        icons::{self, Icon},
    },
};

/// Games are never interrupted for an achievement: a dot on this button tells of a new one.
#[component(inline_props)]
pub fn AchievementsButton(open: Signal<bool>, achievements: ReadSignal<Vec<Progress>>) -> View {
    let has_new =
        create_selector(move || achievements.with(|all| all.iter().any(|one| one.is_new)));
    view! {
        span(class="trophy") {
            IconButton(icon=icons::TROPHY, label=t("achievements"), on_press=move || open.set(true))
            if has_new.get() { span(class="dot", role="img", aria-label=t("new-achievement")) }
        }
    }
}

#[component(inline_props)]
pub fn AchievementsDialog(open: Signal<bool>, achievements: ReadSignal<Vec<Progress>>) -> View {
    let was_open = create_signal(false);
    create_effect(move || {
        if was_open.replace_silent(open.get()) && !open.get() {
            app::send(Event::AchievementsSeen);
        }
    });
    let content = move || {
        let earned = achievements.map(|all| {
            let earned = all.iter().filter(|one| one.is_earned()).count();
            t_with("achievements-earned", &[("n", &earned), ("of", &all.len())])
        });
        view! {
            p(class="lead") { (earned) }
            div(class="achievements") {
                Indexed(list=achievements, view=|item| view! { Item(item=item) })
            }
        }
    };
    view! { Sheet(open=open, title=t("achievements"), content=content) }
}

#[component(inline_props)]
fn Item(item: Progress) -> View {
    let Progress { achievement, progress, goal, is_new } = item;
    let heading = match achievement {
        Achievement::FirstEquation => Some("Numble"),
        Achievement::FirstGrid => Some("Number Bubble"),
        Achievement::FirstWord => Some("Lingo"),
        _ => None,
    };
    let (class, state): (_, String) = match (is_new, item.is_earned()) {
        (true, _) => ("earned new", t("new").into()),
        (_, true) => ("earned", t("earned").into()),
        _ => ("", format!("{}/{}", number(progress), number(goal))),
    };
    let (name, note) = words(achievement, goal);
    let style = format!("--share: {}%", 100 * progress / goal);
    view! {
        if let Some(game) = heading { h3 { (game) } }
        p(class=class) {
            span(class="medal", prop:style=style) { Icon(path=icons::TROPHY) }
            span { strong { (name) } " " small { (note) } }
            b { (state) }
        }
    }
}

fn words(achievement: Achievement, goal: u32) -> (&'static str, String) {
    use Achievement::*;
    let (name, note) = match achievement {
        AllRounder => ("all-rounder", "all-rounder-note"),
        FirstEquation => ("first-equation", "first-equation-note"),
        InTwo => ("in-two", "in-two-note"),
        OnTheLastRow => ("on-the-last-row", "on-the-last-row-note"),
        WeekStreak => ("week-streak", "streak-note"),
        MonthStreak => ("month-streak", "streak-note"),
        HundredEquations => ("hundred-equations", "hundred-equations-note"),
        Archivist => ("archivist", "archivist-note"),
        HardPractice => ("hard-practice", "hard-practice-note"),
        ChallengeMet => ("challenge-met", "challenge-met-note"),
        FirstGrid => ("first-grid", "first-grid-note"),
        EveryLevel => ("every-level", "every-level-note"),
        Aimbot => ("aimbot", "aimbot-note"),
        FirstWord => ("first-word", "first-word-note"),
        EveryLength => ("every-length", "every-length-note"),
        LongRun => ("long-run", "long-run-note"),
    };
    (t(name), t_with(note, &[("n", &number(goal))]))
}

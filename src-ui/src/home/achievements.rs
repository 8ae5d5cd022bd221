//! The achievements of all three games.

use mikla_core::app::{
    Event,
    achievements::{Achievement, Standing},
};

use crate::{
    app,
    prelude::*,
    reactive::{each, only_if, redraw},
    text::{number, t, t_with},
    widgets::{
        controls::icon_button,
        dialog::sheet,
        icons::{self, icon},
    },
};

/// Games are never interrupted for an achievement: a dot on this button tells of a new one.
pub fn button(open: Signal<bool>, standings: ReadSignal<Vec<Standing>>) -> View {
    let button = icon_button(icons::TROPHY, t("achievements"), move || open.set(true));
    let dot = only_if(
        move || standings.with(|all| all.iter().any(|standing| standing.is_new)),
        || view! { span(class="dot", role="img", aria-label=t("new-achievement")) },
    );
    view! { span(class="trophy") { (button) (dot) } }
}

pub fn dialog(open: Signal<bool>, standings: ReadSignal<Vec<Standing>>) -> View {
    let was_open = create_signal(false);
    create_effect(move || {
        if was_open.replace_silent(open.get()) && !open.get() {
            app::send(Event::AchievementsSeen);
        }
    });
    sheet(open, || t("achievements").into(), move || redraw(move || standings.get_clone(), list))
}

fn list(standings: Vec<Standing>) -> View {
    let earned = standings.iter().filter(|standing| standing.is_earned()).count();
    let earned = t_with("achievements-earned", &[("n", &earned), ("of", &standings.len())]);
    let items = each(standings, item);
    view! { p(class="lead") { (earned) } div(class="achievements") { (items) } }
}

fn item(standing: Standing) -> View {
    let Standing { achievement, progress, goal, is_new } = standing;
    let heading = match achievement {
        Achievement::FirstEquation => Some("Numble"),
        Achievement::FirstGrid => Some("Number Bubble"),
        Achievement::FirstWord => Some("Lingo"),
        _ => None,
    };
    let heading = each(heading, |game| view! { h3 { (game) } });
    let (class, state): (_, String) = match (is_new, standing.is_earned()) {
        (true, _) => ("earned new", t("new").into()),
        (_, true) => ("earned", t("earned").into()),
        _ => ("", format!("{}/{}", number(progress), number(goal))),
    };
    let (name, note) = words(achievement, goal);
    let style = format!("--share: {}%", 100 * progress / goal);
    view! {
        (heading)
        p(class=class) {
            span(class="medal", prop:style=style) { (icon(icons::TROPHY)) }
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

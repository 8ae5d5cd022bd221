//! The achievements of all three games.

use mikla_core::{
    app::{Event, achievements::Progress},
    texts,
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{number, t, t_with},
    widgets::{
        achievement::about,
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
            IconButton(icon=icons::TROPHY, label=t(texts::ACHIEVEMENTS), on_press=move || open.set(true))
            if has_new.get() { span(class="news", role="img", aria-label=t(texts::NEW_ACHIEVEMENT)) }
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
            t_with(texts::ACHIEVEMENTS_EARNED, &[("n", &earned), ("of", &all.len())])
        });
        // The new ones, then the others that are earned, then the nearest.
        let in_order = achievements.map(|all| {
            let mut all = all.clone();
            all.sort_by_key(|one| (!one.is_new, 100 - 100 * one.progress / one.goal));
            all
        });
        view! {
            p(class="lead") { (earned) }
            div(class="achievements") {
                Indexed(list=in_order, view=|item| view! { Item(item=item) })
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::ACHIEVEMENTS), content=content) }
}

#[component(inline_props)]
fn Item(item: Progress) -> View {
    let Progress { achievement, progress, goal, is_new } = item;
    let (class, state): (_, String) = match (is_new, item.is_earned()) {
        (true, _) => ("earned new", t(texts::NEW).into()),
        (_, true) => ("earned", t(texts::EARNED).into()),
        _ => ("", format!("{}/{}", number(progress), number(goal))),
    };
    let (icon, name, note) = about(achievement);
    let (name, note) = (t(name), t_with(note, &[("n", &number(goal))]));
    let style = format!("--share: {}%", 100 * progress / goal);
    view! {
        p(class=class) {
            span(class="medal", prop:style=style) { Icon(path=icon) }
            span { strong { (name) } " " small { (note) } }
            b { (state) }
        }
    }
}

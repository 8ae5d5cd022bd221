//! The end of a game: how it went, the streak and Share. The rest is one press away.

use mikla_core::{
    app::numble::{Ending, Event},
    marks::Mark,
    numble::{Mode, Outcome, Variant},
};
use sycamore::prelude::*;

use super::{
    board::ExampleRow,
    challenge::Duel,
    context::{Numble, send},
    safekeeping::SafekeepingOffer,
    status::WayOn,
    wording,
};
use crate::{
    reminder::ReminderOffer,
    text::{Text, number, t, t_count},
    widgets::{
        controls::{Button, IconButton},
        dialog::Sheet,
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn ResultDialog(open: Signal<bool>) -> View {
    let numble = use_context::<Numble>();
    let ending = create_selector(move || numble.ending());
    // Kept while the dialog fades over another board.
    let shown = create_signal(None);
    create_effect(move || match ending.get() {
        Some(ending) => shown.set(Some(ending)),
        None => open.set(false),
    });
    let title = move || shown.get().map_or("", |ending| wording::headline(ending.outcome));
    let content = move || {
        view! {
            if let Some(ending) = shown.get() { Answer(ending=ending) }
            Duel {}
            Streak {}
            div(class="further") {
                IconButton(icon=icons::STATISTICS, label=t("statistics"), on_press=move || numble.open.statistics.set(true))
                AfterGame {}
            }
            ReminderOffer {}
            SafekeepingOffer {}
            WayOn {}
        }
    };
    view! { Sheet(open=open, title=title, content=content) }
}

#[component(inline_props)]
fn Answer(ending: Ending) -> View {
    let tiles = ending.answer.shape().tiles;
    let answers = [ending.answer].into_iter().chain(ending.twin);
    let answers =
        Vec::from_iter(answers.map(
            |it| view! { ExampleRow(symbols=it.to_string(), marks=vec![Mark::Correct; tiles]) },
        ));
    let tiles = tiles.to_string();
    let caption = match ending.outcome {
        Outcome::Won { .. } => wording::verdict(ending),
        Outcome::Lost => t("the-answer").into(),
    };
    view! {
        div(class="answer", data-tiles=tiles) { p { (caption) } (answers) }
    }
}

#[component]
fn Streak() -> View {
    let numble = use_context::<Numble>();
    let streaks = create_selector(move || {
        let streaks =
            numble.view.with(|view| (view.statistics.current_streak, view.statistics.best_streak));
        Some(streaks)
            .filter(|&(_, best)| matches!(numble.mode(), Mode::Daily | Mode::Pro) && best > 0)
    });
    View::from_dynamic(move || {
        let Some((current, best)) = streaks.get() else { return View::new() };
        let (days, name) = (number(current), t_count("streak-days", current));
        let best =
            if current == best { t("streak-is-best").into() } else { t_count("streak-best", best) };
        view! {
            p(class=if current > 0 { "streak alight" } else { "streak" }) {
                Icon(path=icons::FLAME)
                b { (days) }
                span { strong { (name) } " " small { (best) } }
            }
        }
    })
}

/// What more can be done with a finished game.
#[component]
pub fn AfterGame() -> View {
    let numble @ Numble { open, .. } = use_context();
    view! {
        if untrack(|| numble.variant()) != Variant::Duo {
            IconButton(icon=icons::TARGET, label=t("coach"), on_press=move || open.coach.set(true))
        }
        IconButton(icon=icons::FLAG, label=t("challenge-a-friend"), on_press=|| send(Event::PassOn))
    }
}

#[component(inline_props)]
pub fn GiveUpDialog(open: Signal<bool>) -> View {
    let give_up = move || {
        open.set(false);
        send(Event::GiveUp);
    };
    let content = move || {
        view! {
            p { Text(key="give-up-note") }
            div(class="buttons") {
                Button(class="button danger", label=t("give-up-confirm"), on_press=give_up)
                Button(class="button", label=t("cancel"), on_press=move || open.set(false))
            }
        }
    };
    view! { Sheet(open=open, title=t("bubble-give-up"), content=content) }
}

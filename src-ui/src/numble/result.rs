//! The end of a game: how it went, the streak and Share. The rest is one press away.

use mikla_core::{
    app::numble::{Ending, Event},
    marks::Mark,
    puzzle::Source,
    texts,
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
    create_effect(move || match ending.get_clone() {
        Some(ending) => shown.set(Some(ending)),
        None => open.set(false),
    });
    let title = move || {
        shown.with(|it| it.as_ref().map_or("", |ending: &Ending| wording::headline(ending.score)))
    };
    let content = move || {
        view! {
            if let Some(ending) = shown.get_clone() { Answer(ending=ending) }
            Duel {}
            Streak {}
            div(class="further") {
                IconButton(icon=icons::STATISTICS, label=t(texts::STATISTICS), on_press=move || numble.open.statistics.set(true))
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
    let tiles = ending.answers.first().map_or(0, |answer| answer.shape().tiles);
    let row = |text| view! { ExampleRow(symbols=text, marks=vec![Mark::Correct; tiles]) };
    let answers = Vec::from_iter(ending.answers.iter().map(ToString::to_string).map(row));
    let caption =
        if ending.score.is_win() { wording::verdict(&ending) } else { t(texts::THE_ANSWER).into() };
    let tiles = tiles.to_string();
    view! {
        div(class="answer", data-tiles=tiles) { p { (caption) } (answers) }
    }
}

#[component]
fn Streak() -> View {
    let numble = use_context::<Numble>();
    let streaks = create_selector(move || {
        let streaks = numble.about(|it| {
            (it.statistics.current_streak, it.statistics.best_streak, it.hangs_on_yesterday)
        });
        streaks.filter(|&(_, best, _)| numble.source() == Some(Source::Daily) && best > 0)
    });
    View::from_dynamic(move || {
        let Some((current, best, hangs)) = streaks.get() else { return View::new() };
        let (days, name) = (number(current), t_count(texts::STREAK_DAYS, current));
        let best = match current == best {
            _ if hangs => t(texts::STREAK_HANGS).into(),
            true => t(texts::STREAK_IS_BEST).into(),
            false => t_count(texts::STREAK_BEST, best),
        };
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
    let Numble { open, .. } = use_context();
    view! {
        IconButton(icon=icons::TARGET, label=t(texts::COACH), on_press=move || open.coach.set(true))
        IconButton(icon=icons::FLAG, label=t(texts::CHALLENGE_A_FRIEND), on_press=|| send(Event::PassOn))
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
            p { Text(key=texts::GIVE_UP_NOTE) }
            div(class="buttons") {
                Button(class="button danger", label=t(texts::GIVE_UP_CONFIRM), on_press=give_up)
                Button(class="button", label=t(texts::CANCEL), on_press=move || open.set(false))
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::BUBBLE_GIVE_UP), content=content) }
}

//! The choice of level, with each level's record, and the daily grid.

use mikla_core::{
    app::{
        self as core, Route,
        bubble::{self, Cue, Event, LevelRecord},
    },
    bubble::DAILY_LEVEL,
    puzzle::Score,
    save::DailyStatus,
    texts,
};
use sycamore::prelude::*;

use super::{
    art::Cluster,
    dialogs::{HelpDialog, MenuDialogs},
    events::{on_cue, send},
};
use crate::{
    app,
    lazy::{OnDemand, Slot},
    text::{Text, day_and_month, seconds, t, t_count, t_with},
    widgets::{
        controls::{Button, Countdown, HomeButton, IconButton},
        icons,
        input::{focus, on_key},
    },
};

#[component(inline_props)]
pub fn Menu(menu: ReadSignal<bubble::Menu>) -> View {
    let [help, progress, leaders, race]: [Signal<bool>; 4] = Default::default();
    provide_context(MenuDialogs { menu, progress, leaders, race });
    let has_dialog = create_selector(move || progress.get() || leaders.get() || race.get());
    on_cue(move |cue| {
        if cue == Cue::Challenged {
            race.set(true);
        }
    });
    let main = create_node_ref();
    on_mount(move || focus(main));
    on_key(move |event| {
        match event.key().as_str() {
            "?" => help.set(true),
            "s" | "S" => progress.set(true),
            "Escape" => app::send(core::Event::Open(Route::Home)),
            _ => return false,
        }
        true
    });
    let levels = create_selector(move || menu.with(|menu| menu.levels.clone()));
    let daily =
        create_selector(move || menu.with(|menu| (menu.daily.clone(), menu.is_daily_spent)));
    let next_daily = create_selector(move || menu.with(|menu| menu.next_daily_unix_ms));
    view! {
        header {
            HomeButton {}
            h1 { "Number Bubble" }
            IconButton(icon=icons::HELP, label=t(texts::HELP), on_press=move || help.set(true))
            IconButton(icon=icons::STATISTICS, label=t(texts::BUBBLE_PROGRESS), on_press=move || progress.set(true))
            IconButton(icon=icons::PODIUM, label=t(texts::LEADERBOARDS), on_press=move || leaders.set(true))
        }
        main(class="levels", r#ref=main, tabindex="-1") {
            div {
                if let (Some(daily), is_spent) = daily.get_clone() {
                    DailyCard(daily=daily, is_spent=is_spent, next_unix_ms=next_daily)
                }
                Indexed(list=levels, view=|record| view! { LevelCard(record=record) })
                div(class="extras") {
                    Button(class="button", label=t(texts::TRAIN), on_press=|| send(Event::Train(None)))
                    Button(class="button", label=t(texts::RACE), on_press=move || race.set(true))
                }
            }
        }
        HelpDialog(open=help)
        OnDemand(slot=Slot::Dialogs(Route::Bubble), is_wanted=has_dialog)
    }
}

#[component(inline_props)]
fn DailyCard(daily: DailyStatus, is_spent: bool, next_unix_ms: ReadSignal<i64>) -> View {
    let verdict = match daily.score {
        Some(Score::Time { ms }) => t_with(texts::BUBBLE_DAILY_WON, &[("time", &seconds(ms))]),
        Some(Score::Paused) => t(texts::BUBBLE_DAILY_PAUSED).into(),
        _ if is_spent => t(texts::BUBBLE_DAILY_SPENT).into(),
        Some(_) => t(texts::BUBBLE_DAILY_LOST).into(),
        None => t_with(texts::BUBBLE_DAILY_ABOUT, &[("level", &DAILY_LEVEL.name())]),
    };
    let (is_ready, streak) = (daily.score.is_none() && !is_spent, daily.streak());
    let (date, in_a_row) = (day_and_month(daily.today.date()), t_count(texts::HOME_STREAK, streak));
    view! {
        button(class="level daily", disabled=is_spent, on:click=|_| send(Event::Daily)) {
            span {
                strong { Text(key=texts::BUBBLE_DAILY) }
                small { (verdict) }
                small(data-personal="") {
                    if is_ready {
                        (date)
                    } else {
                        Text(key=texts::NEXT_IN) " " Countdown(until_unix_ms=next_unix_ms) }
                    if streak > 0 { " · " (in_a_row) }
                }
            }
            span(aria-hidden="true") { Cluster {} }
        }
    }
}

#[component(inline_props)]
fn LevelCard(record: LevelRecord) -> View {
    let LevelRecord { level, best, .. } = record;
    let (name, side, limit) = (level.name(), level.side(), level.limit_ms() / 1000);
    let bombs = match level.bombs() {
        0 => t(texts::BUBBLE_NO_BOMBS).into(),
        bombs => t_count(texts::BUBBLE_BOMBS, bombs as u32),
    };
    let about = t_with(texts::BUBBLE_LEVEL_ABOUT, &[("seconds", &limit), ("bombs", &bombs)]);
    let best = best.map(|score| (seconds(score.time_ms), score.rank().name()));
    view! {
        button(class="level", on:click=move |_| send(Event::Start(level))) {
            strong { (name) }
            span(class="ball", data-tint=(level as usize % 4).to_string()) { (side) "×" (side) }
            small { (about) }
            small(class="record", data-personal="") {
                match best {
                    Some((time, rank)) => { b { (time) } " " (rank) }
                    None => Text(key=texts::BUBBLE_NO_RECORD),
                }
            }
        }
    }
}

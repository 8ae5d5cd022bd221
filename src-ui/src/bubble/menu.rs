//! The choice of level, with each level's record, and the daily grid.

use mikla_core::{
    app::{
        self as core, Route,
        bubble::{self, Event, LevelRecord},
    },
    bubble::DAILY_LEVEL,
    puzzle::Score,
    save::DailyStatus,
};
use sycamore::prelude::*;

use super::{
    art::Cluster,
    dialogs::{HelpDialog, LeadersDialog, ProgressDialog},
    events::send,
    race::RaceDialog,
};
use crate::{
    app,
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
            IconButton(icon=icons::HELP, label=t("help"), on_press=move || help.set(true))
            IconButton(icon=icons::STATISTICS, label=t("bubble-progress"), on_press=move || progress.set(true))
            IconButton(icon=icons::PODIUM, label=t("leaderboards"), on_press=move || leaders.set(true))
        }
        main(class="levels", r#ref=main, tabindex="-1") {
            div {
                if let (Some(daily), is_spent) = daily.get_clone() {
                    DailyCard(daily=daily, is_spent=is_spent, next_unix_ms=next_daily)
                }
                Indexed(list=levels, view=|record| view! { LevelCard(record=record) })
                div(class="extras") {
                    Button(class="button", label=t("train"), on_press=|| send(Event::Train(None)))
                    Button(class="button", label=t("race"), on_press=move || race.set(true))
                }
            }
        }
        HelpDialog(open=help)
        RaceDialog(open=race, levels=levels, challenge=create_selector(move || menu.with(|menu| menu.challenge)))
        ProgressDialog(open=progress, levels=levels)
        LeadersDialog(open=leaders, levels=levels, today=create_selector(move || daily.with(|it| Some(it.0.as_ref()?.today))))
    }
}

#[component(inline_props)]
fn DailyCard(daily: DailyStatus, is_spent: bool, next_unix_ms: ReadSignal<i64>) -> View {
    let verdict = match daily.score {
        Some(Score::Time { ms }) => t_with("bubble-daily-won", &[("time", &seconds(ms))]),
        Some(Score::Paused) => t("bubble-daily-paused").into(),
        _ if is_spent => t("bubble-daily-spent").into(),
        Some(_) => t("bubble-daily-lost").into(),
        None => t_with("bubble-daily-about", &[("level", &DAILY_LEVEL.name())]),
    };
    let (is_ready, streak) = (daily.score.is_none() && !is_spent, daily.streak());
    let (date, in_a_row) = (day_and_month(daily.today.date()), t_count("home-streak", streak));
    view! {
        button(class="level daily", disabled=is_spent, on:click=|_| send(Event::Daily)) {
            span {
                strong { Text(key="bubble-daily") }
                small { (verdict) }
                small(data-personal="") {
                    if is_ready {
                        (date)
                    } else {
                        Text(key="next-in") " " Countdown(until_unix_ms=next_unix_ms) }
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
        0 => t("bubble-no-bombs").into(),
        bombs => t_count("bubble-bombs", bombs as u32),
    };
    let about = t_with("bubble-level-about", &[("seconds", &limit), ("bombs", &bombs)]);
    let best = best.map(|score| (seconds(score.time_ms), score.rank().name()));
    view! {
        button(class="level", on:click=move |_| send(Event::Start(level))) {
            strong { (name) }
            span(class="ball", data-tint=(level as usize % 4).to_string()) { (side) "×" (side) }
            small { (about) }
            small(class="record", data-personal="") {
                match best {
                    Some((time, rank)) => { b { (time) } " " (rank) }
                    None => Text(key="bubble-no-record"),
                }
            }
        }
    }
}

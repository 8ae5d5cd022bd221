//! The choice of level, with each level's record, and the daily grid.

use mikla_core::{
    app::{
        self as core, Place, Setting,
        bubble::{Daily, Event, LevelRecord, Menu},
    },
    bubble::{DAILY_LEVEL, Level, Rank, Status},
};

use super::{art, charts, send};
use crate::{
    app,
    online::leaderboards,
    prelude::*,
    reactive::{each, part, redraw},
    text::{day_and_month, seconds, t, t_count, t_with},
    widgets::{
        controls::{choice, countdown, home_button, icon_button, switch},
        dialog::sheet,
        icons,
        input::{focus, on_key},
    },
};

pub fn menu(menu: ReadSignal<Menu>) -> View {
    let (help_open, progress_open) = (create_signal(false), create_signal(false));
    let leaders_open = create_signal(false);
    let list = create_node_ref();
    on_mount(move || focus(list));
    on_key(move |event| {
        match event.key().as_str() {
            "?" => help_open.set(true),
            "s" | "S" => progress_open.set(true),
            "Escape" => app::send(core::Event::Open(Place::Home)),
            _ => return false,
        }
        true
    });
    let levels = part(menu, |menu| menu.levels.clone());
    let tools = (
        icon_button(icons::HELP, t("help"), move || help_open.set(true)),
        icon_button(icons::STATISTICS, t("bubble-progress"), move || progress_open.set(true)),
        icon_button(icons::PODIUM, t("leaderboards"), move || leaders_open.set(true)),
    );
    let cards =
        (daily_card(menu), redraw(move || levels.get_clone(), |levels| each(levels, level_card)));
    let dialogs = (
        help(help_open),
        progress(progress_open, levels),
        leaderboards::bubble(leaders_open, last_won(levels)),
    );
    view! {
        header { (home_button()) h1 { "Number Bubble" } (tools) }
        main(class="levels", r#ref=list, tabindex="-1") { div { (cards) } }
        (dialogs)
    }
}

fn daily_card(menu: ReadSignal<Menu>) -> View {
    let next_daily = part(menu, |menu| menu.next_daily_unix_ms);
    redraw(
        move || menu.with(|menu| (menu.daily, menu.today)),
        move |(daily, today)| {
            let verdict = match daily {
                Daily::Ready => t_with("bubble-daily-about", &[("level", &DAILY_LEVEL.name())]),
                Daily::Finished(Status::Won { time_ms }) => {
                    t_with("bubble-daily-won", &[("time", &seconds(time_ms))])
                }
                Daily::Finished(_) => t("bubble-daily-lost").into(),
                Daily::Spent => t("bubble-daily-spent").into(),
            };
            let when: View = match daily {
                Daily::Ready => day_and_month(today).into(),
                _ => (t("next-in"), " ", countdown(next_daily)).into(),
            };
            view! {
                button(class="level daily", disabled=daily == Daily::Spent, on:click=|_| send(Event::Daily)) {
                    span { strong { (t("bubble-daily")) } small { (verdict) } small { (when) } }
                    span(aria-hidden="true") { (art::cluster()) }
                }
            }
        },
    )
}

fn level_card(LevelRecord { level, best, .. }: LevelRecord) -> View {
    let (side, limit) = (level.side(), level.limit_ms() / 1000);
    let bombs = match level.bombs() {
        0 => t("bubble-no-bombs").into(),
        bombs => t_count("bubble-bombs", bombs as u32),
    };
    let about = t_with("bubble-level-about", &[("seconds", &limit), ("bombs", &bombs)]);
    let record = match best {
        Some(score) => view! { b { (seconds(score.time_ms)) } " " (score.rank().name()) },
        None => t("bubble-no-record").into(),
    };
    view! {
        button(class="level", on:click=move |_| send(Event::Start(level))) {
            strong { (level.name()) }
            span(class="ball", data-tint=(level as usize % 4).to_string()) { (side) "×" (side) }
            small { (about) }
            small(class="record") { (record) }
        }
    }
}

fn help(open: Signal<bool>) -> View {
    sheet(
        open,
        || t("how-to-play").into(),
        || {
            let is_on = || app::setting(|settings| settings.sound);
            let sound = switch(t("sound"), t("sound-note"), is_on, |on| {
                app::send(core::Event::Set(Setting::Sound(on)))
            });
            view! {
                p(class="lead") { (t("bubble-help-goal")) }
                p { (t("bubble-help-mistakes")) }
                p { (t("bubble-help-points")) }
                (ladder(Level::ALL.map(|level| (level.name(), level.base_points()))))
                p { (t("bubble-help-ranks")) }
                (ladder(Rank::ALL[1..].iter().map(|rank| (rank.name(), rank.least_points()))))
                p(class="note") { (t("bubble-help-pause")) " " span(class="with-keyboard") { (t("bubble-help-keys")) } }
                (sound)
            }
        },
    )
}

fn ladder(steps: impl IntoIterator<Item = (&'static str, u32)>) -> View {
    let steps = each(steps, |(name, points)| view! { div { dt { (name) } dd { (points) } } });
    view! { dl(class="ladder") { (steps) } }
}

fn progress(open: Signal<bool>, levels: ReadSignal<Vec<LevelRecord>>) -> View {
    sheet(
        open,
        || t("bubble-progress").into(),
        move || {
            let chosen = create_signal(last_won(levels));
            let options = Level::ALL.map(|level| (level, level.name()));
            let tabs = choice(
                t("bubble-level"),
                options,
                move || chosen.get(),
                move |level| chosen.set(level),
            );
            let record =
                move || levels.with(|all| all.iter().find(|r| r.level == chosen.get()).cloned());
            View::from((tabs, redraw(record, |record| each(record, charts::progress))))
        },
    )
}

fn last_won(levels: ReadSignal<Vec<LevelRecord>>) -> Level {
    levels.with(|all| {
        let latest = all.iter().max_by_key(|record| record.recent.last().copied());
        latest
            .filter(|record| record.best.is_some())
            .map_or(Level::ChildsPlay, |record| record.level)
    })
}

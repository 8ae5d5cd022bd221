//! The word of the day, and the statistics after it.

use mikla_core::{
    app::lingo::{Daily, Ending, Event},
    lingo::Outcome,
    numble::Statistics,
};
use sycamore::prelude::*;

use super::{
    board::Board,
    chrome::{Dialog, open_after_answer},
    controls::{Button, DefaultButton},
    events::send,
    flip::after_flip,
    solo::DictionaryLink,
    wording::{capitals, row_of_six},
};
use crate::{
    text::{Text, t, t_with},
    widgets::controls::Countdown,
};

#[component(inline_props)]
pub fn DailyPage(daily: ReadSignal<Daily>) -> View {
    let board = create_selector(move || daily.with(|daily| daily.board.clone()));
    let shown = after_flip(daily, board);
    let title = daily.map(|daily| t_with("lingo-daily-number", &[("n", &daily.day.get())]));
    let streak = shown.map(|daily| daily.statistics.current_streak.to_string());
    let ending = create_selector(move || shown.with(|daily| daily.ending.clone()));
    let position = board.map(|board| row_of_six(board.rows.len() + 1));
    view! {
        div(class="w-play w-daily") {
            div(class="w-scores") {
                b { (title) }
                p(class="w-counter") { span { Text(key="lingo-streak") } b(data-streak="") { (streak) } }
            }
            Board(board=board)
            div(class="w-status") {
                match ending.get_clone() {
                    Some(ending) => End(daily=daily, ending=ending),
                    None => {
                        p(class="w-cell") { span { (position) } }
                        Button(label=t("lingo-back"), on_press=|| send(Event::ShowDaily(false)))
                    }
                }
            }
        }
    }
}

#[component(inline_props)]
fn End(daily: ReadSignal<Daily>, ending: Ending) -> View {
    let open = create_signal(false);
    open_after_answer(open);
    let (is_solved, answer) = (ending.outcome != Outcome::Missed, capitals(&ending.answer));
    let next_unix_ms = create_selector(move || daily.with(|daily| daily.next_unix_ms));
    let is_todays = create_selector(move || daily.with(|daily| daily.is_todays));
    let content = move || {
        let (Daily { statistics, board, .. }, word) = (daily.get_clone(), ending.answer.clone());
        view! {
            div(class="w-result") {
                p {
                    if is_solved { b { Text(key="lingo-correct") } } else { Text(key="lingo-word-was") }
                    " " DictionaryLink(label=capitals(&word), word=word)
                }
                Figures(statistics=statistics, latest=is_solved.then_some(board.rows.len()))
                if is_todays.get() { p { Text(key="lingo-next-in") " " Countdown(until_unix_ms=next_unix_ms) } }
            }
        }
    };
    let buttons = move || {
        view! {
            DefaultButton(label=t("lingo-share"), on_press=|| send(Event::Share))
            if is_todays.get() {
                Button(label=t("lingo-finish"), on_press=|| send(Event::ShowDaily(false)))
            } else {
                Button(label=t("lingo-todays-word"), on_press=|| send(Event::ShowDaily(true)))
            }
        }
    };
    view! {
        p(class="w-cell") {
            span { Text(key=if is_solved { "lingo-correct" } else { "lingo-word-label" }) }
            b(data-answer="") { (answer) }
        }
        DefaultButton(label=t("lingo-next"), on_press=move || open.set(true))
        Dialog(open=open, title=t("lingo-daily"), content=content, buttons=buttons)
    }
}

#[component(inline_props)]
fn Figures(statistics: Statistics, #[prop(!optional)] latest: Option<usize>) -> View {
    let Statistics { played, win_percent, current_streak, best_streak, wins_by_guesses } =
        statistics;
    let figures = [
        (t("lingo-games"), played),
        (t("lingo-win-percent"), win_percent),
        (t("lingo-streak"), current_streak),
        (t("lingo-best-streak"), best_streak),
    ];
    let figures =
        Vec::from(figures.map(|(name, value)| view! { div { dt { (name) } dd { (value) } } }));
    let most = wins_by_guesses.into_iter().max().unwrap_or(0).max(1);
    let bars = Vec::from_iter((1..).zip(wins_by_guesses).map(|(row, wins)| {
        let label = format!("{}: {wins}", t_with("lingo-in-row", &[("n", &row)]));
        let style = format!("--share: {}%", 100 * wins / most);
        view! {
            div(role="img", aria-label=label, aria-current=(latest == Some(row)).then_some("true")) {
                (row) b(prop:style=style) { (wins) }
            }
        }
    }));
    view! { dl(class="w-figures") { (figures) } div(class="w-bars") { (bars) } }
}

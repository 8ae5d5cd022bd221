//! A month of past puzzles.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::review::{Day, DayStatus, Month},
    numble::{PuzzleNumber, ROWS},
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::{day_and_month, month_and_year, t, t_with},
    widgets::icons::{self, Icon},
};

#[component(inline_props)]
pub fn Calendar(
    month: ReadSignal<Month>,
    browse: impl Fn(NaiveDate) + Copy + 'static,
    open: impl Fn(PuzzleNumber) + Copy + 'static,
) -> View {
    let (earlier, later) = (month.map(|month| month.earlier), month.map(|month| month.later));
    let name = month.map(|month| month_and_year(month.first));
    let weekday = |name| view! { small(aria-hidden="true") { (name) } };
    let weekdays = Vec::from_iter(t(texts::WEEKDAYS).split(' ').map(weekday));
    let days = move || {
        let Month { first, days, .. } = month.get_clone();
        let blanks = (0..first.weekday().num_days_from_monday()).map(|_| view! { span {} });
        let days = first.iter_days().zip(days).map(|(date, day)| {
            let number = date.day();
            view! {
                match day {
                    Some(day) => DayButton(date=date, day=day, open=open),
                    None => button(disabled=true) { (number) },
                }
            }
        });
        Vec::from_iter(blanks.chain(days))
    };
    view! {
        div(class="month") {
            MonthButton(icon=icons::BACK, label=t(texts::EARLIER_MONTH), to=earlier, browse=browse)
            strong(aria-live="polite") { (name) }
            MonthButton(icon=icons::FORWARD, label=t(texts::LATER_MONTH), to=later, browse=browse)
        }
        div(class="calendar") { (weekdays) (days) }
    }
}

/// Never `disabled`, which would drop the focus at the last month.
#[component(inline_props)]
fn MonthButton(
    icon: &'static str,
    label: &'static str,
    to: ReadSignal<Option<NaiveDate>>,
    browse: impl Fn(NaiveDate) + Copy + 'static,
) -> View {
    let go = move |_| to.get().into_iter().for_each(browse);
    view! {
        button(class="icon-button", data-repeats="", aria-label=label, aria-disabled=to.get().is_none().to_string(), on:click=go) {
            Icon(path=icon)
        }
    }
}

#[component(inline_props)]
fn DayButton(date: NaiveDate, day: Day, open: impl Fn(PuzzleNumber) + 'static) -> View {
    let (class, sign, state): (_, String, String) = match day.standing {
        DayStatus::Untouched => ("", String::new(), t(texts::NOT_PLAYED).into()),
        DayStatus::Begun => ("begun", "…".into(), t(texts::BEGUN).into()),
        DayStatus::Finished(score @ Score::Guesses(guesses)) => {
            ("won", score.shared(ROWS), t_with(texts::SOLVED_IN, &[("n", &guesses), ("of", &ROWS)]))
        }
        DayStatus::Finished(_) => ("lost", "×".into(), t(texts::NOT_SOLVED).into()),
    };
    let (number, label) = (date.day(), format!("{}: {state}", day_and_month(date)));
    view! {
        button(
            class=class,
            aria-label=label,
            aria-current=day.is_today.then_some("date"),
            on:click=move |_| open(day.puzzle),
        ) { (number) small { (sign) } }
    }
}

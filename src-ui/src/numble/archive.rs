//! The calendar of past puzzles.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::{
        self as core,
        numble::{Cue, Day, Event, Month, Standing},
    },
    numble::{Outcome, ROWS},
};

use super::send;
use crate::{
    app,
    prelude::*,
    reactive::{each, part, redraw, when},
    text::{day_and_month, month_and_year, t, t_with},
    widgets::{
        dialog::sheet,
        icons::{self, icon},
    },
};

pub fn dialog(open: Signal<bool>) -> View {
    let month = create_signal(None::<Month>);
    app::on_cue(move |cue| {
        if let core::Cue::Numble(Cue::Month(next)) = cue {
            month.set(Some(next));
        }
    });
    // It opens at the month in which it was left.
    create_effect(move || {
        if open.get() {
            send(Event::Browse(month.with_untracked(|month| Some(month.as_ref()?.first))));
        }
    });
    sheet(open, || t("archive").into(), move || when(move || month.get_clone(), calendar))
}

fn calendar(month: ReadSignal<Month>) -> View {
    let earlier = turn(icons::BACK, t("earlier-month"), part(month, |month| month.earlier));
    let later = turn(icons::FORWARD, t("later-month"), part(month, |month| month.later));
    let weekdays =
        each(t("weekdays").split(' '), |name| view! { small(aria-hidden="true") { (name) } });
    let days = redraw(
        move || month.get_clone(),
        |Month { first, days, .. }| {
            let blanks = each(0..first.weekday().num_days_from_monday(), |_| view! { span() });
            View::from((
                blanks,
                each(first.iter_days().zip(days), |(date, puzzle)| day(date, puzzle)),
            ))
        },
    );
    view! {
        div(class="month") {
            (earlier) strong(aria-live="polite") { (month_and_year(month.with(|month| month.first))) } (later)
        }
        div(class="calendar") { (weekdays) (days) }
        p(class="note") { (t("archive-legend")) }
    }
}

// Not `disabled`, which would drop the focus at the last month.
fn turn(outline: &'static str, label: &'static str, to: ReadSignal<Option<NaiveDate>>) -> View {
    let go = move |_| to.get().into_iter().for_each(|date| send(Event::Browse(Some(date))));
    view! {
        button(class="icon-button", aria-label=label, aria-disabled=to.get().is_none().to_string(), on:click=go) {
            (icon(outline))
        }
    }
}

fn day(date: NaiveDate, day: Option<Day>) -> View {
    let number = date.day();
    let Some(Day { puzzle, standing, is_today }) = day else {
        return view! { button(disabled=true) { (number) } };
    };
    let (class, sign, state): (_, String, String) = match standing {
        Standing::Untouched => ("", String::new(), t("not-played").into()),
        Standing::Begun => ("begun", "…".into(), t("begun").into()),
        Standing::Finished(Outcome::Lost) => ("lost", "×".into(), t("not-solved").into()),
        Standing::Finished(Outcome::Won { guesses }) => (
            "won",
            format!("{guesses}/{ROWS}"),
            t_with("solved-in", &[("n", &guesses), ("of", &ROWS)]),
        ),
    };
    let label = format!("{}: {state}", day_and_month(date));
    view! {
        button(class=class, aria-label=label, aria-current=is_today.then_some("date"), on:click=move |_| send(Event::OpenPuzzle(puzzle))) {
            (number) small { (sign) }
        }
    }
}

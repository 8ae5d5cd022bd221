//! The calendar of past puzzles.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::numble::{Cue, Day, DayStatus, Event, Month},
    numble::Variant,
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::context::{Numble, on_cue, send};
use crate::{
    text::{Text, day_and_month, month_and_year, t, t_with, variant_name},
    widgets::{
        controls::Choice,
        dialog::Sheet,
        icons::{self, Icon},
        show_let::ShowLet,
    },
};

/// The variant whose dailies the calendar has.
#[derive(Clone, Copy)]
struct Series(Signal<Variant>);

impl Series {
    fn browse(self, date: Option<NaiveDate>) {
        send(Event::Browse(self.0.get(), date));
    }

    fn open(self, day: Day) {
        send(Event::OpenDay(self.0.get(), day.puzzle));
    }
}

#[component(inline_props)]
pub fn ArchiveDialog(open: Signal<bool>) -> View {
    let month = create_signal(None::<Month>);
    on_cue(move |cue| {
        if let Cue::Month(next) = cue {
            month.set(Some(next));
        }
    });
    let (numble, variant) = (use_context::<Numble>(), create_signal(Variant::Classic));
    provide_context(Series(variant));
    create_effect(on(open, move || {
        if open.get() {
            variant.set(
                Some(numble.variant()).filter(|it| it.has_daily()).unwrap_or(Variant::Classic),
            );
        }
    }));
    // It opens at the month in which it was left.
    create_effect(move || {
        if open.get() {
            Series(variant).browse(month.with_untracked(|month| Some(month.as_ref()?.first)));
        }
    });
    let content = move || {
        let dailies = Variant::ALL.iter().filter(|it| it.has_daily());
        let series = Vec::from_iter(dailies.map(|&it| (it, variant_name(it))));
        view! {
            Choice(label=t(texts::ARCHIVE), options=series, chosen=*variant, on_choose=move |it| variant.set(it))
            ShowLet(value=move || month.get_clone(), view=|month| view! { Calendar(month=month) })
        }
    };
    view! { Sheet(open=open, title=t(texts::ARCHIVE), content=content) }
}

#[component(inline_props)]
fn Calendar(month: ReadSignal<Month>) -> View {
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
                    Some(day) => DayButton(date=date, day=day),
                    None => button(disabled=true) { (number) },
                }
            }
        });
        Vec::from_iter(blanks.chain(days))
    };
    view! {
        div(class="month") {
            MonthButton(icon=icons::BACK, label=t(texts::EARLIER_MONTH), to=earlier)
            strong(aria-live="polite") { (name) }
            MonthButton(icon=icons::FORWARD, label=t(texts::LATER_MONTH), to=later)
        }
        div(class="calendar") { (weekdays) (days) }
        p(class="note") { Text(key=texts::ARCHIVE_LEGEND) }
    }
}

/// Never `disabled`, which would drop the focus at the last month.
#[component(inline_props)]
fn MonthButton(icon: &'static str, label: &'static str, to: ReadSignal<Option<NaiveDate>>) -> View {
    let series = use_context::<Series>();
    let go = move |_| to.get().into_iter().for_each(|date| series.browse(Some(date)));
    view! {
        button(class="icon-button", data-repeats="", aria-label=label, aria-disabled=to.get().is_none().to_string(), on:click=go) {
            Icon(path=icon)
        }
    }
}

#[component(inline_props)]
fn DayButton(date: NaiveDate, day: Day) -> View {
    let series = use_context::<Series>();
    let rows = series.0.get_untracked().rows();
    let (class, sign, state): (_, String, String) = match day.standing {
        DayStatus::Untouched => ("", String::new(), t(texts::NOT_PLAYED).into()),
        DayStatus::Begun => ("begun", "…".into(), t(texts::BEGUN).into()),

        DayStatus::Finished(score @ Score::Guesses(guesses)) => {
            ("won", score.shared(rows), t_with(texts::SOLVED_IN, &[("n", &guesses), ("of", &rows)]))
        }
        DayStatus::Finished(_) => ("lost", "×".into(), t(texts::NOT_SOLVED).into()),
    };
    let (number, label) = (date.day(), format!("{}: {state}", day_and_month(date)));
    view! {
        button(
            class=class,
            aria-label=label,
            aria-current=day.is_today.then_some("date"),
            on:click=move |_| series.open(day),
        ) { (number) small { (sign) } }
    }
}

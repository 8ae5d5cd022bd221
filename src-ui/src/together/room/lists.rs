//! The ways to a player's homework, and to a host's reports.

use mikla_core::{
    app::together::{Event, ListedRoom},
    online::together::{Pace, ReportSummary},
    texts,
};
use sycamore::prelude::*;

use super::{
    friends::Friends,
    wording::{open_until, opened, title},
};
use crate::{
    text::{Text, t, t_with},
    together::{context::Together, events::send, page::Page},
    widgets::{controls::Way, icons},
};

/// For the overview.
#[component]
pub fn RoomLists() -> View {
    let Together { view, .. } = use_context();
    let homework = create_selector(move || {
        let is_homework = |room: &&ListedRoom| matches!(room.pace, Pace::Homework { .. });
        view.with(|view| Vec::from_iter(view.paced_rooms.iter().filter(is_homework).cloned()))
    });
    let has_homework = create_selector(move || !homework.with(Vec::is_empty));
    let has_reports = create_selector(move || view.with(|view| view.reports > 0));
    let way = |room: ListedRoom| {
        let text = if room.is_host { texts::ROOM_DONE } else { texts::HOMEWORK_PROGRESS };
        let done = t_with(text, &[("n", &room.done), ("of", &room.of)]);
        let note = format!("{done} · {}", open_until(room.last_day));
        let icon = if room.done == room.of && room.of > 0 { icons::CHECK } else { icons::CALENDAR };
        let (id, name) = (room.id, title(room.title.as_ref(), room.ruleset));
        view! { Way(icon=icon, name=name, note=note, on_press=move || send(Event::ShowPacedRoom(id))) }
    };
    view! {
        Friends {}
        if has_homework.get() {
            h2 { Text(key=texts::HOMEWORK) }
            section(class="ways homework") { Indexed(list=homework, view=way) }
        }
        if has_reports.get() {
            section(class="ways") {
                Way(icon=icons::STATISTICS, name=t(texts::REPORTS), note=t(texts::REPORTS_NOTE), on_press=|| send(Event::ShowReports))
            }
        }
    }
}

#[component(inline_props)]
pub fn ReportsPage(reports: ReadSignal<Vec<ReportSummary>>) -> View {
    let way = |report: ReportSummary| {
        let icon = if report.is_homework { icons::CALENDAR } else { icons::PODIUM };
        let note = opened(&report);
        let (id, name) = (report.id, title(report.title.as_ref(), report.ruleset));
        view! { Way(icon=icon, name=name, note=note, on_press=move || send(Event::ShowReport(id))) }
    };
    view! {
        Page(title=t(texts::REPORTS), on_back=|| send(Event::ShowOverview)) {
            section(class="ways reports") { Indexed(list=reports, view=way) }
            p(class="note") { Text(key=texts::REPORTS_KEPT) }
        }
    }
}

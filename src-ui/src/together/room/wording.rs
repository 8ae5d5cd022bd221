//! What several of a room's pages say.

use chrono::NaiveDate;
use mikla_core::{
    online::together::{Label, ReportSummary, RoomView},
    puzzle::Ruleset,
    texts,
};

use crate::text::{day_and_month, t, t_with};

/// Whether this is the screen that runs a live room.
pub fn is_on_projector(room: &RoomView) -> bool {
    room.is_host && room.is_live()
}

pub fn title(title: Option<&Label>, ruleset: Ruleset) -> String {
    title.map_or_else(|| ruleset.name(), Label::to_string)
}

pub fn open_until(last_day: Option<NaiveDate>) -> String {
    last_day
        .map(|day| t_with(texts::HOMEWORK_UNTIL, &[("date", &day_and_month(day))]))
        .unwrap_or_default()
}

pub fn opened(&ReportSummary { date, minute, is_homework, .. }: &ReportSummary) -> String {
    let kind = t(if is_homework { texts::HOMEWORK } else { texts::ROOM_LIVE });
    format!("{}, {}:{:02} · {kind}", day_and_month(date), minute / 60, minute % 60)
}

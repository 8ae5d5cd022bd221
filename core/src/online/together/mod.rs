//! Playing with one's own people: groups, rooms and slow matches.
//!
//! Each is a [`Party`]: a value with its players and its rules.
//! A client changes one by a [`Request`], and sees it by following a [`Feed`].

mod code;
mod daily_log;
mod feed;
mod friendship;
#[cfg(test)]
mod friendship_tests;
mod group;
#[cfg(test)]
mod history_tests;
mod ids;
mod label;
mod marks;
mod news;
mod old_forms;
mod older_points;
mod party;
mod period;
mod points;
mod report;
mod report_sheets;
mod request;
mod results;
mod room;
mod room_action;
mod room_clock;
mod room_race;
mod room_run;
mod room_seating;
#[cfg(test)]
mod room_tests;
mod room_view;
mod round;
mod scoring;
mod seat;
mod shared_room;
mod shared_table;
mod slow;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;
mod turns;

pub use code::{JoinCode, PartyKind};
pub use daily_log::{Board, DAYS_KEPT, DailyLog, DailyResult, Reported};
pub use feed::{Feed, Followed, MAX_FEEDS, MAX_LEADERBOARDS, Memberships, Update};
pub use friendship::{Contest, Duel, FRIENDSHIP_DAYS, Friend, FriendAction, Friendship, Reaction};
pub use group::{Group, GroupAction, MAX_MEMBERS};
pub use ids::{MemberId, PartyId};
pub use label::{Label, MAX_LABEL_CHARS};
pub use marks::Marks;
pub use news::{Headline, News};
pub(crate) use news::{ROOM_LINK_PREFIX, link_to};
pub use party::{Party, Role};
pub use period::Period;
pub use points::Tally;
pub use report::{Answer, Report, ReportSummary, ReportedPupil, ReportedPuzzle};
pub use request::{Opening, Request};
pub use results::Results;
pub use room::{Locale, REPORT_DAYS, Room};
pub use room_action::RoomAction;
pub use room_run::MAX_FALSE_EQUATIONS;
pub use room_seating::MAX_PUPILS;
pub use room_view::{EndedBoard, OwnSeat, Record, RoomPhase, RoomView, SeatView};
pub use scoring::Scoring;
pub use seat::{Attempt, Seat};
pub use shared_room::SharedRoom;
pub use shared_table::SharedTable;
pub(crate) use slow::SLOW_LINK_PREFIX;
pub use slow::{MAX_CHALLENGES, SlowMatch, SlowView};
pub use spreadsheet::{Cell, Sheet, Spreadsheet};
pub use table::{DayResult, GroupSummary, MemberRow, Table, TableChange, Winners};
pub use turns::Turns;

pub use crate::{
    puzzle::{MAX_ROUNDS, RoundSetup},
    rules::{MAX_OPEN_DAYS, Pace, RoomSettings, RoundTime},
};

//! Playing with one's own people: groups, live rooms and slow matches.
//!
//! Each is a [`Party`]: a value with its players and its rules.
//! A client changes one by a [`Request`], and sees it by following a [`Feed`].

mod code;
mod daily_log;
mod feed;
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
mod request;
mod results;
mod room;
mod room_view;
mod round;
mod scoring;
mod shared_room;
mod shared_table;
mod slow;
mod table;
#[cfg(test)]
mod tests;

pub use code::{JoinCode, PartyKind};
pub use daily_log::{Board, DAYS_KEPT, DailyLog, DailyResult, Reported};
pub use feed::{Feed, Followed, MAX_FEEDS, MAX_LEADERBOARDS, Memberships, Update};
pub use group::{Group, GroupAction, MAX_MEMBERS};
pub use ids::{MemberId, PartyId};
pub use label::{Label, MAX_LABEL_CHARS};
pub use marks::Marks;
pub use news::{Headline, News};
pub use party::Party;
pub use period::Period;
pub use points::Tally;
pub use request::Request;
pub use results::Results;
pub use room::{Room, RoomAction, Seat};
pub use room_view::{EndedBoard, OwnSeat, Record, RoomPhase, RoomView, SeatView};
pub use round::{MAX_ROUNDS, RoundSetup};
pub use scoring::Scoring;
pub use shared_room::SharedRoom;
pub use shared_table::SharedTable;
pub(crate) use slow::SLOW_LINK_PREFIX;
pub use slow::{MAX_CHALLENGES, SlowMatch, SlowView};
pub use table::{DayResult, GroupSummary, MemberRow, Table, TableChange, Winners};

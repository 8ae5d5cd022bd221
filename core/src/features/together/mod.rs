//! Playing together: groups, live rooms, and the invitations that links and QR codes carry.

mod friends;
mod game;
mod group;
mod invitation;
mod joining;
mod lessons;
mod membership;
mod messages;
mod past;
mod requests;
mod room;
mod state;
mod view;

pub use invitation::{Invitation, Purpose};
pub use messages::{Cue, Done, Event, FriendEvent, GroupEvent, LessonCue, LessonEvent, RoomEvent};
pub(crate) use state::Together;
pub use view::{
    AtStake, Card, Farewell, GroupPage, InvitingPage, ListedBoard, ListedLesson, ListedRace,
    ListedRoom, Lost, Page, PastResult, PastRound, RoomPage, View,
};

pub use crate::save::games::together::OwnPuzzles;

//! What each request and event is about, by which it is routed.

use super::{DeviceEvent, SessionEvent};
use crate::{
    online::{
        Move, Refusal, push,
        together::{self, PartyKind, RoomAction},
        wire::Request,
    },
    save::Route,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Lobby,
    Match,
    Run,
    BubbleSeed,
    BubbleFinish,
    Dailies,
    Description,
    PushPlan,
    PushTest,
    Devices,
    Sync,
    Together,
    RoomTaps,
    FalseEquation,
    SlowMatch,
}

impl Request {
    pub(super) fn topic(&self) -> Topic {
        match self {
            Self::Invite { nickname: Some(_), .. } | Self::Join { nickname: Some(_), .. } => {
                Topic::Together
            }
            Self::Invite { waits: false, .. } => Topic::SlowMatch,
            Self::Join { code, .. } if code.kind() != PartyKind::Match => Topic::Together,
            Self::Queue(_) | Self::Invite { .. } | Self::Join { .. } | Self::Cancel => Topic::Lobby,
            Self::Together(request) => match request {
                together::Request::Room { action: RoomAction::Taps { .. }, .. } => Topic::RoomTaps,
                together::Request::Room { action: RoomAction::FalseEquation { .. }, .. } => {
                    Topic::FalseEquation
                }
                together::Request::Match { .. } => Topic::SlowMatch,
                _ => Topic::Together,
            },
            Self::Play { .. } => Topic::Match,
            Self::StartRun { .. }
            | Self::NextWord
            | Self::GuessInRun { .. }
            | Self::GiveUp { .. } => Topic::Run,
            Self::BubbleSeed(_) => Topic::BubbleSeed,
            Self::BubbleFinish { .. } => Topic::BubbleFinish,
            Self::Dailies(_) => Topic::Dailies,
            Self::Describe(_) => Topic::Description,
            Self::Push(push::Request::Test) => Topic::PushTest,
            Self::Push(_) => Topic::PushPlan,
            Self::Rename(_)
            | Self::LinkCode(_)
            | Self::RecoveryKey(_)
            | Self::Link { .. }
            | Self::Unlink(_) => Topic::Devices,
            Self::Sync(_) => Topic::Sync,
        }
    }

    pub(crate) fn keeps_lingo_waiting(&self) -> bool {
        matches!(self.topic(), Topic::Lobby | Topic::Match | Topic::Run | Topic::SlowMatch)
    }

    /// The event that reports its success, where the state would not show it.
    pub(super) fn done(self) -> Option<SessionEvent> {
        use together::Request::{Group, Match, Room};
        Some(match self {
            Self::BubbleFinish { .. } => SessionEvent::BubbleChecked(Ok(())),
            Self::Together(Match { id, action: Move::Guess(_), .. }) => {
                SessionEvent::SlowGuessAnswered(id, Ok(()))
            }
            Self::Together(
                request @ (Group { .. }
                | Room {
                    action:
                        RoomAction::Remove { .. }
                        | RoomAction::Rename { .. }
                        | RoomAction::HandOver(_)
                        | RoomAction::Delete,
                    ..
                }),
            ) => SessionEvent::DoneTogether(request),
            _ => return None,
        })
    }

    /// The event that reports its refusal. Nothing waits for the requests that have none.
    pub(crate) fn refused(&self, refusal: Refusal) -> Option<SessionEvent> {
        if let &Self::Together(together::Request::Match { id, action: Move::Guess(_), .. }) = self {
            return Some(SessionEvent::SlowGuessAnswered(id, Err(refusal)));
        }
        Some(match self.topic() {
            Topic::Lobby | Topic::Match | Topic::Run | Topic::SlowMatch => {
                SessionEvent::Refused(refusal)
            }
            Topic::Together | Topic::RoomTaps => SessionEvent::RefusedTogether(refusal),
            Topic::BubbleFinish => SessionEvent::BubbleChecked(Err(refusal)),
            Topic::Devices => SessionEvent::Devices(DeviceEvent::Refused(refusal)),
            Topic::Sync => SessionEvent::Devices(DeviceEvent::SyncRefused(refusal)),
            Topic::BubbleSeed
            | Topic::Dailies
            | Topic::Description
            | Topic::FalseEquation
            | Topic::PushPlan
            | Topic::PushTest => {
                return None;
            }
        })
    }
}

impl SessionEvent {
    /// The game that it is about. The other events are about the account.
    pub(crate) fn game(&self) -> Option<Route> {
        match self {
            Self::Registered { .. }
            | Self::Pinned { .. }
            | Self::Deleted { .. }
            | Self::TokenRefused { .. }
            | Self::Connected
            | Self::Devices(_) => None,
            Self::BubbleSeed { .. } | Self::BubbleChecked(_) => Some(Route::Bubble),
            Self::Joined(
                PartyKind::Group
                | PartyKind::Room
                | PartyKind::PacedRoom
                | PartyKind::Report
                | PartyKind::Friendship,
                _,
            )
            | Self::RefusedTogether(_)
            | Self::DoneTogether(_) => Some(Route::Together),
            Self::Joined(PartyKind::Match, _)
            | Self::SlowMatch(..)
            | Self::SlowNews(..)
            | Self::SlowGuessAnswered(..)
            | Self::Refused(_)
            | Self::Matched
            | Self::RoundStarted
            | Self::YourTurn
            | Self::Guessed(_)
            | Self::TimedOut(_)
            | Self::RoundEnded { .. }
            | Self::MatchEnded(_)
            | Self::OpponentAway
            | Self::OpponentBack
            | Self::RematchOffered
            | Self::RunGuessed(_) => Some(Route::Lingo),
        }
    }
}

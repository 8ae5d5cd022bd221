//! Requests, which are kept until the server answers them.

use super::{Connection, DeviceNews, Session};
use crate::{
    bubble::Level,
    lingo::Word,
    online::{
        Happening, Lobby, Move, Refusal,
        wire::{ClientMessage, MAX_REQUEST_BYTES, Request},
    },
};

/// Fewer than a server takes in one burst, so that all can be sent again at once.
const MAX_UNANSWERED: usize = 16;

impl Request {
    pub(super) fn is_for_lingo(&self) -> bool {
        let bubble = matches!(self, Self::BubbleStart(_) | Self::BubbleFinish { .. });
        let devices = self.is_for_devices() || self.is_sync();
        !(bubble || devices || self.is_for_seed() || matches!(self, Self::Dailies(_)))
    }

    pub(super) fn is_for_seed(&self) -> bool {
        matches!(self, Self::BubbleSeed(_))
    }

    pub(super) fn is_for_lobby(&self) -> bool {
        matches!(self, Self::Queue | Self::Invite | Self::Join(_) | Self::Cancel)
    }

    pub(super) fn suits_any_player(&self) -> bool {
        self.is_for_lobby() || matches!(self, Self::StartRun(_) | Self::Dailies(_))
    }
}

impl Session {
    /// A request that is already on its way is not made twice.
    pub(super) fn ask(&mut self, request: Request) {
        if self.is_asking(|earlier| *earlier == request) {
            return;
        }
        let id = self.next_id();
        let message = ClientMessage::Ask { id, request: request.clone() };
        if self.account.is_none() || self.state.deleting {
            self.refuse(&request, Refusal::Unavailable);
        } else if message.to_json().len() > MAX_REQUEST_BYTES {
            self.refuse(&request, Refusal::TooLarge);
        } else if self.unanswered.len() == MAX_UNANSWERED {
            self.refuse(&request, Refusal::TooManyRequests);
        } else {
            self.send(&message);
            self.unanswered.push((id, request));
        }
    }

    /// Only the latest wish in the lobby matters. Seeking a match closes a finished one.
    pub(super) fn seek(&mut self, request: Request) {
        self.unanswered.retain(|(_, earlier)| !earlier.is_for_lobby());
        if request == Request::Cancel {
            self.state.lobby = Lobby::Idle;
        } else if self.state.game.as_ref().is_some_and(|view| view.summary().is_some()) {
            self.play(Move::Leave);
        }
        self.ask(request);
    }

    pub(super) fn play(&mut self, action: Move) {
        let Some(view) = &self.state.game else {
            return self.note(Happening::Refused(Refusal::NotYourMatch));
        };
        let (game, turn) = (view.id, view.turn);
        let guessing = |request: &Request| matches!(request, Request::Play { action: Move::Guess(_), turn: t, .. } if *t == turn);
        match action {
            Move::Guess(_) if self.is_asking(guessing) => return,
            // Not left to the server: by the time it arrived, a round might have begun.
            Move::Guess(_) if !view.is_your_turn() => {
                return self.note(Happening::Refused(Refusal::OutOfTurn));
            }
            Move::Leave if view.summary().is_some() => {
                self.closed_match = Some(game);
                self.state.game = None;
            }
            _ => {}
        }
        self.ask(Request::Play { game, turn, action });
    }

    pub(super) fn guess_in_run(&mut self, word: Word) {
        if !self.is_asking(|r| matches!(r, Request::GuessInRun { .. } | Request::StartRun(_))) {
            let turn = self.state.run.as_ref().map_or(0, |run| run.turn);
            self.ask(Request::GuessInRun { turn, word });
        }
    }

    pub(super) fn ask_for_seed(&mut self, level: Level) {
        self.unanswered.retain(|(_, request)| !request.is_for_seed());
        if self.state.connection == Connection::Online {
            self.ask(Request::BubbleSeed(level));
        }
    }

    pub(super) fn settle(&mut self, id: u32, result: Result<(), Refusal>) {
        let Some(place) = self.unanswered.iter().position(|&(asked, _)| asked == id) else {
            return;
        };
        match (self.unanswered.remove(place).1, result) {
            (Request::BubbleFinish { .. }, Ok(())) => self.note(Happening::BubbleChecked(result)),
            (request, Err(refusal)) => self.refuse(&request, refusal),
            (_, Ok(())) => {}
        }
    }

    pub(super) fn asked(&self, id: u32) -> Option<&Request> {
        self.unanswered.iter().find(|&&(asked, _)| asked == id).map(|(_, request)| request)
    }

    pub(super) fn is_asking(&self, test: impl Fn(&Request) -> bool) -> bool {
        self.unanswered.iter().any(|(_, request)| test(request))
    }

    /// The player hears nothing of requests that the app made by itself.
    pub(super) fn refuse(&mut self, request: &Request, refusal: Refusal) {
        if let Request::BubbleFinish { .. } = request {
            self.note(Happening::BubbleChecked(Err(refusal)));
        } else if request.is_sync() {
            self.tell_of_devices(DeviceNews::SyncRefused(refusal));
        } else if request.is_for_devices() {
            self.tell_of_devices(DeviceNews::Refused(refusal));
        } else if request.is_for_lingo() {
            self.note(Happening::Refused(refusal));
        }
    }
}

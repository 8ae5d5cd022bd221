//! Requests, which are kept until the server answers them.

use super::{Output, Session, topic::Topic};
use crate::online::{
    Lobby, Move, Refusal, Secret, push,
    wire::{ClientMessage, MAX_REQUEST_BYTES, Request},
};

/// Fewer than a server takes in one burst, so that all can be sent again at once.
const MAX_UNANSWERED: usize = 16;

impl Session {
    /// Sends a request, now or as soon as the connection is back.
    ///
    /// Requests about devices are refused while it is down, and one for a seed is dropped.
    pub fn request(&mut self, request: Request) -> Output {
        let is_online = self.state.is_online();
        match request.topic() {
            Topic::Lobby => self.seek(request),
            Topic::Match => self.play(request),
            Topic::Run => self.play_run(request),
            Topic::BubbleFinish | Topic::Together | Topic::SlowMatch => self.ask(request),
            // They leave room for the guess that follows.
            Topic::FalseEquation if self.unanswered.len() >= MAX_UNANSWERED / 2 => {}
            Topic::FalseEquation => self.ask(request),
            Topic::BubbleSeed if !is_online => self.abandon(Topic::BubbleSeed),
            latest_only @ (Topic::BubbleSeed
            | Topic::Dailies
            | Topic::RoomTaps
            | Topic::PushPlan
            | Topic::PushTest
            | Topic::Description) => {
                self.abandon(latest_only);
                self.ask(request);
            }
            Topic::Devices | Topic::Sync if is_online => self.ask(request),
            Topic::Devices | Topic::Sync => self.refuse(&request, Refusal::Unavailable),
        }
        self.take_output()
    }

    pub fn hide_secret(&mut self, secret: &Secret) {
        self.state.secrets.retain(|shown| shown.secret != *secret);
    }

    /// A request that is already on its way is not made twice.
    pub(super) fn ask(&mut self, request: Request) {
        if self.is_asking(|earlier| *earlier == request) {
            return;
        }
        let id = self.next_id();
        let message = ClientMessage::Ask { id, request: request.clone() };
        if self.credentials.is_none() || self.state.deleting {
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

    /// Only the latest request in the lobby matters. Seeking a match closes a finished one.
    fn seek(&mut self, request: Request) {
        self.abandon(Topic::Lobby);
        if request == Request::Cancel {
            self.state.lobby = Lobby::Idle;
        } else if self.state.game.as_ref().is_some_and(|view| view.summary().is_some()) {
            self.play(self.state.play(Move::Leave));
        }
        self.state.is_seeker |= request != Request::Cancel;
        self.ask(request);
    }

    fn play(&mut self, request: Request) {
        let Request::Play { game, turn, action } = &request else { return };
        let Some(view) = self.state.game.as_ref().filter(|view| view.id == *game) else {
            return self.refuse(&request, Refusal::NotYourMatch);
        };
        let is_guess_for_turn = |earlier: &Request| match earlier {
            Request::Play { action: Move::Guess(_), turn: guessed, .. } => guessed == turn,
            _ => false,
        };
        match action {
            Move::Guess(_) if self.is_asking(is_guess_for_turn) => return,
            // Not left to the server: by the time it arrived, a round might have begun.
            Move::Guess(_) if !view.is_your_turn() => {
                return self.refuse(&request, Refusal::OutOfTurn);
            }
            Move::Leave if view.summary().is_some() => {
                self.closed_match = Some(*game);
                self.state.game = None;
            }
            _ => {}
        }
        self.state.is_seeker = *action != Move::Leave;
        self.ask(request);
    }

    /// A guess is ignored while another guess or a new run is on its way.
    fn play_run(&mut self, request: Request) {
        let changes_turn = |earlier: &Request| {
            matches!(earlier, Request::GuessInRun { .. } | Request::StartRun { .. })
        };
        if !(matches!(request, Request::GuessInRun { .. }) && self.is_asking(changes_turn)) {
            self.ask(request);
        }
    }

    fn refuse(&mut self, request: &Request, refusal: Refusal) {
        self.output.events.extend(request.refused(refusal));
    }

    pub(super) fn complete(&mut self, id: u32, result: Result<(), Refusal>) {
        let Some(index) = self.unanswered.iter().position(|&(asked, _)| asked == id) else {
            return;
        };
        match (self.unanswered.remove(index).1, result) {
            (Request::Cancel, Ok(())) => self.state.is_seeker &= self.state.game.is_some(),
            (Request::Push(push::Request::Set(_)), _) => {
                self.state.is_push_refused = result.is_err()
            }
            (request, Err(refusal)) => self.refuse(&request, refusal),
            (request, Ok(())) => self.output.events.extend(request.done()),
        }
    }

    pub(super) fn asked(&self, id: u32) -> Option<&Request> {
        self.unanswered.iter().find(|&&(asked, _)| asked == id).map(|(_, request)| request)
    }
}

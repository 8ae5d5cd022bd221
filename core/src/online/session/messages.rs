//! What the server's messages do to the state.

use super::{
    Command, Connection, DeviceEvent, Output, Probe, Report, Session, SessionEvent, ShownSecret,
    connection::probe_result,
    data::{Credentials, Phase},
    topic::Topic,
};
use crate::online::{
    Lobby, MatchView, Refusal, RunView, Secret,
    account::CODE_LIFE_MS,
    wire::{ClientMessage, PROTOCOL, Request, ServerMessage},
};

impl Session {
    /// Ignores reports of requests and sockets that were given up.
    pub fn report(&mut self, report: Report, now_ms: u64) -> Output {
        let current = |id| self.phase.id() == Some(id);
        match report {
            Report::Answered { id, body, .. } if self.probe_id == Some(id) => {
                self.state.probe = Some(probe_result(&body));
                self.state.about = serde_json::from_str(&body).ok();
            }
            Report::Lost { id } if self.probe_id == Some(id) => {
                self.state.probe = Some(Probe::Unreachable);
            }
            Report::Answered { id, status, body } if current(id) => {
                self.answered(status, &body, now_ms);
            }
            Report::Opened { id } if current(id) => {
                if let Some(Credentials { token: Some(token), .. }) = &self.credentials {
                    let hello = ClientMessage::Hello { protocol: PROTOCOL, token: token.clone() };
                    self.output.commands.push(Command::Send { id, text: hello.to_json() });
                }
            }
            Report::Received { id, text } if current(id) => {
                self.postpone_timeout(now_ms);
                match serde_json::from_str(&text) {
                    Ok(message) => self.receive(message, now_ms),
                    Err(_) => self.pass_over(&text, now_ms),
                }
            }
            Report::Lost { id } if current(id) => self.fail(None, now_ms),
            _ => {}
        }
        self.take_output()
    }

    /// A later release may send kinds of message that this one has no use for. But with no welcome
    /// that it can read, every attempt would end the same way.
    fn pass_over(&mut self, text: &str, now_ms: u64) {
        let Phase::Greeting { is_puzzled, .. } = &mut self.phase else { return };
        *is_puzzled = true;
        let message: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        if message.get("welcome").is_some() {
            self.fail(Some(Refusal::UpdateRequired), now_ms);
        }
    }

    fn receive(&mut self, message: ServerMessage, now_ms: u64) {
        let is_greeting = matches!(self.phase, Phase::Greeting { .. });
        match message {
            ServerMessage::Welcome {
                now_ms: server_ms,
                player,
                lobby,
                game,
                run,
                database,
                push_key,
            } => {
                self.state.push_key = push_key;
                self.state.database = Some(database);
                self.emit(SessionEvent::Connected);
                if self.is_asking(is_device_link) {
                    // This may be another player's welcome, which follows from nothing shown.
                    (self.state.run, self.state.game) = (None, None);
                }
                self.state.player = Some(player);
                self.show_run(run);
                match game {
                    Some(game) => self.show_match(*game, server_ms, now_ms),
                    None => self.state.game = None,
                }
                // The server drops a disconnected player from the queue, so join it again.
                if let Lobby::Queued(language) = self.state.lobby
                    && self.state.is_own_search()
                    && !self.is_asking_about(Topic::Lobby)
                {
                    self.ask(Request::Queue(language));
                }
                if !self.is_asking(|request| matches!(request, Request::Queue(_))) {
                    self.show_lobby(lobby);
                }
                self.go_online(now_ms);
                self.send_again();
            }
            ServerMessage::Pong => {}
            ServerMessage::Update { now_ms: server_ms, update } => {
                self.show_update(*update, server_ms, now_ms)
            }
            ServerMessage::Joined(kind, id) => self.emit(SessionEvent::Joined(kind, id)),
            ServerMessage::Done { id } if self.asked(id).is_some_and(is_device_link) => {
                self.become_linked_player(now_ms);
            }
            ServerMessage::Done { id } => self.complete(id, Ok(())),
            ServerMessage::Refused { id: Some(id), code } => self.complete(id, Err(code)),
            ServerMessage::UnknownToken(why) => self.token_refused(why, now_ms),
            ServerMessage::Refused { id: None, code } => match code {
                // The next greeting will be told why.
                Refusal::UnknownToken if !is_greeting => self.fail(None, now_ms),
                // Of a feed to follow. The socket stays.
                Refusal::NotFound => {}
                code => self.fail(Some(code), now_ms),
            },
            ServerMessage::Player(player) => self.state.player = Some(player),
            ServerMessage::Lobby(lobby) => self.show_lobby(lobby),
            ServerMessage::Match { now_ms: server_ms, game } => {
                self.show_match(*game, server_ms, now_ms);
            }
            ServerMessage::Run(run) => self.show_run(Some(run)),
            ServerMessage::BubbleSeed { id, level, seed } => {
                if self.asked(id).is_some() {
                    self.emit(SessionEvent::BubbleSeed { level, seed });
                }
            }
            ServerMessage::Linked(linked) => self.state.linked = Some(linked),
            ServerMessage::Secret(secret) => self.show_secret(secret, now_ms),
            ServerMessage::CodeUsed => self.drop_used_code(),
            ServerMessage::VaultChanged => {
                self.emit(SessionEvent::Devices(DeviceEvent::VaultChanged))
            }
            ServerMessage::Page { id, page } => {
                if self.asked(id).is_some_and(|request| request.topic() == Topic::Sync) {
                    self.emit(SessionEvent::Devices(DeviceEvent::Page(page)));
                }
            }
        }
    }

    fn send_again(&mut self) {
        for (id, request) in self.unanswered.clone() {
            self.send(&ClientMessage::Ask { id, request });
        }
        if !self.followed.is_empty() {
            self.send(&ClientMessage::Follow(self.followed.clone()));
        }
    }

    fn show_secret(&mut self, secret: Secret, now_ms: u64) {
        let until_ms = (!secret.is_key()).then_some(now_ms + CODE_LIFE_MS);
        self.state.secrets.retain(|shown| shown.secret.is_key() != secret.is_key());
        self.state.secrets.insert(0, ShownSecret { secret, until_ms });
    }

    fn drop_used_code(&mut self) {
        if self.state.secrets.extract_if(.., |shown| !shown.secret.is_key()).count() > 0 {
            self.emit(SessionEvent::Devices(DeviceEvent::Linked));
        }
    }

    /// The token now stands for another player, whose state comes on a new socket.
    fn become_linked_player(&mut self, now_ms: u64) {
        self.close();
        self.forget_player();
        self.state.connection = Connection::Connecting;
        self.emit(SessionEvent::Devices(DeviceEvent::Linked));
        self.attempt(now_ms);
    }

    fn show_lobby(&mut self, lobby: Lobby) {
        if !self.is_asking(|request| *request == Request::Cancel) {
            self.state.lobby = lobby;
        }
    }

    fn show_match(&mut self, mut view: MatchView, server_ms: u64, now_ms: u64) {
        if self.closed_match == Some(view.id) {
            return;
        }
        if self.state.game.as_ref().is_none_or(|shown| shown.id != view.id) {
            // Sent again, a request that led to this match would seek a second one.
            let open = view.summary().is_none();
            self.unanswered.retain(|(_, request)| match request {
                Request::Play { game, .. } => *game == view.id,
                Request::Cancel => true,
                request => !(open && request.topic() == Topic::Lobby),
            });
            self.state.lobby = Lobby::Idle;
        }
        view.change_clock(server_ms, now_ms);
        self.output.events.extend(SessionEvent::in_match(self.state.game.as_ref(), &view));
        self.state.game = Some(view);
    }

    fn show_run(&mut self, run: Option<RunView>) {
        if let Some(run) = &run {
            self.output.events.extend(SessionEvent::in_run(self.state.run.as_ref(), run));
        }
        self.state.run = run;
    }
}

fn is_device_link(request: &Request) -> bool {
    matches!(request, Request::Link { .. })
}

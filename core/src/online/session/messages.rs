//! What the server's messages do to the state.

use super::{DeviceNews, Session};
use crate::online::{
    Happening, Leaderboard, Lobby, MatchView, RunView,
    wire::{ClientMessage, Request, ServerMessage},
};

impl Session {
    pub(super) fn receive(&mut self, message: ServerMessage, now_ms: u64) {
        match message {
            ServerMessage::Welcome { now_ms: server_ms, profile, lobby, game, run } => {
                self.note(Happening::Connected);
                if self.is_asking(Request::is_link) {
                    // This may be another player's welcome, which follows from nothing shown.
                    (self.state.run, self.state.game) = (None, None);
                }
                self.state.profile = Some(profile);
                self.show_run(run);
                match game {
                    Some(game) => self.show_match(*game, server_ms, now_ms),
                    None => self.state.game = None,
                }
                // A place in the queue goes with its connection, so ask for another.
                if self.state.lobby == Lobby::Queued && !self.is_asking(Request::is_for_lobby) {
                    self.ask(Request::Queue);
                }
                if !self.is_asking(|request| *request == Request::Queue) {
                    self.show_lobby(lobby);
                }
                self.come_up(now_ms);
                self.catch_up();
            }
            ServerMessage::Pong => {}
            ServerMessage::Done { id } if self.asked(id).is_some_and(Request::is_link) => {
                self.become_linked_player(now_ms);
            }
            ServerMessage::Done { id } => self.settle(id, Ok(())),
            ServerMessage::Refused { id: Some(id), code } => self.settle(id, Err(code)),
            ServerMessage::Refused { id: None, code } => self.fail(Some(code), now_ms),
            ServerMessage::Profile(profile) => self.state.profile = Some(profile),
            ServerMessage::Lobby(lobby) => self.show_lobby(lobby),
            ServerMessage::Match { now_ms: server_ms, game } => {
                self.show_match(*game, server_ms, now_ms);
            }
            ServerMessage::Run(run) => self.show_run(Some(run)),
            ServerMessage::BubbleSeed { id, level, seed } => {
                if self.asked(id).is_some() {
                    self.note(Happening::BubbleSeed { level, seed });
                }
            }
            ServerMessage::Leaderboard(leaderboard) => self.show_leaderboard(leaderboard),
            ServerMessage::Linked(linked) => self.state.linked = Some(linked),
            ServerMessage::Secret(secret) => self.show_secret(secret, now_ms),
            ServerMessage::CodeUsed => self.drop_used_code(),
            ServerMessage::VaultChanged => self.tell_of_devices(DeviceNews::VaultChanged),
            ServerMessage::Page { id, page } => {
                if self.asked(id).is_some_and(Request::is_sync) {
                    self.tell_of_devices(DeviceNews::Page(page));
                }
            }
        }
    }

    fn catch_up(&mut self) {
        for (id, request) in self.unanswered.clone() {
            self.send(&ClientMessage::Ask { id, request });
        }
        if !self.watched.is_empty() {
            self.send(&ClientMessage::Watch(self.watched.clone()));
        }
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
                request => !(open && request.is_for_lobby()),
            });
            self.state.lobby = Lobby::Idle;
        }
        view.change_clock(server_ms, now_ms);
        self.output.happenings.extend(Happening::in_match(self.state.game.as_ref(), &view));
        self.state.game = Some(view);
    }

    fn show_run(&mut self, run: Option<RunView>) {
        if let Some(run) = &run {
            self.output.happenings.extend(Happening::in_run(self.state.run.as_ref(), run));
        }
        self.state.run = run;
    }

    fn show_leaderboard(&mut self, leaderboard: Leaderboard) {
        if self.watched.contains(&leaderboard.board) {
            self.state.leaderboards.retain(|shown| shown.board != leaderboard.board);
            self.state.leaderboards.push(leaderboard);
            self.state.leaderboards.sort_by_key(|shown| shown.board);
        }
    }
}

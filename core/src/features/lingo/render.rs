//! Makes the View, and the card for Home.

use super::{
    Board, Card, Lingo, Stage, View, invitation::Invitation, lobby, messages::Context, online_run,
    slow, solo, state::Sent, versus, word,
};
use crate::{
    online::Lobby,
    rules::lingo::{Length, Run},
};

impl Lingo {
    pub(super) fn render(&self, context: &Context) -> View {
        let saved = &context.saved;
        let name = context.input.player.as_ref().map(|player| &player.name).or(saved.name.as_ref());
        let (stage, session) = (self.stage(context), context.input.session);
        let words = match &stage {
            Stage::Versus(versus) => versus.game.language,
            stage => stage.board().map_or(context.words, |board| board.language),
        };
        let top = |length| context.written_summary.top_runs(words, length);
        let is_in_lobby = matches!(stage, Stage::Lobby(_));
        let letter_panel = if matches!(stage, Stage::Word(_)) {
            !saved.hides_word_panel
        } else {
            saved.letter_panel
        };
        View {
            slow_matches: if is_in_lobby { session.together.matches.clone() } else { Vec::new() },
            players_online: session.together.crowd.filter(|_| session.is_online()),
            name: name.cloned().unwrap_or_default(),
            typed: stage
                .board()
                .map(|board| context.drafts.get(&board.id).text)
                .unwrap_or_default(),
            place: slow::place(&stage, context),
            has_paused_bot: saved.paused_bot.is_some(),
            stage,
            invited_to: lobby::inviting_server(context),
            letter_panel,
            words,
            top: Length::LISTED.map(|length| (length, top(length).to_vec())).into(),
            latest: saved.latest,
            profile: versus::profile(context),
            invitation: versus::invitation(context).as_ref().map(Invitation::link),
        }
    }

    pub(super) fn stage(&self, context: &Context) -> Stage {
        let session = context.input.session;
        let is_seeking = session.lobby != Lobby::Idle && session.is_own_search();
        let mut stage = match versus::view(context) {
            Some(versus) => Stage::Versus(Box::new(versus)),
            None if context.saved.in_match => Stage::AwaitingMatch,
            None if self.in_lobby || is_seeking || context.saved.slow.is_some() => {
                let lasting = slow::shown(context).and_then(|slow| slow.code.clone());
                Stage::Lobby(lasting.map_or(session.lobby.clone(), Lobby::Inviting))
            }
            None => (word::view(context).map(|word| Stage::Word(Box::new(word))))
                .or_else(|| self.online_run_stage(context))
                .or_else(|| solo::view(context).map(Stage::Solo))
                .unwrap_or(Stage::Welcome),
        };
        let board = match &mut stage {
            Stage::Solo(solo) => Some(&mut solo.board),
            Stage::Versus(versus) => versus.board.as_mut(),
            _ => None,
        };
        let is_on_its_way = session.waiting || context.is_writing;
        if let (Some(board), Some(sent), true) = (board, &self.sent, is_on_its_way) {
            sent.show_on(board);
        }
        stage
    }
}

impl Sent {
    fn show_on(&self, board: &mut Board) {
        if board.is_open && board.id == self.board && board.rows.len() == self.row {
            board.add_waiting(self.word.clone());
        }
    }
}

pub(super) fn card(context: &Context) -> Card {
    let best =
        |length| context.summary.top_runs(context.words, length).first().map(|run| run.score);
    let local = context.saved.run.as_ref().filter(|run| !run.is_over()).map(Run::score);
    Card {
        rating: versus::profile(context).map(|profile| profile.rating),
        best_score: Length::LISTED.into_iter().filter_map(best).max(),
        open_score: local.or(online_run::open(context).map(|run| run.score)),
        in_match: versus::is_in_match(context),
    }
}

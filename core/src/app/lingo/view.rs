//! What the Lingo screen shows.

use serde::{Deserialize, Serialize};

use super::{Board, Context, Row, Sent, Solo, Table, Versus, solo, versus};
use crate::{
    app::online::profile,
    dice::Seed,
    lingo::{Length, ROWS, Run, TopRun},
    online::{Lobby, ServerAddress},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The server's name for the player, or else this device's.
    pub name: String,
    pub stage: Stage,
    /// A link invites the player to this server, which they have yet to agree to.
    pub invited_to: Option<ServerAddress>,
    pub letter_panel: bool,
    /// The local top 25 of each length.
    pub top: Vec<(Length, Vec<TopRun>)>,
    /// The id of the last run, to pick it out there.
    pub latest: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No game is on the table.
    Welcome,
    /// The run is on the server, which has not sent it yet.
    AwaitingRun,
    Solo(Solo),
    Lobby(Lobby),
    Versus(Box<Versus>),
}

impl Stage {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Welcome | Self::AwaitingRun | Self::Lobby(_) => None,
            Self::Solo(solo) => Some(&solo.board),
            Self::Versus(versus) => versus.board.as_ref(),
        }
    }
}

/// Lingo, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub rating: Option<i32>,
    pub best_score: Option<u32>,
    /// The score of a run that waits to be continued.
    pub open_score: Option<u32>,
    /// An opponent is waiting, and the clock runs.
    pub in_match: bool,
}

impl Table {
    pub fn view(&self, context: &Context) -> View {
        let saved = &context.ledger.live.lingo;
        let top = &context.ledger.settled().summary.lingo;
        let name = profile(context).map(|profile| &profile.name).or(saved.name.as_ref());
        View {
            name: name.cloned().unwrap_or_default(),
            stage: self.stage(context),
            invited_to: self.inviting_server(context).cloned(),
            letter_panel: saved.letter_panel,
            top: Length::ALL.map(|length| (length, top.of(length).to_vec())).into(),
            latest: saved.latest,
        }
    }

    pub(super) fn stage(&self, context: &Context) -> Stage {
        let lobby = &context.online.state().lobby;
        let mut stage = match versus::view(context) {
            Some(versus) => Stage::Versus(Box::new(versus)),
            None if self.in_lobby || *lobby != Lobby::Idle => Stage::Lobby(lobby.clone()),
            None => (self.served.stage(context))
                .or_else(|| solo::view(context).map(Stage::Solo))
                .unwrap_or(Stage::Welcome),
        };
        let board = match &mut stage {
            Stage::Solo(solo) => Some(&mut solo.board),
            Stage::Versus(versus) => versus.board.as_mut(),
            _ => None,
        };
        let is_on_its_way = context.online.state().waiting || context.ledger.is_writing();
        if let (Some(board), Some(sent), true) = (board, &self.sent, is_on_its_way) {
            sent.show_on(board);
        }
        stage
    }
}

impl Sent {
    fn show_on(&self, board: &mut Board) {
        if board.is_open && board.id == self.board && board.rows.len() == self.row {
            board.rows.push(Row::Waiting(self.word.clone()));
            board.is_open = board.rows.len() < ROWS;
            board.takes_guess = false;
        }
    }
}

pub(in crate::app) fn glance(context: &Context) -> Glance {
    let live = &context.ledger.live;
    let best = |length| live.summary.lingo.of(length).first().map(|run| run.score);
    let local = live.lingo.run.as_ref().filter(|run| !run.is_over()).map(Run::score);
    let served = context.online.state().run.as_ref().filter(|_| live.lingo.is_served);
    Glance {
        rating: profile(context).map(|profile| profile.rating),
        best_score: Length::ALL.into_iter().filter_map(best).max(),
        open_score: local.or(served.map(|run| run.score)),
        in_match: versus::is_playing(context),
    }
}

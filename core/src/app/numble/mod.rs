//! Playing Numble: typing and guessing.

mod calendar;
mod challenge;
mod shelf;
mod view;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use calendar::{Day, Month, Standing};
pub use challenge::Rival;
use shelf::{Shown, begun, finished, game, open_game, shown, today};
pub(super) use view::glance;
pub use view::{Board, Ending, Glance, Offer, Tile, View};

use super::{Context, DOUBLE_ENTER_MS, Effect, work::Task};
use crate::{
    marks::Clue,
    numble::{
        Analysis, BadCode, Begun, Boards, Code, Game, Insights, Kind, Mode, Outcome, PuzzleNumber,
        Refusal, Tip, share_text,
    },
    save::Play,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Type(char),
    Backspace,
    Enter,
    Share,
    /// Take up the puzzle that the View offers.
    TakeOffer,
    HelpSeen,
    /// Turn to a mode's open board. Practice deals one if there is none.
    Play(Mode),
    /// Ask for the archive's month that has this date, or else today.
    Browse(Option<NaiveDate>),
    OpenPuzzle(PuzzleNumber),
    Hint,
    /// Ask for the analysis of the finished game on the table.
    Coach,
    /// Ask for the advanced statistics of the mode on the table.
    Insights,
    /// A code or a link.
    OpenChallenge(String),
    /// Ask for the code of an equation, as the player typed it.
    MakePuzzle(String),
    /// Ask for the code of the finished game on the table.
    PassOn,
    CopyCode,
    CopyLink,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Typed(char),
    Erased(char),
    /// `=` was typed in the wrong place. `tile` counts from 1.
    EqualsBelongs {
        tile: usize,
    },
    Refused(Refusal),
    /// A guess is saved, and its marks are in the View.
    Marked {
        row: usize,
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
    },
    Hinted(Tip),
    /// The board that was asked for is on the table.
    Opened,
    Month(Month),
    Insights(Box<Insights>),
    CodeMade(String),
    BadCode(BadCode),
    BadPuzzle(Refusal),
    /// `board` is the [`Board::serial`] that it is about.
    Analysed {
        board: u32,
        analysis: Analysis,
    },
}

impl From<Cue> for super::Cue {
    fn from(cue: Cue) -> Self {
        Self::Numble(cue)
    }
}

/// The symbol of an equation that a key stands for, on any keyboard.
pub fn symbol_for_key(key: char) -> Option<char> {
    match key {
        '0'..='9' | '+' | '-' | '*' | '/' | '=' => Some(key),
        'x' | 'X' | '×' => Some('*'),
        '÷' | ':' => Some('/'),
        '−' => Some('-'),
        _ => None,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    shown: Shown,
    /// Every board that is begun and unfinished, and the last of each mode that was finished.
    pub(super) boards: Boards,
    help_seen: bool,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The active row, without its `=`.
    typed: String,
    guessed_at_ms: Option<u64>,
    boards_shown: u32,
    code_made: Option<Code>,
}

impl Table {
    pub fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Type(key) => self.type_key(key, context),
            Event::Backspace => {
                if let Some(symbol) = self.typed.pop() {
                    context.cue(Cue::Erased(symbol));
                }
            }
            Event::Enter => self.enter(context),
            Event::Share => share(context),
            Event::TakeOffer => {
                if let Some(offer) = view::offer(context) {
                    self.show(Shown::daily(Some(offer.puzzle)), context);
                }
            }
            Event::HelpSeen => context.ledger.live.numble.help_seen = true,
            Event::Play(mode) => self.play(mode, context),
            Event::Browse(date) => {
                if let Some(month) = calendar::month(date, context) {
                    context.cue(Cue::Month(month));
                }
            }
            Event::OpenPuzzle(number) => self.open_puzzle(number, context),
            Event::Hint => hint(context),
            Event::OpenChallenge(text) => self.open_challenge(&text, context),
            Event::MakePuzzle(typed) => self.make_puzzle(&typed, context),
            Event::Insights => {
                let (history, today) = (context.ledger.history().clone(), context.now.date);
                let mode = shown(context).map_or(Mode::Daily, |kind| view::mode(kind, context));
                context.effects.push(Task::Insights { history, mode, today }.into());
            }
            Event::PassOn => self.pass_on(context),
            Event::CopyCode => self.copy_code(context),
            Event::CopyLink => self.copy_link(context),
            Event::Coach => {
                if let Some(game) = finished_game(context) {
                    context.effects.push(Task::Coach { board: self.boards_shown, game }.into());
                }
            }
        }
    }

    fn type_key(&mut self, key: char, context: &mut Context) {
        let (Some(symbol), Some(Begun { game, .. })) = (symbol_for_key(key), open_game(context))
        else {
            return;
        };
        let shape = game.shape();
        if symbol == '=' {
            if self.typed.len() != shape.equals_at {
                context.cue(Cue::EqualsBelongs { tile: shape.equals_at + 1 });
            }
        } else if self.typed.len() < shape.tiles - 1 {
            self.typed.push(symbol);
            context.cue(Cue::Typed(symbol));
        }
    }

    fn enter(&mut self, context: &mut Context) {
        let Some(Begun { kind, mut game }) = open_game(context) else { return };
        let now_ms = context.now.steady_ms;
        if self.typed.is_empty()
            && self.guessed_at_ms.is_some_and(|at| now_ms < at + DOUBLE_ENTER_MS)
        {
            return;
        }
        if let Err(refusal) = self.guess(&mut game, context.ledger.live.settings.hard_mode) {
            return context.cue(Cue::Refused(refusal));
        }
        self.typed.clear();
        self.guessed_at_ms = Some(now_ms);
        keep(kind, game, context);
    }

    fn guess(&self, game: &mut Game, hard_mode: bool) -> Result<(), Refusal> {
        let shape = game.shape();
        if self.typed.len() < shape.tiles - 1 {
            return Err(Refusal::Format);
        }
        let (sum, result) = self.typed.split_at(shape.equals_at);
        game.guess(format!("{sum}={result}").parse()?, hard_mode)
    }
}

/// Stores a board that has just had a guess.
fn keep(kind: Kind, game: Game, context: &mut Context) {
    let (mut rows, outcome) = (game.rows(), game.outcome());
    let clues = rows.pop().unwrap_or_default();
    context.ledger.cue_when_settled(Cue::Marked { row: rows.len(), clues, outcome }.into());
    if outcome.is_some() {
        context.finish(Play::Numble { kind: counts_as(kind, context), game: game.clone() });
        let boards = &mut context.ledger.live.numble.boards;
        boards.retain(|board| board.kind.mode() != kind.mode() || board.game.outcome().is_none());
    }
    context.ledger.live.numble.boards.put(Begun { kind, game });
}

/// What a board would count as if it were finished now.
fn counts_as(kind: Kind, context: &Context) -> Kind {
    match (kind, today(context)) {
        (Kind::Daily(number), Some(today)) if !number.is_daily_on(today) => Kind::Archive(number),
        _ => kind,
    }
}

fn finished_game(context: &Context) -> Option<Game> {
    begun(shown(context)?, context).filter(|game| game.outcome().is_some()).cloned()
}

fn hint(context: &mut Context) {
    if let Some(mut board) = open_game(context)
        && let Kind::Practice { .. } = board.kind
        && let Some(tip) = board.game.take_hint()
    {
        context.ledger.live.numble.boards.put(board);
        context.cue(Cue::Hinted(tip));
    }
}

fn share(context: &mut Context) {
    let Some(kind) = shown(context) else { return };
    let language = context.language();
    let name = match kind {
        Kind::Daily(number) | Kind::Archive(number) => number.get().to_string(),
        Kind::Practice { .. } => language.text("share-practice").into(),
        Kind::Challenge(_) => language.text("share-challenge").into(),
    };
    let colour_blind = context.ledger.live.settings.colour_blind;
    if let Some(text) = game(kind, context).and_then(|game| share_text(&name, &game, colour_blind))
    {
        context.share(text);
    }
}

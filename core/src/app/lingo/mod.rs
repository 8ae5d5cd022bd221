//! Playing Lingo. The row being typed stays in the UI, since a text input owns it.

mod board;
mod invitation;
mod served;
mod solo;
mod versus;
mod view;

use std::collections::BTreeMap;

pub use board::{Board, Row};
pub(super) use invitation::Invitation;
use serde::{Deserialize, Serialize};
pub use solo::{Ending, Solo};
pub use versus::Versus;
pub(super) use view::glance;
pub use view::{Glance, Stage, View};

use super::{Context, DOUBLE_ENTER_MS, Effect, Link, Place};
use crate::{
    dice::Seed,
    lingo::{Deck, Length, Outcome, Run, Spelling, Word, generate_name},
    marks::Clue,
    online::{BotMatch, Happening, Intent, Move, Refusal},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A solo run, on the server if that is there. An open run ends, and counts as it stands.
    Start(Length),
    /// The text of the active row, as it was typed.
    Guess(String),
    NextWord,
    Share,
    /// Opens a word's entry in Tēzaurs.
    LookUp(Word),
    ShowLetterPanel(bool),
    /// Goes to the page where matches are found, or back to solo play.
    ShowLobby(bool),
    Seek(Seek),
    /// Leaves the queue, or withdraws the code.
    Cancel,
    CopyCode,
    /// The code as a link, which names the server too.
    CopyLink,
    /// Whether to use the server that a link named.
    AnswerInvitation(bool),
    Play(Move),
}

/// Whom to play against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seek {
    Ranked,
    /// Gets a code to give to a friend.
    Invite,
    /// A friend's code or link, as it was typed.
    Join(String),
    Bot,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A row that costs nothing. `by_one` suggests that the hint was taken for a typed letter.
    TooShort {
        by_one: bool,
    },
    /// A guess in a solo run is saved, and its marks are in the View.
    Marked {
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
        is_last: bool,
    },
    Refused(Refusal),
    InMatch(Happening),
    /// A match was declined, or a player was not ready in time.
    NotStarted,
}

impl From<Cue> for super::Cue {
    fn from(cue: Cue) -> Self {
        Self::Lingo(cue)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// Given when Lingo is first opened.
    name: Option<String>,
    decks: BTreeMap<Length, Deck>,
    /// The open local run, or the last one until the player leaves it.
    run: Option<Run>,
    /// The open run is the server's.
    is_served: bool,
    /// Tells one word's board from the next.
    words_dealt: u32,
    /// The result of the last run.
    latest: Option<Seed>,
    bot: Option<BotMatch>,
    letter_panel: bool,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    guessed_at_ms: Option<u64>,
    sent: Option<Sent>,
    served: served::Shown,
    in_lobby: bool,
    invitation: Option<Invitation>,
}

/// A guess on its way to whoever keeps the answer, and the row that it is for.
#[derive(Debug)]
struct Sent {
    word: Word,
    board: String,
    row: usize,
}

impl Table {
    pub fn open(&mut self, context: &mut Context) {
        *self = Self::default();
        let saved = &mut context.ledger.live.lingo;
        saved.name.get_or_insert_with(|| generate_name(context.dice.seed()));
        saved.run.take_if(|run| run.is_over());
        saved.bot.iter_mut().for_each(|game| game.resume(context.now.steady_ms));
    }

    /// Nobody is matched while they play another game.
    pub fn close(&mut self, context: &mut Context) {
        self.invitation = None;
        versus::leave_lobby(context);
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        let now_ms = context.now.steady_ms;
        match event {
            Event::Start(length) => self.start(length, context),
            Event::Guess(text) => self.guess(&text, context),
            Event::NextWord => {
                if self.guessed_at_ms.is_none_or(|at_ms| now_ms >= at_ms + DOUBLE_ENTER_MS) {
                    self.next_word(context);
                }
            }
            Event::Share => {
                if let Stage::Solo(solo) = self.stage(context)
                    && let Some(text) = solo.share_text(context.ledger.live.settings.colour_blind)
                {
                    context.share(text);
                }
            }
            Event::LookUp(word) => context.effects.push(Effect::Browse(word.dictionary_url())),
            Event::ShowLetterPanel(shown) => context.ledger.live.lingo.letter_panel = shown,
            Event::ShowLobby(shown) => {
                if versus::clear_table(context) {
                    (self.in_lobby, self.invitation) = (shown, None);
                }
            }
            Event::Seek(Seek::Join(text)) => match Link::parse(&text) {
                Some(Link::Match(invitation)) => self.invite(invitation, context),
                _ => versus::seek(Seek::Join(text), context),
            },
            Event::Seek(seek) => versus::seek(seek, context),
            Event::Cancel => versus::leave_lobby(context),
            Event::CopyCode => versus::copy(|invitation| invitation.code.to_string(), context),
            Event::CopyLink => versus::copy(|invitation| Link::Match(invitation).on(None), context),
            Event::AnswerInvitation(accepted) => self.answer_invitation(accepted, context),
            Event::Play(action) => {
                self.in_lobby = true;
                versus::play(action, context);
            }
        }
    }

    /// Takes what the server did, whether or not Lingo is on screen.
    pub fn follow(&mut self, happening: &Happening, context: &mut Context) {
        match happening {
            Happening::Refused(refusal) => {
                self.sent = None;
                context.cue(Cue::Refused(*refusal));
            }
            Happening::RunGuessed(outcome) => self.served.marked(*outcome, context),
            _ => self.in_lobby |= versus::follow(happening, context),
        }
    }

    /// The bot and its clocks wait while Lingo is not on screen.
    pub fn tick(&mut self, context: &mut Context) {
        if context.ledger.live.place == Place::Lingo {
            versus::tick_bot(context);
        }
    }

    pub fn next_tick_ms(&self, context: &Context) -> Option<u64> {
        let live = &context.ledger.live;
        live.lingo.bot.as_ref().filter(|_| live.place == Place::Lingo)?.next_tick_ms()
    }

    fn start(&mut self, length: Length, context: &mut Context) {
        if !versus::clear_table(context) {
            return;
        }
        (self.in_lobby, self.invitation) = (false, None);
        solo::give_up(context);
        self.served.give_up(context);
        match context.online.is_connected() {
            true => self.served.start(length, context),
            false => solo::start(length, context),
        }
    }

    fn next_word(&mut self, context: &mut Context) {
        match self.stage(context) {
            Stage::Solo(solo) if !solo.is_served => solo::next_word(context),
            Stage::Solo(solo) if solo.ending.is_some() && solo.hearts > 0 => {
                context.intend(Intent::NextWord);
            }
            _ => {}
        }
    }

    fn guess(&mut self, text: &str, context: &mut Context) {
        let (stage, letters) = (self.stage(context), Spelling::of(text).letters);
        let Some(board) = stage.board().filter(|board| board.is_open && !letters.is_empty()) else {
            return;
        };
        let (typed, wanted) = (letters.chars().count(), board.length.letters());
        if matches!(&stage, Stage::Versus(versus) if !versus.game.is_your_turn()) {
            context.cue(Cue::Refused(Refusal::OutOfTurn));
        } else if typed < wanted {
            context.cue(Cue::TooShort { by_one: typed + 1 == wanted });
        } else if let (true, Ok(word)) = (board.takes_guess, letters.parse::<Word>()) {
            self.guessed_at_ms = Some(context.now.steady_ms);
            self.sent =
                Some(Sent { word: word.clone(), board: board.id.clone(), row: board.rows.len() });
            match &stage {
                Stage::Solo(solo) if solo.is_served => context.intend(Intent::GuessInRun(word)),
                Stage::Solo(_) => solo::guess(word, context),
                _ => versus::play(Move::Guess(word), context),
            }
        }
    }
}

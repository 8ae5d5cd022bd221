//! One player's account of what the server has said, against which each new message is checked.

use mikla_core::{
    lingo::{Length, Word},
    online::{Ending, MatchId, MatchView, Profile, State, Verdict},
};

/// No two turns of a match have the same guess, and none is a word. So a row tells whether it holds
/// the guess that was made for it.
pub fn guess_for(game: MatchId, turn: u32, length: Length) -> Word {
    letters(game, turn, length).collect::<String>().parse().expect("letters")
}

fn letters(game: MatchId, turn: u32, length: Length) -> impl Iterator<Item = char> {
    let number = game.0 as usize * 32 + turn as usize;
    (0..length.letters()).map(move |place| ['q', 'w', 'x', 'y'][number >> (2 * place) & 3])
}

pub struct Audit {
    /// By the ends of matches that the player has been shown.
    record: Profile,
    game: Option<Told>,
}

struct Told {
    id: MatchId,
    turn: u32,
    is_over: bool,
}

pub enum Event {
    Seated(MatchId),
    Ended,
    Fault(String),
}

impl Audit {
    pub fn new() -> Self {
        Self { record: Profile::newcomer(String::new()), game: None }
    }

    /// The server has said that the guess for this turn is on disk.
    pub fn acknowledge(&mut self, turn: u32) {
        if let Some(told) = &mut self.game {
            told.turn = told.turn.max(turn + 1);
        }
    }

    pub fn check(&mut self, state: &State, is_welcome: bool, mut note: impl FnMut(Event)) {
        let shown = state.game.as_ref();
        if let Some(told) = self.game.take_if(|told| shown.is_none_or(|game| game.id != told.id))
            && !told.is_over
        {
            note(Event::Fault(format!("{:?} was open, and another or none is shown", told.id)));
        }
        if let Some(game) = shown {
            self.check_match(game, &mut note);
        }
        if let Some(profile) = state.profile.as_ref().filter(|_| is_welcome) {
            self.check_record(profile, &mut note);
        }
    }

    fn check_match(&mut self, game: &MatchView, note: &mut impl FnMut(Event)) {
        let (id, turn, is_over) = (game.id, game.turn, game.summary().is_some());
        let Some(told) = self.game.replace(Told { id, turn, is_over }) else {
            note(Event::Seated(id));
            self.check_record(&game.you.profile, note);
            self.game = Some(Told { id, turn: 0, is_over: false });
            return self.check_match(game, note);
        };
        let mut fault = |what: String| note(Event::Fault(format!("{id:?}: {what}")));
        if turn < told.turn || (told.is_over && !is_over) {
            fault(format!("a move was lost: turn {turn} follows turn {}", told.turn));
        }
        if let Some(round) = game.round.as_ref().filter(|_| turn != told.turn) {
            for (turn, row) in (turn - round.rows.len() as u32..).zip(&round.rows) {
                if row.clues.is_empty() {
                    fault(format!("the clock took turn {turn}"));
                } else if !row.clues.iter().map(|clue| clue.symbol).eq(letters(
                    id,
                    turn,
                    round.length,
                )) {
                    fault(format!("turn {turn} holds the guess of another"));
                }
            }
        }
        if let Some(summary) = game.summary().filter(|_| !told.is_over) {
            if matches!(summary.ending, Ending::Abandoned | Ending::NotStarted) {
                fault(format!("it ended as {:?}", summary.ending));
            }
            self.record.rating += summary.rating_change.unwrap_or(0);
            self.record.wins += u32::from(summary.verdict == Verdict::Won);
            self.record.losses += u32::from(summary.verdict == Verdict::Lost);
            note(Event::Ended);
        }
    }

    fn check_record(&mut self, shown: &Profile, note: &mut impl FnMut(Event)) {
        let numbers = |profile: &Profile| (profile.rating, profile.wins, profile.losses);
        let (due, given) = (numbers(&self.record), numbers(shown));
        if due != given {
            note(Event::Fault(format!("a record is {given:?}, and its matches make {due:?}")));
            self.record = shown.clone();
        }
    }
}

//! Checks each message to one player against the earlier ones.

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
    (0..length.letters()).map(move |index| ['q', 'w', 'x', 'y'][number >> (2 * index) & 3])
}

pub struct Audit {
    /// By the ends of matches that the player has been shown.
    record: Profile,
    game: Option<LastSeen>,
}

struct LastSeen {
    id: MatchId,
    turn: u32,
    is_over: bool,
}

pub enum Event {
    Joined(MatchId),
    Ended,
    Fault(String),
}

impl Audit {
    pub fn new() -> Self {
        Self { record: Profile::newcomer(String::new()), game: None }
    }

    /// The server has said that the guess for this turn is on disk.
    pub fn acknowledge(&mut self, turn: u32) {
        if let Some(last) = &mut self.game {
            last.turn = last.turn.max(turn + 1);
        }
    }

    pub fn check(&mut self, state: &State, is_welcome: bool, mut record_event: impl FnMut(Event)) {
        let shown = state.game.as_ref();
        if let Some(last) = self.game.take_if(|last| shown.is_none_or(|game| game.id != last.id))
            && !last.is_over
        {
            record_event(Event::Fault(format!(
                "{:?} was open, and another or none is shown",
                last.id
            )));
        }
        if let Some(game) = shown {
            self.check_match(game, &mut record_event);
        }
        if let Some(player) = state.player.as_ref().filter(|_| is_welcome) {
            self.check_record(&player.profile(super::shared::WORDS), &mut record_event);
        }
    }

    fn check_match(&mut self, game: &MatchView, record_event: &mut impl FnMut(Event)) {
        let (id, turn, is_over) = (game.id, game.turn, game.summary().is_some());
        let Some(last) = self.game.replace(LastSeen { id, turn, is_over }) else {
            record_event(Event::Joined(id));
            self.check_record(&game.you.profile, record_event);
            self.game = Some(LastSeen { id, turn: 0, is_over: false });
            return self.check_match(game, record_event);
        };
        let mut fault = |what: String| record_event(Event::Fault(format!("{id:?}: {what}")));
        if turn < last.turn || (last.is_over && !is_over) {
            fault(format!("a move was lost: turn {turn} follows turn {}", last.turn));
        }
        if let Some(round) = game.round.as_ref().filter(|_| turn != last.turn) {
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
        if let Some(summary) = game.summary().filter(|_| !last.is_over) {
            if matches!(summary.ending, Ending::Abandoned | Ending::NotStarted) {
                fault(format!("it ended as {:?}", summary.ending));
            }
            self.record.rating += summary.rating_change.unwrap_or(0);
            self.record.wins += u32::from(summary.verdict == Verdict::Won);
            self.record.losses += u32::from(summary.verdict == Verdict::Lost);
            record_event(Event::Ended);
        }
    }

    fn check_record(&mut self, shown: &Profile, record_event: &mut impl FnMut(Event)) {
        let numbers = |profile: &Profile| (profile.rating, profile.wins, profile.losses);
        let (due, given) = (numbers(&self.record), numbers(shown));
        if due != given {
            record_event(Event::Fault(format!(
                "a record is {given:?}, and its matches make {due:?}"
            )));
            self.record = shown.clone();
        }
    }
}

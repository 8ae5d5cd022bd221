//! An unrated match against the bot, played on the device.

use super::bot;
use crate::{
    online::{
        MatchId, MatchKind, MatchView, Move, Profile, Refusal, SessionEvent,
        referee::{Match, Seat},
    },
    rules::{
        Rng, Seed,
        lingo::{Lexicon, WordLists, generate_name_in},
    },
    save::games::lingo::BotMatch,
};

const PLAYER: Seat = Seat::First;
const BOT: Seat = Seat::Second;

impl BotMatch {
    /// Opens on the pre-match screen, with the bot ready.
    pub fn new(player: Profile, seed: Seed, lexicon: &Lexicon, now_ms: u64) -> Self {
        let bot = Profile::newcomer(generate_name_in(seed, &lexicon.language().to_string()));
        let mut game = Match::new(MatchKind::Bot, [player, bot], seed, lexicon, now_ms);
        game.play(BOT, 0, Move::Ready, now_ms).expect("a new match waits for its players");
        Self { id: MatchId(0), game, seed, bot_moves_at_ms: None }
    }

    /// The bot accepts every rematch. To leave, drop the match.
    pub fn play(
        &mut self,
        action: Move,
        lists: WordLists,
        now_ms: u64,
    ) -> Result<Vec<SessionEvent>, Refusal> {
        let before = self.view();
        if action == Move::Rematch && self.game.is_over() {
            let lexicon = lists(self.game.language());
            let next = Self::new(before.you.profile.clone(), self.rng().seed(), lexicon, now_ms);
            *self = Self { id: MatchId(self.id.0 + 1), ..next };
        } else {
            // On a copy, so that a row lost to the clock is left for `tick` to report.
            let mut game = self.game.clone();
            game.play(PLAYER, before.turn, action, now_ms)?;
            self.game = game;
        }
        Ok(self.changed_from(&before, now_ms))
    }

    pub fn tick(&mut self, lists: WordLists, now_ms: u64) -> Vec<SessionEvent> {
        let before = self.view();
        if let Some(at_ms) = self.bot_moves_at_ms.take_if(|at_ms| *at_ms <= now_ms)
            && let Some(round) = self.game.view(self.id, BOT).round
            && let Some(word) = bot::guess(&round, lists(self.game.language()), &mut self.rng())
        {
            // Like a player's, a refused guess leaves the row to the clock.
            self.game.play(BOT, before.turn, Move::Guess(word), at_ms).ok();
        }
        self.game.tick(now_ms);
        self.changed_from(&before, now_ms)
    }

    /// Starts the clocks afresh: after loading, or when the player comes back to the match.
    pub fn resume(&mut self, now_ms: u64) {
        self.game.resume([true; 2], now_ms);
        self.plan(now_ms);
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        self.bot_moves_at_ms.or(self.game.due_ms())
    }

    pub fn view(&self) -> MatchView {
        self.game.view(self.id, PLAYER)
    }

    fn changed_from(&mut self, before: &MatchView, now_ms: u64) -> Vec<SessionEvent> {
        let after = self.view();
        if after != *before {
            self.plan(now_ms);
        }
        SessionEvent::in_match(Some(before), &after)
    }

    fn plan(&mut self, now_ms: u64) {
        let its_turn = self.game.view(self.id, BOT).is_your_turn();
        self.bot_moves_at_ms = its_turn.then(|| now_ms + bot::thinking_ms(&mut self.rng()));
    }

    fn rng(&self) -> Rng {
        Rng::new(&format!("lingo bot {}", self.game.turn()), self.seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        online::{RoundView, Side, Verdict},
        rules::lingo::{Word, WordLanguage},
    };

    /// Plays 100 matches, reloading each at every turn, and counts the player's wins and losses.
    fn record(lexicon: &Lexicon, player: impl Fn(&RoundView) -> Word) -> (usize, usize) {
        let verdicts = (0..100).map(|seed| {
            let mut now_ms = 0;
            let mut game = BotMatch::new(Profile::newcomer("Anna".into()), Seed(seed), lexicon, 0);
            game.play(Move::Ready, Lexicon::of, 0).unwrap();
            loop {
                let view = game.view();
                if let Some(summary) = view.summary() {
                    assert_eq!(summary.rating_change, None);
                    return summary.verdict;
                } else if view.is_your_turn() {
                    game.play(Move::Guess(player(&view.round.unwrap())), Lexicon::of, now_ms)
                        .unwrap();
                    game = serde_json::from_value(serde_json::to_value(game).unwrap()).unwrap();
                    now_ms = 0;
                    game.resume(now_ms);
                } else {
                    now_ms = game.next_tick_ms().unwrap();
                    let events = game.tick(Lexicon::of, now_ms);
                    assert!(!events.contains(&SessionEvent::TimedOut(Side::Opponent)));
                }
            }
        });
        let verdicts: Vec<_> = verdicts.collect();
        let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
        (count(Verdict::Won), count(Verdict::Lost))
    }

    #[test]
    fn the_bot_loses_to_a_careful_player_and_beats_a_careless_one() {
        let lexicon = Lexicon::of(WordLanguage::LATVIAN);
        let (wins, losses) = record(lexicon, |round| {
            bot::unplayed(round, lexicon).find(|word| bot::fits(round, word)).unwrap().clone()
        });
        assert!(wins >= 75 && losses >= 1, "{wins} to {losses}");
        let (wins, losses) = record(lexicon, |round| lexicon.words(round.length)[0].clone());
        assert!(losses >= 75, "{wins} to {losses}");
    }

    #[test]
    fn a_rematch_is_a_new_match_with_new_words() {
        let lexicon = Lexicon::of(WordLanguage::LATVIAN);
        let mut game = BotMatch::new(Profile::newcomer("Anna".into()), Seed(1), lexicon, 0);
        let words = game.game.secrets();
        assert_eq!(game.play(Move::Rematch, Lexicon::of, 0), Err(Refusal::AlreadyPlaying));
        game.play(Move::Resign, Lexicon::of, 0).unwrap();
        assert_eq!(game.play(Move::Rematch, Lexicon::of, 0), Ok(vec![SessionEvent::Matched]));
        assert_ne!(game.game.secrets(), words);
    }
}

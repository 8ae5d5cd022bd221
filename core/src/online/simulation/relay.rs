//! The least server that can hold one [`Match`]. It checks every byte that it sends.

use std::collections::BTreeMap;

use crate::{
    online::{
        DatabaseId, Lobby, MatchId, MatchKind, Move, Player, Profile, Refusal, Side, Summary,
        referee::{Match, Seat},
        wire::{ClientMessage, Request, ServerMessage},
    },
    rules::{
        Seed,
        lingo::{Lexicon, Word},
    },
};

const ID: MatchId = MatchId(1);
/// The server's clock has nothing to do with the clients'.
const EPOCH_MS: u64 = 1_800_000_000_000;

pub struct Relay<'a> {
    lexicon: &'a Lexicon,
    seed: Seed,
    profiles: [Profile; 2],
    running: bool,
    sockets: [Option<u32>; 2],
    queued: [bool; 2],
    game: Option<Match>,
    /// Every guess that was answered with `Done`, by its player and its request's id.
    accepted: BTreeMap<(usize, u32), (u32, Word)>,
    sent: Vec<(Seat, u32, String)>,
}

impl<'a> Relay<'a> {
    pub fn new(ratings: [i32; 2], seed: Seed, lexicon: &'a Lexicon) -> Self {
        Self {
            lexicon,
            seed,
            profiles: ratings.map(|rating| Profile { rating, ..Profile::newcomer("A".into()) }),
            running: true,
            sockets: [None; 2],
            queued: [false; 2],
            game: None,
            accepted: BTreeMap::new(),
            sent: Vec::new(),
        }
    }

    pub fn receive(&mut self, seat: Seat, socket: u32, text: &str, now_ms: u64) {
        let now_ms = EPOCH_MS + now_ms;
        match ClientMessage::parse(text).unwrap() {
            _ if !self.running => {}
            ClientMessage::Hello { .. } => {
                self.sockets[seat as usize] = None;
                self.change(now_ms, |game| game.set_present(seat, true, now_ms));
                self.sockets[seat as usize] = Some(socket);
                let player = Player::named("A".into());
                let game = self.game.as_ref().map(|game| game.view(ID, seat).into());
                let lobby = Lobby::Idle;
                let (run, database) = (None, DatabaseId("first".into()));
                self.send(
                    seat,
                    ServerMessage::Welcome {
                        now_ms,
                        player,
                        lobby,
                        game,
                        run,
                        database,
                        push_key: None,
                    },
                );
            }
            _ if self.sockets[seat as usize] != Some(socket) => {}
            ClientMessage::Ask { id, request } => match self.answer(seat, id, request, now_ms) {
                Ok(()) => self.send(seat, ServerMessage::Done { id }),
                Err(code) => self.send(seat, ServerMessage::Refused { id: Some(id), code }),
            },
            _ => self.send(seat, ServerMessage::Pong),
        }
    }

    fn answer(
        &mut self,
        seat: Seat,
        id: u32,
        request: Request,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        if let Request::Play { turn, action, .. } = request {
            let result = self.change(now_ms, |game| game.play(seat, turn, action.clone(), now_ms));
            let key = (seat as usize, id);
            assert!(result == Some(Ok(())) || !self.accepted.contains_key(&key));
            if let (Some(Ok(())), Move::Guess(word)) = (result, action) {
                self.accepted.insert(key, (turn, word));
            }
            return result.unwrap();
        }
        if self.game.is_some() {
            return Err(Refusal::AlreadyPlaying);
        }
        self.queued[seat as usize] = true;
        self.send(seat, ServerMessage::Lobby(Lobby::Queued(self.lexicon.language())));
        if self.queued == [true; 2] {
            let (kind, profiles) = (MatchKind::Ranked, self.profiles.clone());
            self.game = Some(Match::new(kind, profiles, self.seed, self.lexicon, now_ms));
            self.show(now_ms);
        }
        Ok(())
    }

    pub fn close(&mut self, seat: Seat, socket: u32, now_ms: u64) {
        let now_ms = EPOCH_MS + now_ms;
        if self.sockets[seat as usize].take_if(|open| *open == socket).is_some() {
            self.queued[seat as usize] = false;
            self.change(now_ms, |game| game.set_present(seat, false, now_ms));
        }
    }

    pub fn due_ms(&self) -> Option<u64> {
        Some(self.game.as_ref().filter(|_| self.running)?.due_ms()? - EPOCH_MS)
    }

    pub fn tick(&mut self, now_ms: u64) {
        if self.due_ms().is_some_and(|due_ms| due_ms <= now_ms) {
            self.change(EPOCH_MS + now_ms, |game| game.tick(EPOCH_MS + now_ms));
        }
    }

    pub fn crash(&mut self) {
        (self.running, self.sockets, self.queued) = (false, [None; 2], [false; 2]);
    }

    pub fn restart(&mut self, now_ms: u64) {
        if !std::mem::replace(&mut self.running, true)
            && let Some(game) = &mut self.game
        {
            *game = serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap();
            game.resume([false; 2], EPOCH_MS + now_ms);
        }
    }

    fn change<T>(&mut self, now_ms: u64, change: impl FnOnce(&mut Match) -> T) -> Option<T> {
        let before = self.game.clone();
        let result = self.game.as_mut().map(change);
        if self.game != before {
            self.show(now_ms);
        }
        result
    }

    fn show(&mut self, now_ms: u64) {
        for seat in Seat::BOTH {
            let game = self.game.as_ref().unwrap().view(ID, seat).into();
            self.send(seat, ServerMessage::Match { now_ms, game });
        }
    }

    fn send(&mut self, seat: Seat, message: ServerMessage) {
        let Some(socket) = self.sockets[seat as usize] else { return };
        let text = message.to_json();
        for secret in self.game.iter().flat_map(Match::secrets) {
            assert!(!text.contains(secret.as_str()), "{secret} is in {text}");
        }
        self.sent.push((seat, socket, text));
    }

    pub fn take_sent(&mut self) -> Vec<(Seat, u32, String)> {
        std::mem::take(&mut self.sent)
    }

    /// The answer of the open round or the next, for players who are to find it.
    pub fn open_answer(&self) -> Option<Word> {
        self.game.as_ref()?.secrets().into_iter().next()
    }

    pub fn summary(&self, seat: Seat) -> Summary {
        self.game.as_ref().unwrap().view(ID, seat).summary().unwrap().clone()
    }

    pub fn check_that_each_accepted_guess_took_one_row(&self) {
        let rows = self.summary(Seat::First).replay.into_iter().flat_map(|round| round.rows);
        let board = (0..).zip(rows).filter(|(_, row)| !row.clues.is_empty()).map(|(turn, row)| {
            let word: String = row.clues.iter().map(|clue| clue.symbol).collect();
            (turn, usize::from(row.by == Side::Opponent), word)
        });
        let accepted = self.accepted.iter();
        let mut accepted: Vec<_> =
            accepted.map(|(&(seat, _), (turn, word))| (*turn, seat, word.to_string())).collect();
        accepted.sort();
        assert_eq!(board.collect::<Vec<_>>(), accepted);
    }
}

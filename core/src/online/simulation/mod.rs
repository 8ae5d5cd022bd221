//! Two sessions play whole matches in virtual time, over a network that drops and repeats.

mod relay;

use std::collections::{BTreeMap, BTreeSet};

use self::relay::Relay;
use super::{referee::Seat, wire::Request, *};
use crate::rules::{
    Rng, Seed,
    lingo::{Lexicon, Word, WordLanguage},
};

enum Event {
    ToServer { seat: Seat, socket: u32, text: String },
    ServerSeesClose { seat: Seat, socket: u32 },
    ToClient(Seat, Report),
    Act(Seat),
    Fault(Seat),
    Restart,
}

#[derive(Default)]
struct Client {
    session: Session,
    /// The socket that the network still carries.
    socket: Option<u32>,
    unreachable_until_ms: u64,
    acting: bool,
    endings_heard: usize,
}

struct World<'a> {
    rng: Rng,
    now_ms: u64,
    latency_ms: u64,
    events: BTreeMap<(u64, usize), Event>,
    scheduled: usize,
    clients: [Client; 2],
    relay: Relay<'a>,
}

impl World<'_> {
    fn after(&mut self, delay_ms: u64, event: Event) {
        self.scheduled += 1;
        self.events.insert((self.now_ms + delay_ms, self.scheduled), event);
    }

    fn within(&mut self, longest_ms: usize, event: Event) {
        let delay_ms = self.rng.below(longest_ms) as u64;
        self.after(delay_ms, event);
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.rng.below(100) < percent
    }

    fn client(&mut self, seat: Seat) -> &mut Client {
        &mut self.clients[seat as usize]
    }

    fn step(&mut self) {
        let ticks = self.clients.iter().filter_map(|client| client.session.next_tick_ms());
        let event_ms = self.events.first_key_value().map(|(&(at_ms, _), _)| at_ms);
        self.now_ms = ticks.chain(self.relay.due_ms()).chain(event_ms).min().unwrap();
        if event_ms == Some(self.now_ms) {
            let (_, event) = self.events.pop_first().unwrap();
            self.happen(event);
        } else {
            self.relay.tick(self.now_ms);
            Seat::BOTH.into_iter().for_each(|seat| self.drive(seat, Session::tick));
        }
        for (seat, id, text) in self.relay.take_sent() {
            if self.client(seat).socket == Some(id) {
                self.after(self.latency_ms, Event::ToClient(seat, Report::Received { id, text }));
            }
        }
    }

    fn happen(&mut self, event: Event) {
        match event {
            Event::ToServer { seat, socket, text } if self.client(seat).socket == Some(socket) => {
                self.relay.receive(seat, socket, &text, self.now_ms);
            }
            Event::ToClient(seat, Report::Received { id, .. })
                if self.client(seat).socket != Some(id) => {}
            Event::ToServer { .. } => {}
            Event::ServerSeesClose { seat, socket } => self.relay.close(seat, socket, self.now_ms),
            Event::ToClient(seat, report) => self.drive(seat, |s, now_ms| s.report(report, now_ms)),
            Event::Act(seat) => self.act(seat),
            Event::Fault(seat) => {
                let outage_ms = if self.chance(10) { 60_000 } else { 5_000 };
                let outage_ms = self.rng.below(outage_ms) as u64;
                if self.chance(10) {
                    self.relay.crash();
                    Seat::BOTH.into_iter().for_each(|seat| self.cut(seat, outage_ms));
                    self.after(outage_ms, Event::Restart);
                } else {
                    self.cut(seat, outage_ms);
                }
                self.within(200_000, Event::Fault(seat));
            }
            Event::Restart => self.relay.restart(self.now_ms),
        }
    }

    /// Loses whatever is in flight. Half the time neither end is told.
    fn cut(&mut self, seat: Seat, outage_ms: u64) {
        let until_ms = self.now_ms + outage_ms;
        let client = self.client(seat);
        client.unreachable_until_ms = client.unreachable_until_ms.max(until_ms);
        let Some(socket) = client.socket.take() else { return };
        let silent = self.chance(50);
        self.after(if silent { 12_000 } else { 0 }, Event::ServerSeesClose { seat, socket });
        if !silent {
            self.after(0, Event::ToClient(seat, Report::Lost { id: socket }));
        }
    }

    fn drive(&mut self, seat: Seat, input: impl FnOnce(&mut Session, u64) -> Output) {
        let now_ms = self.now_ms;
        let client = self.client(seat);
        let output = input(&mut client.session, now_ms);
        let endings = output.events.iter().filter(|h| matches!(h, SessionEvent::MatchEnded(_)));
        client.endings_heard += endings.count();
        let view = client.session.state().game.as_ref();
        let to_move = view.is_some_and(|view| view.is_your_turn() || !view.you.ready);
        if to_move && !std::mem::replace(&mut client.acting, true) {
            let longest_ms = if self.chance(5) { 45_000 } else { 2_000 };
            self.within(longest_ms, Event::Act(seat));
        }
        output.commands.into_iter().for_each(|command| self.carry_out(seat, command));
    }

    fn carry_out(&mut self, seat: Seat, command: Command) {
        match command {
            Command::Open { id, .. } if self.now_ms < self.client(seat).unreachable_until_ms => {
                self.after(self.latency_ms, Event::ToClient(seat, Report::Lost { id }));
            }
            Command::Open { id, .. } => {
                self.client(seat).socket = Some(id);
                self.after(self.latency_ms, Event::ToClient(seat, Report::Opened { id }));
            }
            Command::Send { id: socket, text } => {
                if text.contains("ask") && self.chance(10) {
                    self.within(9_000, Event::ToServer { seat, socket, text: text.clone() });
                }
                if text.contains("guess") && self.chance(5) {
                    // The guess arrives, and its answer does not.
                    self.relay.receive(seat, socket, &text, self.now_ms);
                    self.cut(seat, 0);
                }
                self.after(self.latency_ms, Event::ToServer { seat, socket, text });
            }
            Command::Close { id: socket } => {
                self.after(self.latency_ms, Event::ServerSeesClose { seat, socket });
            }
            Command::Request { .. } => unreachable!("both players have a token"),
        }
    }

    fn act(&mut self, seat: Seat) {
        let client = self.client(seat);
        client.acting = false;
        let view = client.session.state().game.clone().unwrap();
        let action = match (&view.round, self.relay.open_answer()) {
            _ if view.summary().is_some() => return,
            _ if self.chance(1) => Move::Resign,
            (None, _) => Move::Ready,
            (_, Some(answer)) if self.chance(45) => Move::Guess(answer),
            (Some(round), _) => {
                let letters = (0..round.length.letters()).map(|_| b'a' + self.rng.below(26) as u8);
                Move::Guess(letters.map(char::from).collect::<String>().parse::<Word>().unwrap())
            }
        };
        self.drive(seat, |session, _| session.request(session.state().play(action)));
    }

    fn has_settled(&self) -> bool {
        let mut states = self.clients.iter().map(|client| client.session.state());
        states.all(|s| !s.waiting && s.game.as_ref().is_some_and(|view| view.summary().is_some()))
    }
}

/// Plays one match to its end, checks it, and says how it ended.
fn play(seed: u64, lexicon: &Lexicon) -> String {
    let mut rng = Rng::new("simulation", Seed(seed));
    let ratings = [(); 2].map(|()| 500 + rng.below(1_500) as i32);
    let mut world = World {
        relay: Relay::new(ratings, rng.seed(), lexicon),
        latency_ms: 1 + rng.below(400) as u64,
        rng,
        now_ms: 0,
        events: BTreeMap::new(),
        scheduled: 0,
        clients: Default::default(),
    };
    for seat in Seat::BOTH {
        let (address, token) = ("localhost".parse().unwrap(), Some(Token("secret".into())));
        world.drive(seat, |session, now_ms| session.connect(address, token, now_ms));
        world.drive(seat, |session, _| session.request(Request::Queue(lexicon.language())));
        world.within(100_000, Event::Fault(seat));
    }
    while !world.has_settled() {
        world.step();
        assert!(world.now_ms < 3_600_000, "seed {seed} never ends");
    }
    let [first, second] = Seat::BOTH.map(|seat| {
        let client = &world.clients[seat as usize];
        let seen = client.session.state().game.as_ref().and_then(MatchView::summary).unwrap();
        let truth = world.relay.summary(seat);
        assert_eq!(Summary { rematch: truth.rematch, ..seen.clone() }, truth, "seed {seed}");
        assert!(client.endings_heard == 1 || truth.replay.is_empty(), "seed {seed}");
        truth
    });
    assert_eq!(first.rating_change, second.rating_change.map(|change| -change), "seed {seed}");
    world.relay.check_that_each_accepted_guess_took_one_row();
    format!("{:?} {:?}", first.verdict, first.ending)
}

fn play_all(seeds: std::ops::Range<u64>) {
    // Short lists deal faster, and still hold more words of each length than a match uses.
    let bundled = Lexicon::of(WordLanguage::LATVIAN);
    let lists =
        crate::lingo::Length::LISTED.map(|length| bundled.words(length).iter().step_by(100));
    let words: Vec<_> = lists.into_iter().flatten().map(Word::as_str).collect();
    let lexicon = Lexicon::parse(WordLanguage::LATVIAN, &words.join("\n")).unwrap();
    let endings: BTreeSet<_> = seeds.map(|seed| play(seed, &lexicon)).collect();
    for ending in ["Won Hearts", "Lost Resigned", "Won Abandoned", "Void NotStarted"] {
        assert!(endings.contains(ending), "{ending} is not among {endings:?}");
    }
}

#[test]
fn a_thousand_matches_survive_drops_repeats_and_timeouts() {
    play_all(0..1_000);
}

// A test of its own, so that it runs on another core.
#[test]
fn so_do_a_thousand_more() {
    play_all(1_000..2_000);
}

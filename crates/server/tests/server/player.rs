//! A real client: a session on a real transport.

use std::time::Duration;

use mikla_client::Transport;
use mikla_core::{
    lingo::WordLanguage,
    numble::PuzzleNumber,
    online::{
        Connection, LeaderboardId, MatchView, Move, Output, Profile, Report, Session, SessionEvent,
        State, Token, together::Feed, wire::Request,
    },
};
use tokio::{
    runtime::Handle,
    sync::mpsc,
    time::{Instant, timeout_at},
};

pub const WORDS: WordLanguage = WordLanguage::LATVIAN;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Player {
    pub token: Option<Token>,
    /// How often the server has welcomed it.
    pub connections: usize,
    /// Whether it follows its own parties.
    pub follows: bool,
    /// The day of its groups.
    pub today: Option<PuzzleNumber>,
    session: Session,
    transport: Transport,
    reports: mpsc::UnboundedReceiver<Report>,
    born: Instant,
}

impl Player {
    pub async fn connect(url: &str, token: Option<Token>) -> Self {
        let (sender, reports) = mpsc::unbounded_channel();
        let transport = Transport::new(Handle::current(), move |report| drop(sender.send(report)));
        let (transport, session) = (transport.expect("a transport"), Session::default());
        let mut player = Self {
            token,
            connections: 0,
            follows: false,
            today: None,
            session,
            transport,
            reports,
            born: Instant::now(),
        };
        let (address, token) = (url.parse().expect("an address"), player.token.clone());
        player.drive(|session, now_ms| session.connect(address, token, now_ms));
        player.until(|state| state.connection == Connection::Online).await;
        player
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn game(&self) -> &MatchView {
        self.state().game.as_ref().expect("a match")
    }

    /// A guess that fits the board and is no word.
    pub fn miss(&self) -> Move {
        let length = self.game().round.as_ref().expect("a round").length;
        Move::Guess("x".repeat(length.letters()).parse().expect("letters"))
    }

    pub fn request(&mut self, request: Request) {
        self.drive(|session, _| session.request(request));
    }

    pub fn follow_ranking(&mut self) {
        self.drive(|session, _| {
            session.follow(vec![Feed::Leaderboard(LeaderboardId::Ranked(WORDS))])
        });
    }

    pub fn play(&mut self, action: Move) {
        self.request(self.state().play(action));
    }

    pub async fn until(&mut self, condition: impl Fn(&State) -> bool) {
        let give_up = Instant::now() + PATIENCE;
        while !condition(self.state()) {
            assert!(Instant::now() < give_up, "still waiting in {:#?}", self.state());
            let tick = self.session.next_tick_ms().map(|ms| self.born + Duration::from_millis(ms));
            if let Ok(Some(report)) = timeout_at(tick.unwrap_or(give_up), self.reports.recv()).await
            {
                self.drive(|session, now_ms| session.report(report, now_ms));
            }
            self.drive(Session::tick);
        }
    }

    /// Keeps the connection up for as long as something else goes on.
    pub async fn during(&mut self, other: impl Future) {
        tokio::select! {
            () = self.until(|_| false) => {}
            _ = other => {}
        }
    }

    pub async fn until_game(&mut self, condition: impl Fn(&MatchView) -> bool) {
        self.until(|state| state.game.as_ref().is_some_and(&condition)).await;
    }

    pub fn drive(&mut self, input: impl FnOnce(&mut Session, u64) -> Output) {
        let mut output = input(&mut self.session, self.born.elapsed().as_millis() as u64);
        if self.follows {
            let feeds = self.state().together.feeds(self.today, &[]);
            output.commands.extend(self.session.follow(feeds).commands);
        }
        output.commands.into_iter().for_each(|command| self.transport.carry_out(command));
        for event in output.events {
            self.connections += usize::from(event == SessionEvent::Connected);
            if let SessionEvent::Registered { token, .. } = event {
                self.token = Some(token);
            }
        }
    }
}

pub fn profile(state: &State) -> Option<Profile> {
    Some(state.player.as_ref()?.profile(WORDS))
}

/// Takes two players who have both asked for a match to its first turn, which is the first one's.
pub async fn start(players: &mut [Player; 2]) {
    for player in &mut *players {
        player.until_game(|game| game.round.is_none()).await;
        player.play(Move::Ready);
    }
    for player in &mut *players {
        player.until_game(|game| game.round.is_some()).await;
    }
    players.sort_by_key(|player| !player.game().is_your_turn());
}

pub async fn ranked_match(url: &str) -> [Player; 2] {
    let mut players = [Player::connect(url, None).await, Player::connect(url, None).await];
    players.iter_mut().for_each(|player| player.request(Request::Queue(WORDS)));
    start(&mut players).await;
    players
}

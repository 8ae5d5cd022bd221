use std::{collections::VecDeque, net::SocketAddr, pin::pin, time::Duration};

use futures_util::{SinkExt, StreamExt};
use mikla_core::online::{
    Command, Connection, Lobby, MatchView, Move, Output, Phase, Refusal, Rematch, Report, Session,
    SessionEvent, Side, Token, together::Feed, wire::Request,
};
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{self, Message, protocol::WebSocketConfig},
};

use super::{
    audit::{Audit, guess_for},
    shared::{Activity, Control, Pace, Shared, WORDS},
    together::{Member, today},
};

/// As long as the app waits.
const OPEN_WITHIN: Duration = Duration::from_secs(8);

type Socket = WebSocketStream<TcpStream>;

struct Player {
    session: Session,
    started: Instant,
    commands: VecDeque<Command>,
    socket: Option<(u32, Socket)>,
    pace: Pace,
    shared: Shared,
    audit: Audit,
    member: Member,
    /// When the next guess falls due.
    slot: Option<Instant>,
    unanswered_turn: Option<u32>,
    /// What the player adds to the counts of online, settled, playing, refused_as_full, watching and
    /// in_full_groups.
    counted: [bool; 6],
}

pub async fn play(
    index: usize,
    token: Token,
    pace: Pace,
    shared: Shared,
    mut control: watch::Receiver<Control>,
) {
    let mut player = Player {
        session: Session::default(),
        // Sessions spread their retries by their clocks, which differ from one device to the next.
        started: Instant::now() - Duration::from_millis(token.0.bytes().map(u64::from).sum()),
        commands: VecDeque::new(),
        socket: None,
        pace,
        shared,
        audit: Audit::new(),
        slot: None,
        unanswered_turn: None,
        member: Member::new(index),
        counted: [false; 6],
    };
    let address = "localhost".parse().expect("an address");
    player.drive(|session, now_ms| session.connect(address, Some(token), now_ms));
    let (mut applied, mut timer) = (*control.borrow(), pin!(sleep_until(Instant::now())));
    loop {
        applied.activity.into_iter().for_each(|activity| player.take_part(activity));
        // The audit's pause may outlast the 15 seconds in which a match has to be started.
        let is_meeting =
            player.session.state().game.iter().any(|it| matches!(it.phase, Phase::Ready { .. }));
        if (is_meeting || !applied.is_paused)
            && !matches!(applied.activity, Some(Activity::Room { .. } | Activity::Table { .. }))
        {
            player.decide();
        }
        player.run_commands().await;
        let tick_ms = player.session.next_tick_ms().unwrap_or(u32::MAX.into());
        let tick = player.started + Duration::from_millis(tick_ms);
        let wake = player
            .slot
            .or(player.member.slot)
            .filter(|_| !applied.is_paused)
            .map_or(tick, |slot| slot.min(tick));
        if wake != timer.deadline() || timer.is_elapsed() {
            timer.as_mut().reset(wake);
        }
        tokio::select! {
            biased;
            report = receive(&mut player.socket) => player.report(report),
            () = &mut timer => player.drive(Session::tick),
            Ok(()) = control.changed() => {
                let earlier = std::mem::replace(&mut applied, *control.borrow());
                if earlier.watched != applied.watched {
                    player.drive(|session, _| session.follow(Vec::from_iter(applied.watched.map(Feed::Leaderboard))));
                }
                if let Some((id, _)) = player.socket.take_if(|_| earlier.reconnections != applied.reconnections) {
                    player.report(Report::Lost { id });
                    player.drive(Session::retry);
                }
            }
        }
    }
}

impl Player {
    fn decide(&mut self) {
        let state = self.session.state();
        let request = match &state.game {
            _ if state.waiting => None,
            Some(game) => self.choose(game).map(|action| state.play(action)).or_else(|| {
                game.summary().filter(|it| self.is_done(it.rematch)).map(|_| Request::Queue(WORDS))
            }),
            None => (state.lobby == Lobby::Idle).then_some(Request::Queue(WORDS)),
        };
        if let Some(request) = request {
            self.shared.lock().counts.other_moves +=
                usize::from(matches!(request, Request::Play { .. }));
            self.request(request);
        } else if !state.waiting && state.game.as_ref().is_some_and(MatchView::is_your_turn) {
            self.guess_when_due();
        }
    }

    fn take_part(&mut self, activity: Activity) {
        let table = self.member.feed(activity);
        let feeds = self.session.state().together.feeds(Some(today()), table.as_slice());
        self.commands.extend(self.session.follow(feeds).commands);
        let request = self.member.decide(activity, self.session.state(), &mut self.shared.lock());
        request.into_iter().for_each(|request| self.request(request));
    }

    /// Any move but a guess.
    fn choose(&self, game: &MatchView) -> Option<Move> {
        let last_row = game.round.as_ref().and_then(|round| round.rows.last());
        match &game.phase {
            Phase::Ready { .. } => (!game.you.ready).then_some(Move::Ready),
            // Three rounds of misses are a draw. Two matches in three are decided before that.
            Phase::Turn { side: Side::You, .. } => {
                (i64::from(game.turn) == 7 + game.id.0 % 16).then_some(Move::Resign)
            }
            Phase::Reveal { .. } if self.pace == Pace::FlatOut => {
                last_row.filter(|row| row.by == Side::Opponent).map(|_| Move::Resign)
            }
            Phase::Over(summary) if !self.is_done(summary.rematch) => {
                (summary.rematch != Rematch::OfferedBy(Side::You)).then_some(Move::Rematch)
            }
            _ => None,
        }
    }

    fn is_done(&self, rematch: Rematch) -> bool {
        self.pace != Pace::FlatOut || rematch == Rematch::Impossible
    }

    fn guess_when_due(&mut self) {
        let Some(MatchView { id, turn, round: Some(round), .. }) = &self.session.state().game
        else {
            return;
        };
        let (id, turn, mut shared) = (*id, *turn, self.shared.lock());
        let slot = *self.slot.get_or_insert_with(|| shared.take_slot(self.pace, id, turn));
        if slot <= Instant::now() {
            shared.guesses.insert(id, (turn, slot));
            drop(shared);
            self.request(self.session.state().play(Move::Guess(guess_for(id, turn, round.length))));
            (self.slot, self.unanswered_turn) = (None, Some(turn));
        }
    }

    fn request(&mut self, request: Request) {
        self.drive(|session, _| session.request(request));
    }

    fn report(&mut self, report: Report) {
        if let Report::Received { text, .. } = &report {
            let counts = &mut self.shared.lock().counts;
            // The feed's name follows the clock.
            let feed = text.strip_prefix(r#"{"update""#).and_then(|rest| rest.split_once(','));
            counts.feed_bytes[self.member.index] += feed.map_or(0, |_| text.len());
            match feed.map(|(_, feed)| feed.starts_with(r#""update":{"leaderboard""#)) {
                Some(true) => counts.leaderboard_updates += 1,
                Some(false) => counts.feed_updates += 1,
                None => {}
            }
        }
        self.drive(|session, now_ms| session.report(report, now_ms));
    }

    fn drive(&mut self, input: impl FnOnce(&mut Session, u64) -> Output) {
        let output = input(&mut self.session, self.started.elapsed().as_millis() as u64);
        self.commands.extend(output.commands);
        self.record(&output.events);
    }

    fn record(&mut self, events: &[SessionEvent]) {
        let (state, mut shared) = (self.session.state(), self.shared.lock());
        for event in events {
            match event {
                SessionEvent::Connected => shared.counts.welcomes += 1,
                SessionEvent::Refused(code) | SessionEvent::RefusedTogether(code)
                    if *code != Refusal::OpponentAway =>
                {
                    shared.findings.push(format!("a request was refused: {code}"));
                }
                _ => {}
            }
        }
        if let Some(turn) = self.unanswered_turn.take_if(|_| !state.waiting) {
            self.audit.acknowledge(turn);
        }
        self.audit
            .check(state, events.contains(&SessionEvent::Connected), |it| shared.record_event(it));
        if let Some(game) = &state.game {
            self.slot = self.slot.filter(|_| game.is_your_turn());
            shared.time_guess(game);
        }

        let online = state.connection == Connection::Online;
        let playing = online && state.game.as_ref().is_some_and(|game| game.summary().is_none());
        let refused_as_full = state.connection == Connection::Retrying(Some(Refusal::ServerFull));
        let now = [
            online,
            online && !state.waiting,
            playing,
            refused_as_full,
            !state.together.leaderboards.is_empty(),
            state
                .together
                .table
                .as_ref()
                .is_some_and(|table| table.members.len() == self.member.group_size),
        ];
        let counts = &mut shared.counts;
        let counts = [
            &mut counts.online,
            &mut counts.settled,
            &mut counts.playing,
            &mut counts.refused_as_full,
            &mut counts.watching,
            &mut counts.in_full_groups,
        ];
        for ((count, was), is) in counts.into_iter().zip(self.counted).zip(now) {
            *count = *count + usize::from(is) - usize::from(was);
        }
        self.counted = now;
    }

    async fn run_commands(&mut self) {
        while let Some(command) = self.commands.pop_front() {
            match command {
                Command::Open { id, .. } => {
                    let node = self.shared.lock().next_node();
                    let opened = Box::pin(timeout(OPEN_WITHIN, open(node))).await;
                    let report = match opened {
                        Ok(Ok(socket)) => {
                            self.socket = Some((id, socket));
                            Report::Opened { id }
                        }
                        Ok(Err(tungstenite::Error::Http(answer))) => {
                            let body = answer.body().as_deref().unwrap_or_default();
                            let body = String::from_utf8_lossy(body).into_owned();
                            Report::Answered { id, status: answer.status().as_u16(), body }
                        }
                        _ => Report::Lost { id },
                    };
                    self.report(report);
                }
                Command::Send { id, text } => {
                    if let Some((_, socket)) = &mut self.socket
                        && socket.send(Message::text(text)).await.is_err()
                    {
                        self.report(Report::Lost { id });
                    }
                }
                Command::Close { .. } => self.socket = None,
                Command::Request { .. } => panic!("the server has forgotten a player"),
            }
        }
    }
}

async fn open(node: SocketAddr) -> Result<Socket, tungstenite::Error> {
    let stream = TcpStream::connect(node).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
    Ok(client_async_with_config(format!("ws://{node}/v1/live"), stream, Some(config)).await?.0)
}

async fn receive(socket: &mut Option<(u32, Socket)>) -> Report {
    let Some((id, socket)) = socket else { return std::future::pending().await };
    match socket.next().await {
        Some(Ok(Message::Text(text))) => Report::Received { id: *id, text: text.as_str().into() },
        _ => Report::Lost { id: *id },
    }
}

use super::*;
use crate::{
    online::{
        DatabaseId, LeaderboardId, Lobby, MatchId, MatchKind, Move, Platform, Player, Profile,
        Refusal, Removal, ServerAddress, Token,
        referee::{Match, Seat},
        together::Feed,
        wire::{ClientMessage, Request, ServerMessage, UnknownToken},
    },
    rules::{
        Seed,
        bubble::Level,
        lingo::{Length, Lexicon, WordLanguage},
    },
};

const WORDS: WordLanguage = WordLanguage::LATVIAN;

fn address() -> ServerAddress {
    "localhost".parse().unwrap()
}

fn database() -> DatabaseId {
    DatabaseId("first".into())
}

fn token() -> Token {
    Token("secret".into())
}

fn receive(session: &mut Session, id: u32, message: ServerMessage) -> Output {
    session.report(Report::Received { id, text: message.to_json() }, 0)
}

fn welcome(session: &mut Session, opening: Output) -> (u32, Output) {
    let [Command::Open { id, .. }] = opening.commands[..] else { panic!("{opening:?}") };
    let (player, lobby) = (Player::named("Anna".into()), Lobby::Idle);
    let (game, run, database) = (None, None, database());
    let welcome =
        ServerMessage::Welcome { now_ms: 0, player, lobby, game, run, database, push_key: None };
    (id, receive(session, id, welcome))
}

fn online() -> (Session, u32) {
    let mut session = Session::default();
    let opening = session.connect(address(), Some(token()), 0);
    let (socket, _) = welcome(&mut session, opening);
    (session, socket)
}

fn next_tick(session: &mut Session) -> (u64, Output) {
    let now_ms = session.next_tick_ms().unwrap();
    (now_ms, session.tick(now_ms))
}

fn sent(output: &Output) -> Vec<&str> {
    let texts = output.commands.iter().filter_map(|command| match command {
        Command::Send { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

fn requests(output: &Output) -> Vec<Request> {
    let requests = sent(output).into_iter().filter_map(|text| match ClientMessage::parse(text) {
        Ok(ClientMessage::Ask { request, .. }) => Some(request),
        _ => None,
    });
    requests.collect()
}

#[test]
fn nothing_is_sent_or_kept_before_the_player_connects() {
    let mut session = Session::default();
    for request in [Request::Queue(WORDS), Request::Dailies(Default::default())] {
        assert_eq!(session.request(request).commands, []);
    }
    assert_eq!(session.retry(0).commands, []);
    assert_eq!(session.next_tick_ms(), None);
    let opening = session.connect(address(), Some(token()), 0);
    assert_eq!(welcome(&mut session, opening).1.commands, []);
}

#[test]
fn a_silent_connection_is_given_up_and_retries_slow_to_five_seconds() {
    let (mut session, socket) = online();
    for expected_ms in [4_000, 8_000] {
        let (now_ms, output) = next_tick(&mut session);
        assert_eq!((now_ms, sent(&output)), (expected_ms, vec![r#""ping""#]));
    }
    let (mut lost_ms, output) = next_tick(&mut session);
    assert_eq!((lost_ms, output.commands), (10_000, vec![Command::Close { id: socket }]));
    for longest_ms in [250, 500, 1_000, 2_000, 4_000].into_iter().chain([5_000; 100]) {
        assert_eq!(session.state().connection, Connection::Retrying(None));
        let (now_ms, output) = next_tick(&mut session);
        assert!((longest_ms / 2..=longest_ms).contains(&(now_ms - lost_ms)));
        let [Command::Open { id, .. }] = output.commands[..] else { panic!("{output:?}") };
        let _ = session.report(Report::Lost { id }, now_ms);
        lost_ms = now_ms;
    }
}

#[test]
fn a_new_connection_gets_the_queue_and_the_leaderboards_back_but_no_late_seed() {
    let (mut session, socket) = online();
    let _ = receive(&mut session, socket, ServerMessage::Lobby(Lobby::Queued(WORDS)));
    let _ = session.follow(vec![Feed::Leaderboard(LeaderboardId::Ranked(WORDS))]);
    let _ = session.request(Request::BubbleSeed(Level::Easy));
    let _ = session.report(Report::Lost { id: socket }, 0);
    let (_, opening) = next_tick(&mut session);
    let (socket, output) = welcome(&mut session, opening);
    let expected = [
        r#"{"ask":{"id":4,"request":{"queue":"lv"}}}"#,
        r#"{"follow":[{"leaderboard":"lingo-ranked"}]}"#,
    ];
    assert_eq!(sent(&output), expected);
    assert_eq!(session.state().lobby, Lobby::Queued(WORDS));
    let seed = ServerMessage::BubbleSeed { id: 2, level: Level::Easy, seed: Seed(1) };
    assert_eq!(receive(&mut session, socket, seed).events, []);
}

#[test]
fn a_session_that_is_outdated_or_replaced_waits_to_be_asked() {
    for code in [Refusal::UpdateRequired, Refusal::Replaced] {
        let (mut session, socket) = online();
        let _ = receive(&mut session, socket, ServerMessage::Refused { id: None, code });
        let _ = session.report(Report::Lost { id: socket }, 0);
        assert_eq!(session.state().connection, Connection::Stopped(code));
        assert_eq!(session.next_tick_ms(), None);
        assert!(matches!(session.retry(0).commands[..], [Command::Open { .. }]));
    }
}

fn greeting() -> (Session, u32) {
    let mut session = Session::default();
    let [Command::Open { id, .. }] = session.connect(address(), Some(token()), 0).commands[..]
    else {
        panic!("no socket")
    };
    (session, id)
}

#[test]
fn a_token_that_is_unknown_is_tried_again_and_one_that_is_removed_is_not() {
    let why = |removed| ServerMessage::UnknownToken(UnknownToken { database: database(), removed });
    for (message, is_tried) in [
        (ServerMessage::Refused { id: None, code: Refusal::UnknownToken }, true),
        (why(None), true),
        (why(Some(Removal::Unlinked)), false),
    ] {
        let (mut session, socket) = greeting();
        let _ = receive(&mut session, socket, message);
        let commands = session.tick(250).commands;
        assert_eq!(commands.len(), usize::from(is_tried));
        assert!(commands.iter().all(|command| matches!(command, Command::Open { .. })));
    }
}

#[test]
fn a_greeting_that_cannot_be_read_asks_for_an_update_and_is_not_tried_again() {
    for text in [r#"{"welcome":{"player":7}}"#, r#"{"hail":{}}"#] {
        let (mut session, id) = greeting();
        let _ = session.report(Report::Received { id, text: text.into() }, 0);
        let _ = session.tick(10_000);
        assert_eq!(session.state().connection, Connection::Stopped(Refusal::UpdateRequired));
        assert_eq!(session.next_tick_ms(), None);
    }
}

#[test]
fn deletion_is_tried_until_the_server_itself_confirms_it() {
    let mut session = Session::default();
    let mut output = session.delete_data(address(), token(), 0);
    for (status, body) in [
        (502, "Bad Gateway"),
        (200, "<h1>Hotel Wi-Fi</h1>"),
        (401, r#"{"code":"unknown_token","message":""}"#),
        (401, r#"{"code":"unknown_token","message":"","token":{"database":"b","removed":null}}"#),
        (204, ""),
    ] {
        assert!(session.state().deleting);
        let [Command::Request { id, method: Method::Delete, .. }] = output.commands[..] else {
            panic!("{output:?}")
        };
        output = session.report(Report::Answered { id, status, body: body.into() }, 0);
        if session.next_tick_ms().is_some() {
            output = next_tick(&mut session).1;
        }
    }
    assert_eq!(output.events, [SessionEvent::Deleted { address: address() }]);
    assert_eq!(session.state(), &State::default());
}

#[test]
fn a_probe_tells_what_is_at_an_address() {
    for (body, expected) in [
        (Some(r#"{"protocol":2,"version":"0.2.0","database":"a"}"#), Probe::Works),
        (Some(r#"{"protocol":1,"version":"0.1.0"}"#), Probe::Refused(Refusal::UpdateRequired)),
        (Some(r#"{"protocol":3}"#), Probe::Refused(Refusal::UpdateRequired)),
        (Some("<h1>It works!</h1>"), Probe::NotMikla),
        (None, Probe::Unreachable),
    ] {
        let mut session = Session::default();
        let output = session.probe(&address());
        let [Command::Request { id, token: None, .. }] = output.commands[..] else { panic!() };
        let answer = body.map(|body| Report::Answered { id, status: 200, body: body.into() });
        assert_eq!(session.report(answer.unwrap_or(Report::Lost { id }), 0), Output::default());
        assert_eq!(session.state().probe, Some(expected));
    }
}

#[test]
fn a_report_of_a_socket_that_was_given_up_changes_nothing() {
    let (mut session, old) = online();
    let _ = session.report(Report::Lost { id: old }, 0);
    let (_, opening) = next_tick(&mut session);
    let _ = welcome(&mut session, opening);
    let before = session.state().clone();
    for report in [
        Report::Opened { id: old },
        Report::Answered { id: old, status: 500, body: String::new() },
        Report::Received { id: old, text: ServerMessage::Lobby(Lobby::Queued(WORDS)).to_json() },
    ] {
        assert_eq!((session.report(report, 0), session.state()), (Output::default(), &before));
    }
}

#[test]
fn a_connection_that_was_silent_through_a_sleep_is_given_up_at_once() {
    let (mut session, socket) = online();
    assert_eq!(session.tick(60_000).commands, [Command::Close { id: socket }]);
}

#[test]
fn after_an_outage_only_the_latest_request_in_the_lobby_is_sent_with_the_rest() {
    let (mut session, socket) = online();
    let _ = session.report(Report::Lost { id: socket }, 0);
    for request in [Request::Queue(WORDS), Request::NextWord, Request::Cancel] {
        let _ = session.request(request);
    }
    let (_, opening) = next_tick(&mut session);
    assert_eq!(requests(&welcome(&mut session, opening).1), [Request::NextWord, Request::Cancel]);
}

#[test]
fn a_player_is_not_sent_the_moves_of_another() {
    let (mut session, socket) = online();
    for request in [
        Request::Queue(WORDS),
        Request::NextWord,
        Request::StartRun { length: Length::Five, language: WORDS },
    ] {
        let _ = session.request(request);
    }
    let _ = session.report(Report::Lost { id: socket }, 0);
    session.change_token(Some(Token("another".into())), false);
    let (_, opening) = next_tick(&mut session);
    assert_eq!(requests(&welcome(&mut session, opening).1), []);
}

#[test]
fn cancelling_leaves_the_queue_at_once() {
    let (mut session, socket) = online();
    let _ = receive(&mut session, socket, ServerMessage::Lobby(Lobby::Queued(WORDS)));
    let _ = session.request(Request::Cancel);
    assert_eq!(session.state().lobby, Lobby::Idle);
}

#[test]
fn only_a_request_of_lingo_s_keeps_lingo_waiting() {
    for (request, waiting) in [
        (Request::NextWord, true),
        (Request::BubbleSeed(Level::Easy), false),
        (Request::LinkCode(Platform::Web), false),
    ] {
        let (mut session, _) = online();
        let _ = session.request(request);
        assert_eq!(session.state().waiting, waiting);
    }
}

#[test]
fn a_request_too_large_for_the_server_is_refused_here() {
    let (mut session, _) = online();
    let taps = vec![crate::rules::bubble::Tap { cell: 0, at_ms: 0 }; 20_000];
    let output = session.request(Request::BubbleFinish { seed: Seed(1), taps });
    let events = vec![SessionEvent::BubbleChecked(Err(Refusal::TooLarge))];
    assert_eq!(output, Output { commands: vec![], events });
}

#[test]
fn one_guess_is_sent_for_a_turn_and_none_out_of_turn() {
    let players = ["Anna", "Juris"].map(|name| Profile::newcomer(name.into()));
    let mut game = Match::new(MatchKind::Ranked, players, Seed(1), Lexicon::of(WORDS), 0);
    Seat::BOTH.into_iter().for_each(|seat| game.play(seat, 0, Move::Ready, 0).unwrap());
    for seat in Seat::BOTH {
        let ((mut session, socket), view) = (online(), game.view(MatchId(1), seat));
        let expected = usize::from(view.is_your_turn());
        let _ =
            receive(&mut session, socket, ServerMessage::Match { now_ms: 0, game: view.into() });
        let sent = ["skola", "laiva"].map(|word| {
            session.request(session.state().play(Move::Guess(word.parse().unwrap()))).commands.len()
        });
        assert_eq!(sent, [expected, 0]);
    }
}

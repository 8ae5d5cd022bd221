//! What a player asks of a group, a room or a slow match ends in a success or a failure that they
//! can see. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Route, Screen, lingo,
        together::{AtStake, Cue, Done, Event, GroupEvent, Page, RoomEvent, View},
    },
    lingo::{Lexicon, WordLanguage},
    numble::{PuzzleNumber, Variant},
    online::{
        MatchId, MatchKind, Move, Profile, Refusal, Report,
        referee::{Match, Seat},
        together::*,
        wire::{self, ServerMessage},
    },
    puzzle::{Lesson, Ruleset},
};

use crate::{device::Device, online::connected};

const ID: PartyId = PartyId(Seed(5));
const YOU: MemberId = MemberId(1);
const RULESET: Ruleset = Ruleset::Numble(Variant::Easy);

impl Device {
    pub fn together(&self) -> &View {
        match &self.view.screen {
            Screen::Together(view) => view,
            other => panic!("not together: {other:?}"),
        }
    }

    pub fn ask(&mut self, event: Event) {
        self.send(app::Event::Together(event));
    }

    pub fn be_in(&mut self, socket: u32, memberships: Memberships, update: Update) {
        for update in [Update::Memberships(memberships), update] {
            self.receive(socket, ServerMessage::Update { now_ms: 0, update: Box::new(update) });
        }
    }

    /// The one request since the last call, and its id.
    pub fn only_request(&mut self) -> (u32, wire::Request) {
        let [request] = self.asked().try_into().expect("one request");
        request
    }
}

fn room(host: MemberId, seed: u64) -> Room {
    let rounds = [RoundSetup::new(RULESET, None)];
    Room::new(host, &rounds, Seed(seed), 0).expect("a room")
}

fn hosting_a_room() -> (Device, u32) {
    let (mut device, socket) = connected(Route::Together);
    let memberships = Memberships { room: Some(ID), ..Memberships::default() };
    device.be_in(socket, memberships, Update::Room(room(YOU, 1).view(ID, YOU)));
    (device, socket)
}

fn owning_a_group() -> (Device, u32) {
    let (mut device, socket) = connected(Route::Together);
    let day = PuzzleNumber::new(359).expect("a day");
    let (name, code) =
        ("Family".parse().expect("a name"), JoinCode::new(PartyKind::Group, Seed(1)));
    let (scoring, latest_scoring, members, winners) = Default::default();
    let table = Table { id: ID, name, code, day, scoring, latest_scoring, members, winners };
    let memberships = Memberships { groups: vec![ID], ..Memberships::default() };
    device.be_in(socket, memberships, Update::Table(table));
    device.ask(Event::ShowGroup(ID));
    (device, socket)
}

#[test]
fn a_group_s_weeks_and_months_go_back_to_its_first_and_on_to_this_one() {
    let (mut device, socket) = owning_a_group();
    let day = |number| PuzzleNumber::new(number).unwrap();
    let label = || "Mum".parse().unwrap();
    // Today is Friday, 25 December. It was made in the week of Monday, 23 November, which is 327.
    let group = Group::new(label(), YOU, label(), day(330), Seed(1));
    for (period, shown, expected) in [
        (Period::Week, 359, (false, Some(354), None)),
        (Period::Week, 354, (true, Some(347), Some(355))),
        (Period::Week, 330, (true, None, Some(334))),
        (Period::Month, 334, (true, None, Some(335))),
        (Period::Month, 359, (false, Some(334), None)),
        (Period::AllTime, 359, (false, None, None)),
    ] {
        device.ask(Event::Group(GroupEvent::Show(period, Some(day(shown)))));
        let table = SharedTable::new(&group, ID, day(shown), &Default::default()).seen_by(YOU);
        let update = Update::Table(table).into();
        device.receive(socket, ServerMessage::Update { now_ms: 0, update });
        let Page::Group(page) = &device.together().page else { panic!("no group") };
        let [earlier, later] = [page.earlier, page.later].map(|it| it.map(PuzzleNumber::get));
        assert_eq!((page.period, (page.is_past, earlier, later)), (period, expected));
    }
}

#[test]
fn a_change_is_announced_once_it_is_made_and_refused_at_once_while_offline() {
    let (group, other) = (owning_a_group as fn() -> _, MemberId(2));
    for (begin, event, done) in [
        (group, Event::Group(GroupEvent::RenewLink), Some(Done::LinkRenewed)),
        (group, Event::Group(GroupEvent::Remove(other)), Some(Done::Removed)),
        (group, Event::Group(GroupEvent::HandOver(other)), Some(Done::HandedOver)),
        (group, Event::Group(GroupEvent::Rename("Us".into())), Some(Done::Renamed)),
        (group, Event::Group(GroupEvent::SetScoring(Default::default())), Some(Done::ScoringSet)),
        (group, Event::Group(GroupEvent::Leave), Some(Done::Left)),
        (group, Event::Group(GroupEvent::Delete), Some(Done::Deleted)),
        (group, Event::Group(GroupEvent::Challenge(other)), None),
        (group, Event::MakeGroup { name: "Us".into(), nickname: "Me".into() }, None),
        (
            hosting_a_room,
            Event::Room(RoomEvent::Remove { id: other, pupil: 0 }),
            Some(Done::Removed),
        ),
        (hosting_a_room, Event::Room(RoomEvent::Next), None),
        (hosting_a_room, Event::Room(RoomEvent::Leave), None),
    ] {
        let (mut device, socket) = begin();
        device.ask(event.clone());
        let (id, code) = (Some(device.only_request().0), Refusal::NotOwner);
        device.receive(socket, ServerMessage::Refused { id, code });
        device.ask(event.clone());
        assert!(device.together().is_busy, "{event:?}");
        let (id, _) = device.only_request();
        device.receive(socket, ServerMessage::Done { id });
        device.report(Report::Lost { id: socket }.into());
        device.ask(event.clone());

        let cues = [
            Some(Cue::Refused(code)),
            done.map(Cue::Done),
            Some(Cue::Refused(Refusal::Unavailable)),
        ];
        assert_eq!(device.cues, Vec::from_iter(cues.into_iter().flatten().map(app::Cue::from)));
        assert!(!device.together().is_busy, "{event:?}");
    }
}

#[test]
fn an_export_fails_aloud_if_the_server_is_away_or_goes_away() {
    let (mut device, socket) = owning_a_group();
    device.ask(Event::Group(GroupEvent::Export));
    assert!(device.together().is_busy);
    device.report(Report::Lost { id: socket }.into());
    device.ask(Event::Group(GroupEvent::Export));
    assert_eq!(device.cues, [(); 2].map(|()| Cue::Refused(Refusal::Unavailable).into()));
    assert!(!device.together().is_busy);
}

#[test]
fn a_host_is_asked_before_another_room_ends_their_own() {
    let code_of = |seed| room(YOU, seed).view(ID, YOU).code;
    let join = |device: &mut Device, seed| {
        device.send(app::Event::Link(format!("https://a.example/together?code={}", code_of(seed))));
        device.ask(Event::Accept { nickname: "Me".into() });
    };
    let (mut device, _) = hosting_a_room();
    join(&mut device, 2);
    assert_eq!((device.together().at_stake, device.requests()), (Some(AtStake::Room), vec![]));
    device.ask(Event::ChangeRoom(false));
    assert!(matches!(device.together().page, Page::Room(_)) && device.requests().is_empty());

    device.ask(Event::OpenRoom {
        lesson: Box::new(Lesson {
            puzzles: vec![RoundSetup::new(RULESET, None)],
            ..Lesson::default()
        }),
        nickname: None,
    });
    // Its players go on to a game of the host's own, so nothing is at stake in a lobby.
    let wire::Request::Together(Request::OpenRoom(opening)) = device.only_request().1 else {
        panic!()
    };
    assert_eq!((device.together().at_stake, opening.after), (None, Some(ID)));
    join(&mut device, 1);
    assert!(matches!(device.together().page, Page::Room(_)) && device.requests().is_empty());
    join(&mut device, 2);
    device.ask(Event::ChangeRoom(true));
    assert!(
        matches!(device.only_request().1, wire::Request::Join { code, .. } if code == code_of(2))
    );
}

#[test]
fn a_slow_guess_that_is_made_offline_is_sent_after_a_reload_until_it_is_answered() {
    let players = ["Anna", "Juris"].map(|name| Profile::newcomer(name.into()));
    let lexicon = Lexicon::of(WordLanguage::LATVIAN);
    let mut game = Match::new(MatchKind::Slow, players, Seed(1), lexicon, 0);
    [Seat::First, Seat::Second]
        .into_iter()
        .for_each(|seat| game.play(seat, 0, Move::Ready, 0).unwrap());
    let views = [Seat::First, Seat::Second].map(|seat| game.view(MatchId(1), seat));
    let view = views.into_iter().find(|view| view.is_your_turn()).unwrap();
    let word = "x".repeat(view.round.as_ref().unwrap().length.letters());
    let action = Move::Guess(word.parse().unwrap());
    let guess = wire::Request::Together(Request::Match { id: ID, turn: view.turn, action });

    for refusal in [None, Some(Refusal::Stale)] {
        let (mut device, socket) = connected(Route::Lingo);
        let slow = SlowView {
            id: ID,
            code: None,
            origin: None,
            opponent: None,
            own_nickname: None,
            game: Some(view.clone()),
            nickname: None,
            previous: None,
        };
        let memberships = Memberships { matches: vec![ID], ..Memberships::default() };
        device.be_in(socket, memberships, Update::Match(slow));
        device.in_lingo(lingo::Event::ShowSlow(Some(ID)));
        device.report(Report::Lost { id: socket }.into());
        device.in_lingo(lingo::Event::Guess(word.clone()));
        assert_eq!(device.cues.last(), Some(&lingo::Cue::SlowGuessWaits.into()));
        assert!(matches!(device.rows_in_match().last(), Some(lingo::Row::Waiting(_))));

        device.send(app::Event::Open(Route::Home));
        device.restart();
        let socket = device.be_welcomed();
        let (id, request) = device.only_request();
        assert_eq!(request, guess);
        device.cues.clear();
        let refused = |code| ServerMessage::Refused { id: Some(id), code };
        device.receive(socket, refusal.map_or(ServerMessage::Done { id }, refused));
        let told = refusal.map(|why| app::Cue::from(lingo::Cue::SlowGuessRefused(why)));
        assert_eq!(device.cues.pop(), told);
        device.restart();
        device.be_welcomed();
        assert_eq!(device.requests(), []);
    }
}

#[test]
fn a_word_for_a_friend_is_taken_as_it_was_typed_or_not_at_all() {
    for typed in ["résumés", "john's", "k'azas", "two-way", "ab cde", "straße"] {
        let mut device = Device::new("2026-12-25 09:00", Route::Lingo);
        device.in_lingo(lingo::Event::SetWord(typed.into()));
        assert_eq!(device.cues, [lingo::Cue::NotAWord.into()], "{typed}");
        assert_eq!(device.clipboard.as_deref(), Some(""));
    }
    let english = WordLanguage::best_for("en");
    assert_eq!(english.with_accents("john's"), "john's");
    assert_eq!(WordLanguage::LATVIAN.with_accents("K'Azas é'b'"), "Kāzas é'b'");
}

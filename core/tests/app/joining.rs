//! The way into a group or a room, and being told when it is gone.

use std::mem::take;

use mikla_core::{
    Seed,
    app::{
        self, Route, Screen,
        online::{self, Status},
        together::{Cue, Event, Farewell, GroupEvent, Page},
    },
    numble::PuzzleNumber,
    online::{
        BadAddress, Command, Refusal, Report,
        together::*,
        wire::{Request, ServerMessage},
    },
};

use crate::{device::Device, numble::CHRISTMAS, online::connected};

const ID: PartyId = PartyId(Seed(5));
const YOU: MemberId = MemberId(1);
const HOMEWORK: RoomSettings = RoomSettings { pace: Pace::Homework { days: 3 }, ..Contest::ROOM };

fn enter(text: &str) -> Event {
    Event::Enter { text: text.into(), nickname: "Anna".into() }
}

fn label(text: &str) -> Label {
    text.parse().expect("a label")
}

impl Device {
    fn be_in_group(&mut self, socket: u32) {
        let day = PuzzleNumber::new(359).expect("a day");
        let group = Group::new(label("Mēs & jūs"), YOU, label("Anna"), day, Seed(1));
        let table = SharedTable::new(&group, ID, day, &Default::default());
        let own = Memberships { groups: vec![ID], ..Memberships::default() };
        self.be_in(socket, own.clone(), Update::GroupSummary(table.summary(YOU)));
        self.be_in(socket, own, Update::Table(table.seen_by(YOU)));
    }

    fn be_in_nothing(&mut self, socket: u32) {
        self.be_in(socket, Memberships::default(), Update::Crowd(1));
    }

    fn group_link(&mut self) -> String {
        [Event::ShowGroup(ID), Event::ShareLink].into_iter().for_each(|event| self.ask(event));
        self.clipboard.clone().expect("a link")
    }

    fn server(&self) -> String {
        self.view.online.address.clone().expect("a server").into()
    }
}

#[test]
fn one_code_one_name_and_one_press_agree_and_join() {
    for code in ["bc2 3d", "BC23DFG", "BC23DF"] {
        let mut device = Device::new(CHRISTMAS, Route::Together);
        device.servers.built_in = "a.example".parse().ok();
        device.restart();
        device.ask(enter(code));
        let socket = device.be_welcomed();
        device.be_in_nothing(socket);
        let joins = device.requests().into_iter().filter_map(|request| match request {
            Request::Join { code, nickname, .. } => Some((code, nickname)),
            _ => None,
        });
        assert_eq!(Vec::from_iter(joins), [(code.parse().unwrap(), Some(label("Anna")))]);
    }
}

#[test]
fn nothing_that_may_be_a_code_is_contacted_as_an_address() {
    let (mut device, _) = connected(Route::Together);
    device.network.clear();
    for text in ["BC23D", "bc2-3df", "BC23O", "BC23 DFGH"] {
        device.online(online::Event::SetAddress(text.into()));
        device.online(online::Event::Test);
        assert_eq!(device.view.online.bad_address, Some(BadAddress::Code));
    }
    assert_eq!((device.server(), device.network), ("https://a.example".into(), vec![]));
}

#[test]
fn a_server_is_replaced_only_by_one_that_has_answered() {
    let by_address =
        |device: &mut Device| device.online(online::Event::SetAddress("b.example".into()));
    let by_link = |device: &mut Device| {
        device.follow("https://b.example/together?code=BC23D");
        device.ask(Event::Accept { nickname: "Anna".into() });
    };
    for (switch, cues) in [
        (&by_address as &dyn Fn(&mut Device), vec![]),
        (&by_link, vec![Cue::Refused(Refusal::Unavailable).into()]),
    ] {
        let (mut device, _) = connected(Route::Together);
        device.network.clear();
        switch(&mut device);
        let [Command::Request { id, token: None, .. }] = take(&mut device.network)[..] else {
            panic!()
        };
        device.report(Report::Lost { id }.into());
        assert_eq!(
            (device.server(), device.view.online.status),
            ("https://a.example".into(), Status::Online)
        );
        assert_eq!((take(&mut device.cues), device.together().is_busy), (cues, false));
        switch(&mut device);
        device.answer_probe();
        assert_eq!(device.server(), "https://b.example");
    }
}

#[test]
fn a_link_says_who_invites_to_what_and_takes_a_member_straight_in() {
    let (mut member, socket) = connected(Route::Together);
    member.be_in_group(socket);
    let (link, mut guest) = (member.group_link(), Device::new(CHRISTMAS, Route::Home));
    guest.follow(&link);
    let Page::Invitation(invitation) = &guest.together().page else { panic!() };
    assert_eq!(
        (invitation.from.as_deref(), invitation.name.as_deref()),
        (Some("Anna"), Some("Mēs & jūs"))
    );
    assert_eq!(guest.network, []);

    member.network.clear();
    member.restart();
    member.follow(&link);
    assert_eq!(member.together().page, Page::Waiting);
    let socket = member.be_welcomed();
    member.be_in_group(socket);
    assert!(matches!(member.together().page, Page::Group(_)));
}

#[test]
fn an_invitation_that_was_shown_stays_whatever_the_server_says_first() {
    let mut guest = Device::new(CHRISTMAS, Route::Home);
    let is_invited = |guest: &Device| matches!(guest.together().page, Page::Invitation(_));
    guest.follow("https://a.example/together?code=BC23DFG");
    guest.ask(Event::Accept { nickname: "Anna".into() });
    let socket = guest.be_welcomed();
    let mut asked = guest.asked().into_iter();
    let (id, _) = asked.find(|(_, request)| matches!(request, Request::Join { .. })).unwrap();
    guest.receive(socket, ServerMessage::Refused { id: Some(id), code: Refusal::NameTaken });
    assert_eq!(guest.cues, [Cue::Refused(Refusal::NameTaken).into()]);
    assert!(is_invited(&guest), "the refusal came before the memberships");

    guest.report(Report::Lost { id: socket }.into());
    assert!(is_invited(&guest), "the connection was lost");
}

#[test]
fn a_member_is_told_of_a_group_that_is_gone_unless_they_left_it() {
    for leaves in [false, true] {
        let (mut device, socket) = connected(Route::Together);
        device.be_in_group(socket);
        if leaves {
            [Event::ShowGroup(ID), Event::Group(GroupEvent::Leave)]
                .into_iter()
                .for_each(|it| device.ask(it));
            device.be_in_nothing(socket);
        }
        device.send(app::Event::Open(Route::Home));
        device.network.clear();
        device.restart();
        let socket = device.be_welcomed();
        device.be_in_nothing(socket);
        let Screen::Home(home) = &device.view.screen else { panic!() };
        assert_eq!(
            home.together.lost.as_ref().map(|it| it.name.as_str()),
            (!leaves).then_some("Mēs & jūs")
        );
        device.send(app::Event::Open(Route::Together));
        device.ask(Event::ForgetLost(ID));
        assert_eq!(device.together().lost, []);
    }
}

/// A room that Juris hosts, with Anna in it.
fn paced_room(settings: RoomSettings) -> RoomView {
    let (host, rounds) = (MemberId(2), [RoundSetup::SPRINT]);
    let room = Room::new(host, &rounds, Seed(1), 0).expect("a room");
    let mut room = room.arranged(Some(label("Sums")), settings, Locale::default()).expect("days");
    room.seat_host(label("Juris")).and(room.join(YOU, label("Anna"))).expect("two seats");
    room.view(ID, YOU)
}

fn in_paced_room(settings: RoomSettings) -> Device {
    let (mut device, socket) = connected(Route::Home);
    let own = Memberships { paced_rooms: vec![ID], ..Memberships::default() };
    device.send(app::Event::Open(Route::Together));
    device.be_in(socket, own, Update::Room(paced_room(settings)));
    device.network.clear();
    device.restart();
    device
}

#[test]
fn a_pupil_who_was_away_is_told_of_a_removal_from_homework_but_not_of_its_end() {
    for (removed_from, told) in [(vec![ID], vec!["Sums"]), (vec![], vec![])] {
        let mut device = in_paced_room(HOMEWORK);
        let socket = device.be_welcomed();
        device.be_in(socket, Memberships { removed_from, ..Default::default() }, Update::Crowd(1));
        assert_eq!(Vec::from_iter(device.together().lost.iter().map(|it| &it.name)), told);
        device.ask(Event::ForgetLost(ID));
        assert_eq!(device.together().lost, []);
    }
}

#[test]
fn a_race_and_homework_are_news_and_open_after_a_reload_with_no_connection() {
    for (settings, told) in
        [(Contest::ROOM, "You are challenged: Juris"), (HOMEWORK, "Homework: Sums")]
    {
        let mut device = in_paced_room(settings);
        assert_eq!(device.together().paced_rooms.len(), 1);
        let [headline] = &device.view.online.news.clone()[..] else { panic!("{told}") };
        assert_eq!(format!("{}: {}", headline.title, headline.detail), told);
        device.send(app::Event::Open(Route::Home));
        device.follow(&headline.link());
        assert!(matches!(device.together().page, Page::Room(_)), "{told}");

        let socket = device.be_welcomed();
        device.be_in_nothing(socket);
        assert_eq!(device.together().page, Page::Farewell(Farewell::Closed), "it has gone since");
    }
}

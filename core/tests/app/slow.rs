//! What the app says of slow matches. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{self, Route, Screen, lingo, reminder},
    lingo::WordLanguage,
    online::{
        Move, Profile,
        together::{MemberId, Memberships, PartyId, SlowMatch, Update},
    },
};

use crate::{device::Device, online::connected};

const ID: PartyId = PartyId(Seed(5));
const JURIS: MemberId = MemberId(1);
const YOU: MemberId = MemberId(2);

fn challenge() -> SlowMatch {
    let player = |id, name: &str| (id, Profile::newcomer(name.into()), None);
    let players = [player(JURIS, "Juris"), player(YOU, "Anna")];
    SlowMatch::challenge(players, WordLanguage::LATVIAN, Seed(1), 0)
}

impl Device {
    fn be_sent(&mut self, socket: u32, game: &SlowMatch) {
        let memberships = Memberships { matches: vec![ID], ..Memberships::default() };
        self.be_in(socket, memberships, Update::Match(game.view(ID, YOU)));
    }

    /// The headlines, and then the notifications since the last call.
    fn news(&mut self) -> String {
        let headlines =
            self.view.online.news.iter().map(|it| format!("{}: {}", it.title, it.detail));
        let notified = self.reminder_effects.drain(..).filter_map(|effect| match effect {
            reminder::Effect::Notify(call) => Some(format!("({})", call.title)),
            _ => None,
        });
        Vec::from_iter(headlines.chain(notified)).join(" ")
    }
}

#[test]
fn each_piece_of_news_is_shown_while_it_holds_and_notified_once() {
    let (mut device, socket) = connected(Route::Home);
    let mut game = challenge();
    device.be_sent(socket, &game);
    assert_eq!(device.news(), "You are challenged: Juris (You are challenged)");
    game.play(YOU, 0, Move::Ready, Seed(2), 0).unwrap();
    for (by, action, expected) in [
        (JURIS, Move::Resign, "A match has ended: Juris (A match has ended)"),
        (JURIS, Move::Rematch, "Rematch offered: Juris (Rematch offered)"),
        (JURIS, Move::Leave, "Rematch offered: Juris"),
    ] {
        game.play(by, 0, action, Seed(2), 0).unwrap();
        device.be_sent(socket, &game);
        assert_eq!(device.news(), expected);
    }

    device.restart();
    let socket = device.be_welcomed();
    device.be_sent(socket, &game);
    assert_eq!(device.news(), "Rematch offered: Juris");
    device.send(app::Event::Reminder(reminder::Event::Turns(false)));
    device.be_sent(socket, &challenge());
    assert_eq!(device.news(), "You are challenged: Juris");
}

#[test]
fn a_match_is_listed_and_opens_with_no_connection_until_the_server_says_that_it_is_gone() {
    let (mut device, socket) = connected(Route::Lingo);
    device.be_sent(socket, &challenge());
    device.set_clock("2026-12-27 09:00");
    device.restart();
    assert_eq!(device.news(), "You are challenged: Juris");
    device.in_lingo(lingo::Event::ShowSlow(Some(ID)));
    let Screen::Lingo(lingo::View { stage: lingo::Stage::Versus(versus), .. }) =
        &device.view.screen
    else {
        panic!("no match");
    };
    assert_eq!(versus.game.phase.deadline_ms(), Some(device.now.steady_ms + 5 * 86_400_000));

    device.restart();
    let socket = device.be_welcomed();
    device.be_in(socket, Memberships::default(), Update::Crowd(1));
    device.restart();
    assert_eq!(device.news(), "");
}

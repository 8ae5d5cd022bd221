//! The news of slow matches, and Web Push. A browser's own `subscribe` would call its maker, so each
//! page has a stand-in, whose address is a port of the test's.

use std::net::TcpListener;

use mikla_e2e::{Chromium, Server, lingo, numble::today, together::link_on, wait_until_eq};
use serde_json::json;

use crate::offline::wait_for_the_rest;

/// Its public key is the curve's generator.
const STAND_IN: &str = "{
    const known = () => localStorage.pushKey ? {
        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.pushKey)).buffer },
        unsubscribe: async () => localStorage.removeItem('pushKey'),
        toJSON: () => ({ endpoint: 'https://SERVICE/a', keys: { auth: 'BwcHBwcHBwcHBwcHBwcHBw', p256dh:
            'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU' } }),
    } : null;
    if (window.PushManager) {
        PushManager.prototype.getSubscription = async () => known();
        PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
            localStorage.pushKey = JSON.stringify([...applicationServerKey]);
            return known();
        };
    }
}";

struct Site {
    server: Server,
    service: TcpListener,
}

impl Site {
    fn start() -> Self {
        let service = TcpListener::bind("127.0.0.1:0").expect("a port");
        let host = service.local_addr().expect("its address").to_string();
        Self { server: Server::with_flags(&["--push-services", &host]), service }
    }

    /// One in which the player allows notifications when asked.
    fn browser(&self, clock: &str) -> Chromium {
        let browser = Chromium::with(json!({}));
        let host = self.service.local_addr().expect("its address").to_string();
        browser.on_each_load(&STAND_IN.replace("SERVICE", &host));
        browser.devtools("Browser.grantPermissions", json!({ "permissions": ["notifications"] }));
        browser.set_clock(clock);
        browser
    }

    fn plans(&self, field: &str) -> String {
        self.server.query(&format!("SELECT state ->> '$.{field}' FROM push_plans"))
    }
}

#[test]
fn a_reminder_keeps_its_hour_into_summer_time_and_a_press_opens_its_game() {
    let site = Site::start();
    let browser = site.browser("2037-03-27T08:00:00");
    browser.visit(&site.server.url);
    ["Settings", "Daily reminder"].iter().for_each(|name| browser.click(name));
    browser.wait_for_text("dialog .note", "once you go online");
    assert_eq!(site.server.players(), 0);
    browser.click("Yes, go online");
    let hours = "SELECT group_concat(strftime('%d %H', due_at / 1000, 'unixepoch'), ', ')
        FROM (SELECT due_at FROM pushes ORDER BY due_at LIMIT 4)";
    wait_until_eq(|| site.server.query(hours), "27 07, 28 07, 29 06, 30 06".to_owned());
    browser.check_accessibility();
    browser.click("Turn running out");
    wait_until_eq(|| site.plans("deadlines"), "0".to_owned());

    let message = site.plans("reminders[0].notification");
    browser.devtools("ServiceWorker.enable", json!({}));
    let push = json!({ "origin": site.server.url, "registrationId": "0", "data": message });
    let shown = "return navigator.serviceWorker.ready.then((it) => it.getNotifications())
        .then((all) => all.map((it) => `${it.body} ${it.data}`).join())";
    let expected = "A new equation, and six tries. mikla://numble";
    // Chromium forgets a notification that is asked for just as it is being shown.
    let look_and_push = || {
        let shown = browser.script::<String>(shown, &[]);
        browser.devtools("ServiceWorker.deliverPushMessage", push.clone());
        shown
    };
    wait_until_eq(look_and_push, expected);

    ["Daily reminder", "Your turn"].iter().for_each(|name| browser.click(name));
    wait_until_eq(|| site.plans("turns"), String::new());
    browser.wait_until("!localStorage.pushKey");

    // What the worker sends an open page at a press, which no driver can make.
    let press = "navigator.serviceWorker.dispatchEvent(
        new MessageEvent('message', { data: { pressed: 'mikla://numble' } }))";
    browser.script::<()>(press, &[]);
    browser.wait_for(".keypad");
}

#[test]
fn a_turn_an_end_and_a_rematch_are_told_everywhere_and_offline_too() {
    let mut site = Site::start();
    let clock = today().clock.replace(' ', "T");
    let (anna, juris) = (site.browser(&clock), site.browser(&clock));
    anna.visit(&format!("{}/lingo", site.server.url));
    ["Ranked mode", "Go online", "Yes", "Slow game"].iter().for_each(|name| anna.click(name));
    anna.wait_for("[data-code]");
    anna.resize(568, 320);
    assert_eq!(anna.out_of_sight(".w-form button"), [""; 0]);
    anna.resize(320, 568);
    juris.visit(&link_on(&anna));
    juris.click("Yes");
    [&anna, &juris].iter().for_each(|page| page.wait_for("[data-turn]"));
    let (first, second) =
        if anna.count("[data-turn=you]") == 1 { (&anna, &juris) } else { (&juris, &anna) };
    second.wait_for_text("dialog[open]", "when it is your turn");
    second.click("Yes");
    wait_until_eq(|| site.plans("turns"), "1".to_owned());
    second.resize(568, 320);
    assert_eq!(second.out_of_sight(".w-status button"), [""; 0]);
    ["Later", "Back"].iter().for_each(|name| second.click(name));

    lingo::guess(first, &lingo::wrong(first));
    first.wait_for_text("dialog[open]", "when it is your turn");
    first.click("No");
    second.wait_for_text(".w-news", "Your turn");
    second.wait_until("document.title.startsWith('(1) Your turn · Lingo')");
    second.check_accessibility();

    lingo::choose(first, "Game", "Give up");
    first.click("Yes");
    second.wait_for_text(".w-news", "A match has ended");
    first.click("Rematch");
    first.wait_for_text("dialog[open]", "Waiting for your opponent");
    first.click("Done");
    first.wait_for_text(".w-list", "waiting");
    second.wait_until("document.title.startsWith('(1) Rematch offered')");

    second.visit(&site.server.url);
    wait_for_the_rest(second);
    site.server.kill();
    second.reload();
    second.click("Rematch offered");
    second.wait_for_text("dialog[open]", "offers a rematch");
    site.server.start_again();
    second.click("Rematch");
    second.wait_for("[data-turn]");
}

//! `./x pictures`: plays a little of each game, and photographs it for the manual.

use std::path::PathBuf;

use mikla_e2e::{Desktop, Server, bubble, lingo, numble, together::*};

fn picture(name: &str) -> PathBuf {
    format!("docs/pictures/{name}.png").into()
}

fn main() {
    games();
    group_and_room();
}

fn games() {
    let desktop = Desktop::default();
    let window = numble::first_launch(&desktop);
    window.resize(390, 720);

    window.click("Settings");
    window.click("Dark");
    window.wait_for("[data-theme=dark]");
    numble::close_dialog(&window);
    for guess in ["98+7=105", "62*2=124"] {
        numble::guess(&window, guess);
    }
    window.type_text("4");
    window.screenshot(&picture("numble"));

    for (name, guesses) in [("Maxi", ["8+56-23=41", "(2+5)*6=42"]), ("Duo", ["53+9=62", "7*14=98"])]
    {
        numble::open_variant(&window, name);
        for guess in guesses {
            let rows = window.marks().len();
            solve(&window, guess);
            window.wait_until(&format!("page.all('[data-row]:has([data-mark])').length > {rows}"));
        }
        window.screenshot(&picture(&name.to_lowercase()));
    }

    window.click("Home");
    window.click("Number Bubble");
    bubble::start(&window, "Daily grid");
    bubble::pop(&window, 1..=4);
    window.wait_for_text("[data-next]", "5");
    window.screenshot(&picture("bubble"));

    window.click("Levels");
    window.click("Give up");
    window.click("Home");
    ["Lingo", "Latviešu"].iter().for_each(|name| window.click(name));
    lingo::start(&window, 5);
    for guess in ["laiva", "ķemme", "skola"] {
        lingo::guess(&window, guess);
    }
    window.screenshot(&picture("lingo"));
}

fn group_and_room() {
    let server = Server::start();
    let host = online(&server);
    host.click("New group");
    fill(&host, "dialog input", "Family");
    fill(&host, "dialog input ~ input", "Mum");
    host.press("Return");
    let (link, today) = (link_on(&host), numble::today());
    let names = ["Dad", "Gran", "Sister", "Uncle"];
    let members = names.map(|name| join(&link, name));
    for (misses, member) in members.iter().enumerate().take(3) {
        member.click("Play Lingo");
        lingo::begin_first_word(member);
        ["house", "plant", "river"][..=misses].iter().for_each(|word| lingo::guess(member, word));
        lingo::guess(member, &word_of_the_day());
        member.visit(&format!("{}/numble", server.url));
        numble::close_dialog(member);
        [&today.miss, &today.answer].iter().for_each(|guess| numble::guess(member, guess));
    }
    host.wait_for_text(".members li:nth-child(3)", "8 points");
    host.resize(390, 560);
    host.screenshot(&picture("group"));

    ["Back", "Open a room", "My list"].iter().for_each(|name| host.click(name));
    fill(&host, "textarea", "12+7=19, 6x8=48, 72/9=8");
    host.click("Open the room");
    let link = link_on(&host);
    for (member, name) in members.iter().zip(names) {
        member.visit(&link);
        member.click("Join");
        host.wait_for_text(".crowd", name);
    }
    host.click("Start");
    for (first, member) in members.iter().enumerate() {
        member.wait_for(".keypad");
        ["53+9=62", "28-9=19", "13+6=19", "12+7=19"]
            .iter()
            .skip(first % 2)
            .take(first.max(1))
            .for_each(|guess| numble::guess(member, guess));
    }
    host.resize(996, 560);
    host.wait_until(
        "page.all('.wall .squares i').length == 28 && page.all('.wall .done').length == 1",
    );
    host.screenshot(&picture("room"));
}

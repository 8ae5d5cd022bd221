//! `./x pictures`: plays a little of each game, and photographs it for the README.

use std::path::Path;

use mikla_e2e::{Desktop, bubble, lingo, numble};

fn main() {
    let desktop = Desktop::default();
    let window = numble::first_launch(&desktop);
    window.resize(390, 720);
    let photograph =
        |game: &str| window.screenshot(&Path::new("docs/pictures").join(format!("{game}.png")));

    window.click("Settings");
    window.click("Dark");
    window.wait_for("[data-theme=dark]");
    numble::close_dialog(&window);
    for guess in ["98+7=105", "62*2=124"] {
        numble::guess(&window, guess);
    }
    window.type_text("4");
    photograph("numble");

    window.click("Home");
    window.click("Number Bubble");
    bubble::start(&window, "Daily grid");
    bubble::pop(&window, 1..=4);
    window.wait_for_text("[data-next]", "5");
    photograph("bubble");

    window.click("Levels");
    window.click("Give up");
    window.click("Home");
    window.click("Lingo");
    lingo::start(&window, 5);
    for guess in ["laiva", "ķemme", "skola"] {
        lingo::guess(&window, guess);
    }
    photograph("lingo");
}

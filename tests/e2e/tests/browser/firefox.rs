use mikla_core::app::{Cue, Event, Route, numble};
use mikla_e2e::{Desktop, Firefox, Server, numble::*};

use crate::visitor::native_view;

#[test]
fn a_challenge_is_won_with_slashes_that_open_no_search_bar() {
    let make = Event::Numble(numble::Event::MakePuzzle("84/7=12".into()));
    let cues = native_view("2026-12-25", Route::Numble, vec![make]).cues;
    let [Cue::Numble(numble::Cue::CodeMade(code))] = &cues[..] else { panic!("{cues:?}") };

    let (desktop, server) = (Desktop::default(), Server::start());
    let firefox = Firefox::at(&desktop, &format!("{}/numble?code={code}", server.url));
    firefox.wait_for_text(".status", "Challenge");
    close_dialog(&firefox);
    guess(&firefox, "96/8=12");
    guess(&firefox, "84/7=12");
    assert_eq!(firefox.marks(), ["--GYGGG", "GGGGGGG"]);
    firefox.wait_until("document.hasFocus()");

    // Where no game wants the key, this Firefox does open its bar.
    close_dialog(&firefox);
    firefox.click("Home");
    firefox.wait_for(".home");
    firefox.type_text("/");
    firefox.wait_until("!document.hasFocus()");
}

use mikla_e2e::{Desktop, Window, numble::*, wait_until_eq};

const EMPTY: &str = "____=___";

fn figures(window: &Window) -> String {
    window.text("dialog[open] .figures dd")
}

#[test]
fn a_player_wins_shares_quits_and_finds_it_all_on_return() {
    let desktop = Desktop::default();
    let window = desktop.launch(&[]);
    window.type_text("12");
    window.click("Numble");
    window.wait_for_text("dialog[open]", "How to Play");
    window.type_text("34");
    window.click("Play");
    wait_until_eq(|| window.count("dialog"), 0);
    assert_eq!(window.rows(), [EMPTY; 6], "Home and a dialog keep keys from the board");

    guess(&window, MISSES[0]);
    window.wait_for_text(
        "[role=status]",
        "Row 1: 9 absent, 9 absent, plus absent, 1 in another place, equals correct, 1 correct",
    );
    guess(&window, MISSES[1]);
    window.check_that_no_animation_leaks();
    guess(&window, ANSWER);
    assert_eq!(window.marks(), ["---YGG--", "YYG-GGG-", "GGGGGGGG"]);
    window.wait_for_text("dialog[open]", "Solved in 3/6");
    window.click("Share");
    window.wait_for_text("dialog[open] .toast", "Copied");
    let shared = "Numble 359 3/6\n\n⬜⬜⬜🟨🟩🟩⬜⬜\n🟨🟨🟩⬜🟩🟩🟩⬜\n🟩🟩🟩🟩🟩🟩🟩🟩";
    assert_eq!(desktop.clipboard(), shared);
    window.quit();

    let window = desktop.launch(&[]);
    assert_eq!(window.rows()[..4], [MISSES[0], MISSES[1], ANSWER, EMPTY]);
    assert_eq!((window.marks().len(), window.count("dialog")), (3, 0));
    window.click("Settings");
    window.click("Colour-blind mode");
    window.wait_for("[data-colour-blind]");
    close_dialog(&window);
    window.click("Share");
    wait_until_eq(|| desktop.clipboard(), shared.replace('🟩', "🟦").replace('🟨', "🟧"));
    window.press("s");
    wait_until_eq(|| figures(&window), "1 100 1 1");
}

#[test]
fn a_loss_shows_the_answer_and_a_double_enter_burns_no_row() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    MISSES[..4].iter().for_each(|miss| guess(&window, miss));
    window.type_text(MISSES[4]);
    window.press("Return Return 9");
    wait_until_eq(|| window.rows()[5].clone(), "9___=___");
    window.type_text(&MISSES[5][1..]);
    window.press("Return");
    window.wait_for_text("dialog[open] .answer", "21×6=126");
    window.click("Statistics");
    wait_until_eq(|| figures(&window), "1 0 0 0");
    window.click("Share");
    wait_until_eq(|| desktop.clipboard().starts_with("Numble 359 X/6\n"), true);
}

#[test]
fn the_keypad_the_number_pad_and_typographic_signs_all_type() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    window.click("Statistics");
    close_dialog(&window);
    assert_eq!(window.focused(), "Statistics");
    for (key, filled) in "99+1100".chars().zip(7..) {
        window.click_on(&format!("[data-key='{key}']"));
        wait_until_eq(|| window.count("[data-tile]:not([data-tile=''])"), filled);
    }
    window.press("Return");
    wait_until_eq(|| window.marks().len(), 1);
    assert_eq!((window.rows()[1].as_str(), window.count("dialog")), (EMPTY, 0));

    window.press("KP_6 KP_2 KP_Multiply KP_2 KP_1 KP_2 KP_4 KP_Enter");
    wait_until_eq(|| window.marks().len(), 2);
    window.press("x colon ctrl+5 KP_Divide KP_Subtract");
    wait_until_eq(|| window.rows()[2].clone(), "*//-=___");
    // No layout of this desktop has these keys.
    window.script::<()>(
        "for (const key of '×÷−') document.dispatchEvent(new KeyboardEvent('keydown', { key }))",
        &[],
    );
    wait_until_eq(|| window.rows()[2].clone(), "*//-=*/-");
}

#[test]
fn the_arrow_keys_walk_the_keypad_and_space_presses_a_key() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    for (keys, name) in [
        ("Down", "5"),
        ("Down Down", "0"),
        ("Right", "divided by"),
        ("Down", "Enter"),
        ("Right", "Backspace"),
        ("Down", "7"),
    ] {
        window.press(keys);
        wait_until_eq(|| window.focused(), name);
    }
    window.press("space Right space");
    wait_until_eq(|| window.rows()[0].clone(), "78__=___");
}

#[test]
fn each_refusal_says_why_and_shakes_the_row() {
    let mut desktop = Desktop::default();
    desktop.clock = Some("2026-01-01 09:00:00");
    let window = first_launch(&desktop);
    window.script::<()>(
        "window.played = []; onanimationstart = (e) => played.push(e.animationName)",
        &[],
    );
    for (keys, message) in [
        ("12+3", "Fill every tile"),
        ("100-1=99", "Numbers must be 0-99"),
        ("25/12=12", "Division must result in whole number"),
        ("12+34=47", "Equation is not correct"),
    ] {
        window.press(&["BackSpace"; 7].join(" "));
        window.type_text(keys);
        window.press("Return");
        window.wait_for_text(".toast", message);
    }
    window.wait_until("played.includes('shake') && played.includes('tile-pop')");
    assert!(window.marks().is_empty());
}

#[test]
fn a_tile_takes_its_colour_at_mid_turn_while_typing_goes_on() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    window.script::<()>(
        "document.styleSheets[0].insertRule('.tile { animation-play-state: paused !important }')",
        &[],
    );
    guess(&window, MISSES[0]);
    window.type_text("2");
    wait_until_eq(|| window.rows()[1].clone(), "2___=___");
    let fills: Vec<String> = window.script(
        "const tile = document.querySelector('[data-tile]');
         return [0, 240, 260].map((ms) => {
             tile.getAnimations()[0].currentTime = ms;
             return getComputedStyle(tile).backgroundColor;
         })",
        &[],
    );
    assert_eq!(fills, ["rgba(0, 0, 0, 0)", "rgba(0, 0, 0, 0)", "rgb(120, 124, 126)"]);
}

#[test]
fn the_widest_board_fits_every_window_and_turning_it_loses_nothing() {
    let mut desktop = Desktop::default();
    desktop.clock = Some("2075-12-31 09:00:00");
    let window = first_launch(&desktop);
    window.type_text("12+");
    for (width, height) in [(320, 568), (568, 320), (412, 915), (768, 1024), (1400, 900)] {
        window.resize(width, height);
        assert_eq!(window.out_of_sight("[data-tile], button"), [""; 0], "{width}x{height}");
        window.wait_until(
            "page.all('button').every((b) => b.offsetWidth >= 44 && b.offsetHeight >= 44)",
        );
        assert_eq!(window.rows()[0], "12+__=___");
    }
}

#[test]
fn the_countdown_knows_the_short_and_the_long_day_of_summer_time() {
    for (clock, puzzle, left) in
        [("2027-03-28 00:30:00", "No. 452", "22:2"), ("2027-10-31 00:30:00", "No. 669", "24:2")]
    {
        let mut desktop = Desktop::default();
        desktop.clock = Some(clock);
        let window = first_launch(&desktop);
        window.wait_for_text("main", puzzle);
        window.press("s");
        window.wait_until(&format!("page.text('dialog[open] [role=timer]').startsWith('{left}')"));
    }
}

#[test]
fn a_begun_board_outlasts_midnight_and_a_clock_set_back_replays_nothing() {
    let mut desktop = Desktop::default();
    let window = first_launch(&desktop);
    guess(&window, MISSES[0]);
    window.quit();

    desktop.clock = Some("2026-12-26 00:05:00");
    let window = desktop.launch(&[]);
    guess(&window, ANSWER);
    close_dialog(&window);
    window.click("Play today");
    window.wait_for_text("main", "No. 360");
    assert!(window.marks().is_empty());
    window.quit();

    desktop.clock = Some("2026-12-25 09:00:00");
    let window = desktop.launch(&[]);
    wait_until_eq(|| window.marks().len(), 2);
    window.press("s");
    wait_until_eq(|| figures(&window), "1 100 1 1");
}

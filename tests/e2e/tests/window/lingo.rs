use std::{fs, os::unix::fs::PermissionsExt, process::Stdio};

use mikla_e2e::{Desktop, Window, lingo::*, wait_until_eq};
use serde_json::{Value, json};

fn playing(desktop: &Desktop, letters: usize) -> Window<'_> {
    let window = desktop.launch(&["lingo"]);
    window.click("Latviešu");
    window.wait_for_text(".w-title h1", "Latviešu");
    start(&window, letters);
    window
}

#[track_caller]
fn expect_row(window: &Window, index: usize, row: &str) {
    wait_until_eq(|| window.rows()[index].clone(), row);
}

/// Types as a Latvian does: each accent is the layout's dead apostrophe, then the letter.
fn type_with_dead_keys(window: &Window, word: &str) {
    let key = |key| if key == '\'' { "48".into() } else { String::from(key) };
    window.press(&keys_for(word).chars().map(key).collect::<Vec<_>>().join(" "));
}

#[test]
fn a_whole_run_with_dead_keys_survives_a_kill_and_ends_in_the_top_25() {
    let desktop = Desktop::default();
    desktop.run("setxkbmap", &["lv", "-variant", "apostrophe"]);
    let window = playing(&desktop, 5);
    let word = answer(&window);
    window.wait_for(&format!("[data-hint='{}']", word.chars().next().unwrap()));
    type_with_dead_keys(&window, "žņģāķ");
    expect_row(&window, 0, "žņģāķ");
    window.press("Return Return");
    type_with_dead_keys(&window, &word);
    window.press("Return");
    window.wait_for_text("[role=status]", "in its place. Correct! +200 points.");
    assert_eq!(window.marks()[1..], ["GGGGG"]);
    window.wait_for_text("[data-score]", "200");
    window.press("Return");
    wait_for_word(&window);
    guess(&window, "xxxxx");
    window.check_that_no_animation_leaks();
    window.kill();

    let window = desktop.launch(&[]);
    expect_row(&window, 0, "xxxxx");
    for hearts in [2, 1] {
        let word = answer(&window);
        miss(&window);
        window.wait_for(&format!("[aria-label='Hearts: {hearts} of 3']"));
        assert_eq!(window.text("[data-answer]"), word.to_uppercase());
        next_word(&window);
    }
    miss(&window);
    window.wait_for_text("dialog[open]", "Number 1 on this device");
    window.click("Share");
    let shared =
        format!("Lingo (Latviešu), 5 letters: 200 points, 1 word\n{}", "\n⬜⬜⬜⬜⬜".repeat(6));
    wait_until_eq(|| desktop.clipboard(), shared);
    window.click("Leaders");
    wait_until_eq(|| window.text("dialog[open] td"), "1. 25/12/2026 1 200");
}

#[test]
fn letters_come_from_altgr_prefixes_and_paste_and_nothing_else_makes_a_tile() {
    let desktop = Desktop::default();
    desktop.run("setxkbmap", &["lv"]);
    let window = playing(&desktop, 7);
    window.press("ISO_Level3_Shift+k ctrl+b 1 minus space Left");
    window.type_text("~s'A");
    expect_row(&window, 0, "ķšā____");
    let pasted = desktop.home().join("pasted");
    fs::write(&pasted, "A\u{304}2 bo").unwrap();
    let mut xclip = desktop.command("xclip");
    let _owner = mikla_e2e::Process::start(
        xclip.args(["-quiet", "-sel", "clip"]).arg(pasted).stderr(Stdio::null()),
    );
    wait_until_eq(|| desktop.clipboard().len(), 7);
    window.press("ctrl+v");
    expect_row(&window, 0, "ķšāābo_");
    window.press("Return");
    window.wait_for_text(".toast", "Type the first letter too");
    window.type_text("lsss");
    window.press("BackSpace");
    expect_row(&window, 0, "ķšāābo_");
    assert!(window.marks().is_empty());
}

#[test]
fn a_predictive_keyboard_neither_drops_nor_doubles_letters() {
    let desktop = Desktop::default();
    let window = playing(&desktop, 5);
    let compose = "const input = document.activeElement;
        input.value = arguments[0];
        input.dispatchEvent(new InputEvent('input', { isComposing: true }));
        return input.value";
    for text in ["S", "Sk", "Sko", "Skol", "Skola", "Skol"] {
        assert_eq!(window.script::<String>(compose, &[json!(text)]), text);
        expect_row(&window, 0, &format!("{:_<5}", text.to_lowercase()));
    }
    assert!(window.focused().starts_with("Guess: 5 letters"));
}

#[test]
fn the_menus_answer_to_the_keyboard_and_the_mouse() {
    let desktop = Desktop::default();
    let window = playing(&desktop, 5);
    for (keys, focused) in [
        ("F10 Left", "Help"),
        ("Down Up", "About Lingo"),
        ("Left", "English"),
        ("Left", "New game"),
        ("Escape", "Game"),
        ("Escape alt+h", "Rules"),
    ] {
        window.press(keys);
        wait_until_eq(|| window.focused(), focused);
    }
    window.press("a");
    window.wait_for_text("dialog[open]", "hunspell-lv");
    window.type_text("abc");
    window.press("Escape");
    choose(&window, "Game", "Letter panel");
    window.click("Ž");
    expect_row(&window, 0, "ž____");
    window.type_text("a");
    expect_row(&window, 0, "ža___");
    choose(&window, "Game", "Exit");
    window.wait_for_text(".card-lingo", "Playing: 0");
}

#[test]
fn a_missed_word_opens_in_tezaurs() {
    let mut desktop = Desktop::default();
    let browser = desktop.home().join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    desktop.variables.push(("PATH", format!("{}:/usr/bin:/bin", desktop.home().display())));
    let window = playing(&desktop, 5);
    let word = answer(&window);
    miss(&window);
    window.click("See Tēzaurs");
    let url: String = window.script("return encodeURI(arguments[0])", &[json!(word)]);
    let opened = || fs::read_to_string(desktop.home().join("opened")).unwrap_or_default();
    wait_until_eq(opened, format!("https://tezaurs.lv/{url}\n"));
}

#[test]
fn nine_letters_fit_a_phone_with_its_keyboard_open() {
    let desktop = Desktop::default();
    let window = playing(&desktop, 9);
    ["aaaaaaaaa", "bbbbbbbbb"].into_iter().for_each(|word| guess(&window, word));
    // An iPhone's keyboard shrinks the visual viewport, and nothing else.
    let cover = "Object.defineProperty(visualViewport, 'height', { value: arguments[0], configurable: true });
        visualViewport.dispatchEvent(new Event('resize'))";
    for (width, height, uncovered, shown) in
        [(320, 568, 568, 54), (568, 320, 320, 54), (320, 568, 290, 54), (568, 320, 130, 18)]
    {
        window.resize(width, height);
        window.settle();
        window.script::<Value>(cover, &[json!(uncovered)]);
        let count = "return page.all('[data-tile]').map((tile) => tile.getBoundingClientRect())
            .filter((box) => box.height >= 20 && box.bottom <= arguments[0]).length";
        wait_until_eq(|| window.script::<u32>(count, &[json!(uncovered)]), shown);
        let needed = "[aria-current] [data-tile], [data-tile=b], [data-score]";
        assert_eq!(window.out_of_sight(needed), [""; 0]);
    }
}

#[test]
fn every_accented_letter_is_drawn_by_the_bundled_fonts() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["lingo"]);
    // A letter of ours looks the same whatever font would stand in, and unlike its plain form.
    let undrawn = "const [font, letters] = arguments;
        const draw = (letter, fallback) => {
          const context = document.createElement('canvas').getContext('2d');
          context.font = `${font}, ${fallback}`;
          context.fillText(letter, 10, 50);
          return context.getImageData(0, 0, 60, 70).data.join();
        };
        return document.fonts.load(font).then(() => [...letters].filter((letter) =>
          draw(letter, 'serif') !== draw(letter, 'monospace') ||
          (letter !== letter.normalize('NFD') &&
            draw(letter, 'serif') === draw(letter.normalize('NFD')[0], 'serif'))).join(''))";
    let all = "āčēģīķļņšūžĀČĒĢĪĶĻŅŠŪŽ„”–−…·©.,?+é";
    for (font, letters) in [
        ("22px 'Lingo Sans'", all),
        ("bold 22px 'Lingo Sans'", all),
        ("22px 'Lingo Tiles'", "ĀČĒĢĪĶĻŅŠŪŽé"),
    ] {
        assert_eq!(window.script::<String>(undrawn, &[json!(font), json!(letters)]), "é");
    }
}

#[test]
fn lingo_passes_the_accessibility_check() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["lingo"]);
    window.check_accessibility();
    start(&window, 5);
    choose(&window, "Game", "Letter panel");
    guess(&window, "aeist");
    window.check_accessibility();
    for (menu, item) in [("Help", "Rules"), ("Game", "Leaderboard")] {
        choose(&window, menu, item);
        window.wait_for("dialog[open]");
        window.check_accessibility();
        window.click("OK");
    }
}

#[test]
fn english_words_are_played_given_up_and_set_for_a_friend_whose_screens_are_latvian() {
    let (desktop, friends) = (Desktop::default(), Desktop::default());
    let window = desktop.launch(&["lingo"]);
    window.click("English");
    start(&window, 7);
    choose(&window, "Game", "Letter panel");
    wait_until_eq(|| window.count(".w-letters [data-key]"), 28);
    guess(&window, &answer(&window));
    next_word(&window);
    let missed = answer(&window);
    choose(&window, "Game", "Give up");
    window.click("Yes");
    window.wait_for_text("[data-answer]", &missed.to_uppercase());
    window.wait_for("[aria-label='Hearts: 2 of 3']");

    choose(&window, "Words", "Word for a friend");
    window.wait_for("dialog[open] input:focus");
    window.type_text("hous");
    window.press("Return");
    window.wait_for_text("dialog[open] [role=alert]", "5, 7 or 9");
    window.check_accessibility();
    window.type_text("e");
    window.press("Return");
    window.wait_for_text(".toast", "Copied");

    let friend = friends.launch(&[&desktop.clipboard()]);
    begin_first_word(&friend);
    guess(&friend, "horse");
    friend.check_accessibility();
    ["Mikla: go Home", "Settings", "Latviešu", "Aizvērt", "Lingo"]
        .iter()
        .for_each(|name| friend.click(name));
    friend.wait_for_text("[lang=lv] .w-scores", "Drauga vārds");
    wait_until_eq(|| friend.marks(), ["GG-GG"]);
    friend.wait_for(".w-typing :focus");
    guess(&friend, "house");
    friend.wait_for_text(".w-status", "Pareizi!");
}

use mikla_e2e::{numble::*, *};

fn fill_in(window: &Window, form: usize, keys: impl Fn()) {
    window.click_on(&format!("dialog[open] form:nth-of-type({form}) input"));
    window.press("ctrl+a");
    keys();
    window.press("Return");
}

fn open_challenges(window: &Window) {
    window.activate();
    window.click("Ways to play");
    window.click("Challenges");
}

fn wait_for_challenge(window: &Window, status: &str) {
    window.wait_for_text(".status", status);
    wait_until_eq(|| window.count("dialog"), 0);
}

#[test]
fn challenges_travel_between_two_windows() {
    let desktop = Desktop::default();
    let sender = first_launch(&desktop);
    [MISSES[0], MISSES[1], ANSWER].iter().for_each(|equation| guess(&sender, equation));
    sender.click("Challenge a friend");
    sender.click("Copy link");
    wait_until_eq(|| desktop.clipboard().contains("mikla://numble/"), true);
    sender.check_accessibility();

    let friend = Window::open(&desktop, &desktop.home().join("friend"), &["numble"]);
    close_dialog(&friend);
    open_challenges(&friend);
    fill_in(&friend, 1, || friend.type_text("ABCD-EFGH"));
    friend.wait_for_text("dialog[open] .messages", "mistyped");
    friend.check_accessibility();
    fill_in(&friend, 1, || friend.press("ctrl+v"));
    wait_for_challenge(&friend, "Your friend took 3 guesses");
    [MISSES[2], ANSWER].iter().for_each(|equation| guess(&friend, equation));
    friend.wait_for_text(".duel", "You beat your friend");
    assert_eq!(friend.text(".duel figcaption"), "You 2/6 Your friend 3/6");
    assert_eq!(friend.text(".duel figure:last-child .row"), "99+1=100 62×2=124 21×6=126");
    friend.check_accessibility();

    friend.click("Another");
    fill_in(&friend, 2, || friend.type_text("7x8=56"));
    friend.wait_for(".challenge-code");
    let code = friend.text(".challenge-code");
    sender.activate();
    sender.press("Escape");
    wait_until_eq(|| sender.count("dialog"), 1);
    close_dialog(&sender);
    open_challenges(&sender);
    fill_in(&sender, 1, || sender.type_text(&code));
    wait_for_challenge(&sender, "Challenge");
    guess(&sender, "7*8=56");
    assert_eq!(sender.marks(), ["GGGGGG"]);
}

use mikla_e2e::{Desktop, bubble, lingo, numble::*, wait_until_eq};

#[test]
fn all_three_games_play_and_save_under_wayland() {
    let desktop = Desktop::wayland();
    let window = first_launch(&desktop);
    assert_eq!(desktop.run("xdotool", &["search", "--pid", &window.pid]), "");
    guess(&window, MISSES[0]);

    // So that the first click is not also the pointer's way into the window.
    desktop.run("xdotool", &["mousemove_relative", "100", "100"]);
    window.wait_for(".screen:hover");
    ["Home", "Number Bubble"].iter().for_each(|name| window.click(name));
    bubble::start(&window, "Easy");
    bubble::pop(&window, 1..=9);
    window.wait_for_text("dialog[open]", "Play again");
    window.kill();

    let window = desktop.launch(&["lingo"]);
    lingo::start(&window, 5);
    lingo::guess(&window, &lingo::answer(&window));
    assert_eq!(window.marks(), ["GGGGG"]);
    window.kill();

    let window = desktop.launch(&["numble"]);
    wait_until_eq(|| window.rows()[0].clone(), MISSES[0]);
}

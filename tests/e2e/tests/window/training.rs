//! Number Bubble's training and races.

use mikla_e2e::{bubble::*, *};

/// What is drawn over a wrong bubble shows with reduced motion too. It is brief, so it is recorded.
const WATCH_FOR_A_STILL_SIGN: &str = "new MutationObserver(([{ target }]) => {
    window.sign ??= getComputedStyle(target, '::after').backgroundImage;
}).observe(document.querySelector('[data-cell=\"3\"]'), { attributeFilter: ['class'] })";

/// A tap in the first moment is taken for a second press on Start, and a win at a script's pace is refused.
fn look_at_grid(window: &Window) {
    window.script::<()>("window.shownAt = performance.now()", &[]);
    window.wait_until("performance.now() - shownAt > 500");
}

#[test]
fn a_session_in_two_colours_counts_a_wrong_tap_and_joins_the_chart() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    ["Train", "3×3", "Two colours", "A dot to fix the eye on"]
        .iter()
        .for_each(|name| window.click(name));
    window.check_accessibility();
    window.click("Start");
    for grid in 1..=5 {
        window.wait_for_text("h1", &format!("Grid {grid} of 5"));
        look_at_grid(&window);
        if grid == 1 {
            window.script::<()>(WATCH_FOR_A_STILL_SIGN, &[]);
            tap(&window, 3);
            window.wait_until("window.sign?.includes('gradient')");
            window.wait_for_text(".errors", "1 wrong tap");
            window.check_accessibility();
        }
        for face in ["1", "square 4", "2", "square 3", "3", "square 2", "4", "square 1", "5"] {
            tap(&window, face);
        }
        wait_until_eq(|| window.count(".timings b"), grid);
        if grid < 5 {
            window.click("Next grid");
        }
    }
    window.wait_for_text("main", "1 session");
    window.wait_for_text(".figures > :last-child", "1");
    window.check_accessibility();
}

#[test]
fn a_friend_races_a_round_from_its_link_on_the_same_grid() {
    let (own, friends) = (Desktop::default(), Desktop::default());
    let cells = |window: &Window| -> Vec<String> {
        window.script("return page.all('[data-cell]').map((cell) => cell.dataset.cell)", &[])
    };
    let window = own.launch(&["bubble"]);
    start(&window, "Easy");
    let grid = cells(&window);
    let numbers = grid.iter().filter(|cell| cell.parse::<u8>().is_ok()).count() as u8;
    look_at_grid(&window);
    pop(&window, 1..=numbers);
    window.click("Challenge a friend to race it");
    let link = wait_for("a link", || {
        own.clipboard().split_once("👻 ").map(|it| it.1.to_owned()).ok_or(())
    });

    let friend = friends.launch(&[&link]);
    friend.wait_for_text("dialog[open]", "A friend’s round");
    friend.check_accessibility();
    start(&friend, "Start the race");
    assert_eq!(cells(&friend), grid);
    friend.wait_for_text(".lanes > b:last-child", &numbers.to_string());
    pop(&friend, 1..=numbers);
    friend.wait_for_text("dialog[open]", "The ghost won by");
}

use mikla_e2e::{Desktop, Window, bubble::*, wait_until_eq};

const SCORECARD: &str = "dialog[open]";

fn next_number(window: &Window) -> String {
    window.text("[data-next]")
}

fn cells(window: &Window) -> Vec<String> {
    window.script("return page.all('[data-cell]').map((cell) => cell.dataset.cell)", &[])
}

#[test]
fn nightmare_fits_a_small_phone_and_is_won_recorded_and_shared() {
    let desktop = Desktop::default();
    let window = desktop.launch(&[]);
    window.click("Number Bubble");
    start(&window, "NightMare");
    assert_eq!(window.count("[data-cell=bomb]"), 25);
    for (width, height) in [(568, 320), (320, 568)] {
        window.resize(width, height);
        assert_eq!(window.out_of_sight("[data-cell], [data-next], [role=timer]"), [""; 0]);
        window.wait_until("page.all('[data-cell]').every((cell) => cell.offsetWidth >= 24)");
    }
    pop(&window, 1..=75);
    window.wait_for_text(SCORECARD, "New best time!");
    assert_eq!((window.count(".split-bars > *"), window.count(".heat-map .found")), (75, 75));
    let rank = window.text("dialog[open] h2");
    window.click("Share");
    wait_until_eq(|| desktop.clipboard().ends_with(&rank), true);
    window.kill();

    let window = desktop.launch(&["bubble"]);
    window.click("Home");
    window.wait_for_text("nav", &format!("Best: {rank}"));
}

#[test]
fn a_wrong_tap_reshuffles_and_a_bomb_ends_the_round() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    start(&window, "Hard");
    let first_grid = cells(&window);
    pop(&window, 1..=2);
    wait_until_eq(|| next_number(&window), "3");
    tap(&window, 9);
    wait_until_eq(|| next_number(&window), "1");
    assert!(cells(&window) != first_grid && window.count("[data-cell='']") == 0);

    wait_until_eq(|| window.count(".reshuffling"), 0);
    tap(&window, "bomb");
    window.wait_for_text(SCORECARD, "Noob");
    window.wait_for_text(SCORECARD, "1 wrong tap");
    start(&window, "Play again");
    assert_eq!(window.count("[data-cell=bomb]"), 5);
}

#[test]
fn the_time_runs_out() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    start(&window, "ChildsPlay");
    window.wait_for(".hurry");
    window.wait_for_text(SCORECARD, "Time’s up");
    window.press("Escape");
    window.wait_for_text("main", "No record yet");
}

#[test]
fn the_arrow_keys_and_space_win_a_round() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    window.press("Tab Tab Tab Return");
    wait_until_eq(|| cells(&window).len(), 9);
    let (grid, mut at) = (cells(&window), 0);
    for number in 1..=9 {
        let cell = grid.iter().position(|cell| *cell == number.to_string()).unwrap();
        let (down, right) = ((cell / 3 + 3 - at / 3) % 3, (cell % 3 + 3 - at % 3) % 3);
        window.press(&format!(
            "{}{}space",
            ["", "Down ", "Up "][down],
            ["", "Right ", "Left "][right]
        ));
        at = cell;
    }
    window.wait_for_text(SCORECARD, "Cleared");
    wait_until_eq(|| window.focused(), "Play again");
}

#[test]
fn overlapping_fingers_each_pop_on_the_way_down_and_change_nothing_else() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    start(&window, "NightMare");
    // The X server has one pointer, so these two are made in the page. Neither is ever lifted.
    window.script::<()>(
        "window.changed = new Set();
         const parts = '[data-cell], [data-next], [role=status], [role=timer], .time-bar';
         new MutationObserver((changes) => changes.forEach(({ target }) => {
             changed.add((target.parentElement && !target.closest ? target.parentElement : target).closest(parts));
         })).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
         for (const pointerId of [1, 2]) {
             const finger = { bubbles: true, pointerType: 'touch', pointerId, isPrimary: pointerId === 1 };
             page.all(`[data-cell='${pointerId}']`)[0].dispatchEvent(new PointerEvent('pointerdown', finger));
         }",
        &[],
    );
    wait_until_eq(|| next_number(&window), "3");
    window.wait_until("!changed.has(null) && [...changed].filter((part) => part.matches('[data-cell]')).length === 2");
    window.wait_until("getComputedStyle(page.all('[data-cell]')[0]).touchAction === 'none'");
}

#[test]
fn leaving_the_window_hides_the_grid_and_stops_the_clock() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    start(&window, "Daily grid");
    tap(&window, 1);
    window.wait_for("[data-motion=pop]");
    let grid = cells(&window);
    window.minimise();
    wait_until_eq(|| cells(&window).len(), 0);
    let left = window.text("[role=timer]");
    let since: f64 = window.script("return performance.now()", &[]);
    window.wait_until(&format!("performance.now() > {since} + 2000"));
    window.activate();
    assert_eq!(window.text("[role=timer]"), left);
    assert_eq!(window.focused(), "Resume");
    window.press("Return");
    wait_until_eq(|| cells(&window), grid.clone());
    assert_eq!(window.count("[data-motion=pop]"), 0);
    window.kill();
    let window = desktop.launch(&[]);
    window.click("Resume");
    wait_until_eq(|| cells(&window), grid);
}

#[test]
fn the_web_view_s_menu_and_reload_stay_out_of_a_round_and_a_text_field_keeps_its_menu() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    let has_menu = |selector: &str| {
        window.wait_for(selector);
        let open =
            "const event = new MouseEvent('contextmenu', { bubbles: true, cancelable: true });
                    return page.all(arguments[0])[0].dispatchEvent(event)";
        window.script::<bool>(open, &[selector.into()])
    };
    start(&window, "Daily grid");
    assert!(!has_menu("[data-cell]"));
    window.press("F5 ctrl+r");
    tap(&window, 1);
    window.wait_for_text("[data-next]", "2");
    ["Levels", "Give up", "Home", "Settings"].iter().for_each(|name| window.click(name));
    assert!(has_menu("dialog[open] input"));
}

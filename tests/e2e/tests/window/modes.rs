use mikla_e2e::{numble::*, *};

fn turn_to(window: &Window, way: &str) {
    window.click("Ways to play");
    window.click(way);
}

fn wait_for_board(window: &Window, name: &str) {
    window.wait_for_text(".status", name);
    wait_until_eq(|| window.count("dialog"), 0);
}

#[test]
fn the_archive_and_the_daily_keep_their_own_boards_and_keys() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    guess(&window, MISSES[0]);
    turn_to(&window, "Archive");
    window.wait_for("[aria-label='25 December: Begun']");
    window.check_accessibility();
    for month in ["December", "November", "October", "September", "August", "July"] {
        window.wait_for_text(".month", month);
        window.click("Earlier month");
    }
    window.click("1 June");
    wait_for_board(&window, "Archive · No. 152");
    assert_eq!(window.count("[data-mark]"), 0);

    turn_to(&window, "Daily");
    wait_for_board(&window, "No. 359");
    assert_eq!(window.rows()[0], MISSES[0]);
    assert_eq!(window.count(".key[data-key='9'][data-mark='absent']"), 1);
}

#[test]
fn a_wrong_clock_offers_practice_whose_hints_grow_and_fit_the_smallest_screens() {
    let mut desktop = Desktop::default();
    desktop.clock = Some("2025-06-01 09:00:00");
    let window = first_launch(&desktop);
    window.click("Hard");
    for shown in ["equations left", "Uses"] {
        window.click("Hint");
        window.wait_for_text(".status", shown);
    }
    window.click("Hint");
    window.wait_for("[aria-current] [data-tip]");
    window.check_accessibility();
    for (width, height) in [(320, 568), (568, 320)] {
        window.resize(width, height);
        assert_eq!(window.out_of_sight(".tile, button, h1"), [""; 0]);
    }
}

#[test]
fn the_coach_goes_through_a_finished_game() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    [MISSES[0], MISSES[1], ANSWER].iter().for_each(|equation| guess(&window, equation));
    window.click("Coach");
    wait_until_eq(|| window.count(".steps > li"), 3);
    window.wait_for_text(".steps li:first-child", "659 → ");
    window.wait_for_text(".steps li:first-child", "A second 9 in a first guess");
    window.wait_for_text(".steps > li:last-child", "→ solved");
    window.check_accessibility();
}

#[test]
fn a_win_shows_in_the_trends_and_earns_achievements() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    [MISSES[0], ANSWER].iter().for_each(|equation| guess(&window, equation));
    window.wait_for("dialog[open]");
    ["Statistics", "Trends"].iter().for_each(|name| window.click(name));
    window.wait_for("[aria-label='Played on 1 day']");
    assert_eq!(window.text(".tallies tbody :is(th, td)"), "× 1 100 2.0 99+1=100 1 100 2.0");
    window.check_accessibility();
    for left in [2, 1] {
        window.press("Escape");
        wait_until_eq(|| window.count("dialog"), left);
    }
    close_dialog(&window);

    window.click("Home");
    window.wait_for(".trophy .news");
    window.click("Achievements");
    window.wait_for_text("dialog", "2 of 18 earned");
    assert_eq!(window.text(".achievements .new strong"), "It adds up Sharp eye");
    window.check_accessibility();
    close_dialog(&window);
    wait_until_eq(|| window.count(".trophy .news"), 0);
}

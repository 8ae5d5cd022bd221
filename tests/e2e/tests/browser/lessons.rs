//! Making, keeping and passing on lessons.

use mikla_e2e::{Chromium, Server, lingo, together::*, wait_for, wait_until_eq};

const PASTE: &str =
    "Word\tClue\nmultiplicand\tWhat is multiplied\n\n144 : 12\nox\n7 x 8 = 54\nēka\tA building";

#[test]
fn a_pasted_lesson_is_kept_copied_passed_on_and_played_on_a_small_phone() {
    let server = Server::start();
    let teacher = online(&server);
    ["Lessons", "New lesson", "My list"].iter().for_each(|name| teacher.click(name));
    fill(&teacher, "textarea", PASTE);
    teacher.wait_for_text(".lesson-count", "3 puzzles · 2 are left out");
    teacher.wait_for_text("[data-read=bad]", "3 to 12 letters");
    fill(&teacher, "[name=lesson]", "Week 3");
    teacher.check_accessibility();
    ["Save", "Copy link"].iter().for_each(|name| teacher.click(name));
    let link = wait_for("a link", || {
        Some(teacher.clipboard()).filter(|it| it.contains("#code=")).ok_or(())
    });
    teacher.click("Make a copy");
    wait_until_eq(|| teacher.count(".lessons .way"), 2);
    teacher.click("Delete");
    teacher.click_on(".danger");
    wait_until_eq(|| teacher.count(".lesson-form"), 0);
    assert_eq!(teacher.text(".lessons"), "Week 3 3 puzzles");

    // A colleague needs to agree to no server.
    let players = server.players();
    let colleague = Chromium::at(&link);
    colleague.wait_for_text(".lesson-preview", "What is multiplied");
    ["Save to my lessons", "Lessons"].iter().for_each(|name| colleague.click(name));
    colleague.wait_for_text(".lessons", "Week 3");
    assert_eq!(server.players(), players);

    teacher.reload();
    ["Open a room", "Use one of your lessons"].iter().for_each(|name| teacher.click(name));
    teacher.click_on(".lesson-picker .way + .way");
    teacher.wait_for_text(".lesson-count", "3 puzzles");
    teacher.click("Open the room");
    let pupil = colleague;
    pupil.resize(320, 568);
    pupil.visit(&link_on(&teacher));
    fill(&pupil, ".invitation input", "Anna");
    pupil.press("Return");
    pupil.wait_for_text(".rules-card", "The first letter is given");
    pupil.check_accessibility();
    teacher.click("Start");
    lingo::wait_for_word(&pupil);
    assert_eq!(pupil.out_of_sight(".w-tile, .w-letters button"), [""; 0]);
    pupil.wait_for("[data-key=ē]");
    solve(&pupil, "multiplicand");
    teacher.click("Next round");
    pupil.wait_for(".keypad");
    pupil.click("How to Play");
    pupil.wait_for_text("dialog .room-rules", "The = is placed for you");
    pupil.press("Escape");
    wait_until_eq(|| pupil.count("dialog"), 0);
    solve(&pupil, "144/12=12");
    teacher.wait_for_text(".room-answer", "144÷12=12");
}

#[test]
fn a_first_time_host_has_a_times_table_game_in_two_presses() {
    let server = Server::start();
    let host = online(&server);
    host.resize(320, 568);
    host.click("Open a room");
    host.settle();
    assert_eq!(host.out_of_sight(".lesson-form .primary"), [""; 0]);
    host.check_accessibility();
    host.click("Open the room");
    host.wait_for_text("h1", "Tables × 2–10");
}

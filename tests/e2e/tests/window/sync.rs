//! One player in two windows.

use mikla_e2e::{Desktop, Server, Window, numble::*, wait_until_eq};

fn name(window: &Window) -> String {
    window.wait_for_text(".player small", "Lingo rating");
    window.text(".player strong")
}

fn open_player(window: &Window) {
    ["Settings", "Your player"].iter().for_each(|name| window.click(name));
}

fn close_player(window: &Window) {
    window.click("Close");
    wait_until_eq(|| window.count("dialog"), 1);
    close_dialog(window);
}

fn secret(window: &Window, button: &str) -> String {
    window.click(button);
    window.wait_for(".devices-secret");
    window.text(".devices-secret")
}

fn enter(window: &Window, secret: &str) {
    window.wait_until("document.activeElement.id === 'devices-secret'");
    window.press("ctrl+a");
    window.type_text(secret);
    window.press("Return");
}

#[test]
fn two_windows_link_share_the_daily_merge_offline_play_and_part() {
    let (desktops, mut server) = ([Desktop::default(), Desktop::default()], Server::start());
    let [desk, phone] = desktops.each_ref().map(|d| d.launch(&["numble", "--server", &server.url]));
    [&desk, &phone].into_iter().for_each(|window| close_dialog(window));
    guess(&desk, MISSES[0]);
    [&desk, &phone].into_iter().for_each(open_player);
    let first = name(&desk);
    wait_until_eq(
        || {
            desk.click("Draw another name");
            name(&desk) != first
        },
        true,
    );

    let code = secret(&desk, "Link a device");
    let player = name(&desk);
    desk.check_accessibility();
    phone.click("Enter a code or key");
    phone.wait_for_text("#devices-fate", "will be erased");
    enter(&phone, "2222-2222");
    phone.wait_for_text(".devices-problem", "wrong, used or out of date");
    phone.check_accessibility();
    enter(&phone, &code.to_lowercase());
    desk.wait_for_text(".devices ul", "Online now");
    wait_until_eq(|| name(&phone), player.clone());
    [&desk, &phone].into_iter().for_each(close_player);
    wait_until_eq(|| phone.marks().len(), 1);
    guess(&phone, MISSES[1]);
    wait_until_eq(|| desk.marks().len(), 2);

    server.kill();
    guess(&desk, MISSES[2]);
    guess(&desk, ANSWER);
    guess(&phone, ANSWER);
    [&desk, &phone].into_iter().for_each(|window| close_dialog(window));
    server.start_again();
    // Both finishes are kept. One counts, and it is the same one in both windows.
    for window in [&desk, &phone] {
        open_player(window);
        window.wait_for_text(".devices-standing", "Up to date: 2 games");
    }
    assert_eq!(phone.rows(), desk.rows());

    let key = secret(&desk, "Make a recovery key");
    desk.click("Unlink: Linux (2), Online now");
    desk.click("Yes, unlink");
    phone.wait_for_text(".devices-standing", "no longer linked");
    phone.wait_for_text(".notice", "was unlinked, so it is offline");
    assert_eq!(phone.rows(), desk.rows());
    phone.quit();

    let data = desktops[1].home().join("new");
    let new = Window::open(&desktops[1], &data, &["numble", "--server", &server.url]);
    close_dialog(&new);
    open_player(&new);
    new.click("Enter a code or key");
    enter(&new, &key);
    new.wait_for_text(".devices-standing", "Up to date: 2 games");
    assert_eq!((name(&new), new.rows()), (player, desk.rows()));

    desk.click("Close");
    desk.click("Delete my online data");
    desk.click("Delete for good");
    new.wait_for_text(".devices-standing", "no longer linked");
    new.wait_for_text(".notice", "online data was deleted");
    assert_eq!(server.query("SELECT count(*) FROM records"), "0");
    assert_eq!(server.players(), 0);
}

//! What an installed app does beyond its games: reminding, links, Back, and keeping its place.

use std::{fs, process::Stdio};

use mikla_e2e::{Desktop, Process, Server, Window, binary, numble::*, wait_for, wait_until_eq};

/// A real notification daemon, which prints what it shows.
fn notification_daemon(desktop: &Desktop) -> Process {
    let daemon = Process::start(desktop.command("dunst").arg("-print").stderr(Stdio::null()));
    wait_until_eq(|| is_on_bus(desktop, "org.freedesktop.Notifications"), true);
    daemon
}

fn is_on_bus(desktop: &Desktop, name: &str) -> bool {
    let list =
        ["--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
    desktop.run("dbus-send", &list).contains(name)
}

/// The title and body of each notification so far, the newest first.
fn notifications(desktop: &Desktop) -> String {
    desktop.run("dunstctl", &["close-all"]);
    let history =
        ["--print-reply", "--dest=org.freedesktop.Notifications", "/org/freedesktop/Notifications"];
    desktop.run(
        "dbus-send",
        &[&history[..], &["org.dunstproject.cmd0.NotificationListHistory"]].concat(),
    )
}

fn wait_for_notification(desktop: &Desktop, text: &str) {
    wait_for(text, || {
        let shown = notifications(desktop);
        if shown.contains(text) { Ok(()) } else { Err(shown) }
    });
}

fn launch_again(desktop: &Desktop, argument: &str) {
    let mut second = desktop.command(binary("mikla"));
    assert!(second.arg(argument).arg("--data-dir").arg(desktop.data()).status().unwrap().success());
}

fn is_shown(window: &Window) -> bool {
    window
        .desktop
        .run("xdotool", &["search", "--onlyvisible", "--pid", &window.pid])
        .contains(&window.id)
}

#[test]
fn the_reminder_is_offered_once_and_arrives_with_the_window_closed() {
    let mut desktop = Desktop::default();
    let installed = desktop.home().join("my games");
    fs::copy(&desktop.app, &installed).unwrap();
    desktop.app = installed;
    let _daemon = notification_daemon(&desktop);
    let window = first_launch(&desktop);
    guess(&window, ANSWER);
    window.wait_for("dialog[open]");
    window.click("Daily reminder");
    window.wait_for("select");
    window.script::<()>(
        "const hour = page.all('select')[0]; hour.selectedIndex = 18; hour.dispatchEvent(new Event('change'))",
        &[],
    );
    window.click("Start at login");
    let at_login = desktop.home().join(".config/autostart/Mikla.desktop");
    let command = format!("Exec=\"{}\" --background \"--data-dir=", desktop.app.display());
    wait_until_eq(|| fs::read_to_string(&at_login).unwrap_or_default().contains(&command), true);
    wait_until_eq(|| is_on_bus(&desktop, "StatusNotifierItem"), true);
    window.check_accessibility();
    close_dialog(&window);

    window.click("Settings");
    window.click("Send a test");
    wait_for_notification(&desktop, "Reminders work");
    close_dialog(&window);
    window.close();
    wait_until_eq(|| is_shown(&window), false);
    launch_again(&desktop, "numble");
    wait_until_eq(|| is_shown(&window), true);
    window.kill();

    // The next day's login, just before the time.
    desktop.clock = Some("2026-12-26 17:59:57");
    let _app = desktop.start(&["--background"]);
    wait_for_notification(&desktop, "Numble 360 is ready");
    wait_for_notification(&desktop, "Your streak stands at 1");
    assert_eq!(desktop.run("xdotool", &["search", "--onlyvisible", "--name", "Mikla"]), "");
    launch_again(&desktop, "numble");
    wait_until_eq(
        || desktop.run("xdotool", &["search", "--onlyvisible", "--name", "Mikla"]).is_empty(),
        false,
    );
}

#[test]
fn a_malformed_or_huge_link_opens_home_with_a_message() {
    let desktop = Desktop::default();
    desktop.launch(&["bubble"]).quit();
    let window = desktop.launch(&["mikla://nowhere/%%%"]);
    for link in ["mikla:".into(), format!("mikla://numble/{}", "ā".repeat(50_000))] {
        window.wait_for_text(".toast", "link");
        assert_eq!(window.text("h1"), "Mikla");
        launch_again(&desktop, "mikla://bubble");
        window.wait_for_text("h1", "Number Bubble");
        wait_until_eq(|| window.count(".toast"), 0);
        launch_again(&desktop, &link);
    }
    window.wait_for_text(".toast", "link");
}

#[test]
fn a_match_link_asks_about_its_server_and_then_joins() {
    let ([here, there], server) = ([(); 2].map(|()| Desktop::default()), Server::start());
    let anna = here.launch(&["lingo", "--server", &server.url]);
    anna.click("Ranked mode");
    anna.click("Invite a friend");
    anna.click("Link");
    wait_until_eq(|| here.clipboard().starts_with(&format!("{}/lingo?code=", server.url)), true);

    let janis = there.launch(&[&here.clipboard()]);
    janis.wait_for_text("dialog[open]", &server.url);
    janis.click("No");
    wait_until_eq(|| janis.count("dialog"), 0);
    assert!(!fs::read_to_string(there.data().join("save.json")).unwrap().contains(&server.url));

    launch_again(&there, &here.clipboard());
    janis.click("Yes");
    [anna, janis].iter().for_each(|window| window.wait_for_text(".w-card", "Opponent"));
}

#[test]
fn back_steps_out_of_a_dialog_then_the_game_and_then_leaves_the_app_to_the_system() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["numble"]);
    let back = || {
        window.wait_until("history.state === 'spare'");
        window.script::<()>("history.back()", &[]);
    };
    window.wait_for("dialog[open]");
    back();
    wait_until_eq(|| window.count("dialog"), 0);
    assert_eq!(window.text("h1"), "Numble");
    back();
    window.wait_for(".home");
    window.wait_until("history.state === null");
}

#[test]
fn the_window_keeps_its_size_and_place() {
    let desktop = Desktop::default();
    let geometry = |window: &Window| {
        let shell = desktop.run("xdotool", &["getwindowgeometry", "--shell", &window.id]);
        shell.lines().skip(1).collect::<Vec<_>>().join(" ")
    };
    let window = desktop.launch(&[]);
    window.resize(700, 500);
    let before = geometry(&window);
    desktop.run("xdotool", &["windowmove", &window.id, "200", "150"]);
    wait_until_eq(|| geometry(&window) == before, false);
    let moved = geometry(&window);
    window.quit();
    let window = desktop.launch(&[]);
    wait_until_eq(|| geometry(&window), moved);
}

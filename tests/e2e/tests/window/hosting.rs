//! Hosting and joining, between computers on a network of the test's own.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::Command,
};

use mdns_sd::{HostnameResolutionEvent, ServiceDaemon};
use mikla_e2e::{
    Chromium, Computer, Desktop, Network, Window, bubble, lingo, match_answer, numble::*, wait_for,
    wait_until_eq,
};

fn computer(network: &Network, name: &'static str, address: &str) -> Computer {
    let computer = network.computer(name);
    computer.set_address(address);
    computer
}

/// The server that the app starts has the app's clock, and the guests' clocks must agree with it.
fn desktop() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.clock = None;
    desktop
}

fn open_sockets(computer: &Computer) -> String {
    let listed = computer.on(|| {
        Command::new("ss")
            .args(["-Hltun", "not", "src", "127.0.0.0/8", "not", "src", "[::1]"])
            .output()
    });
    String::from_utf8_lossy(&listed.expect("ss").stdout).into()
}

fn status_of(computer: &Computer, url: &str) -> String {
    let options = ["--noproxy", "*", "-so", "/dev/null", "-w", "%{http_code}", url];
    let fetched = computer.on(|| Command::new("curl").args(options).output());
    String::from_utf8_lossy(&fetched.expect("curl").stdout).into()
}

/// Asks the network for the host's `.local` name, as a phone's system does for its browser.
fn look_up(host: &Window, network: &Network, phone: &Computer) -> String {
    let name = host.text(".stage-code").replace(":7879", "");
    let resolver = phone.on(ServiceDaemon::new).expect("a resolver");
    let answers = resolver.resolve_hostname(&format!("{name}."), None).expect("a question");
    let address = wait_for("the name", || match answers.try_recv() {
        Ok(HostnameResolutionEvent::AddressesFound(_, found)) => {
            found.iter().next().map(ToString::to_string).ok_or(None)
        }
        other => Err(other.ok()),
    });
    resolver.shutdown().expect("its end");
    network.name(&name, &address);
    name
}

fn scan_with(phone: &Computer, host: &Window) -> Chromium {
    let link = host.scan();
    let browser = phone.on(|| Chromium::at(&link));
    browser.wait_for(".invitation");
    browser.check_accessibility();
    browser.click("Yes, go online");
    browser.wait_for(".home");
    browser
}

fn name_and_rating(window: &Window) -> String {
    ["Home", "Your player"].iter().for_each(|name| window.click(name));
    window.wait_for_text(".devices-standing", "Sync");
    let shown = window.text(".player p");
    close_dialog(window);
    shown
}

#[test]
fn a_room_plays_on_one_computer_and_finds_it_again_at_a_new_address() {
    Network::run(|network| {
        let teacher = computer(&network, "teacher", "192.168.7.2");
        let pupil = computer(&network, "pupil", "192.168.7.3");
        let phone = computer(&network, "phone", "192.168.7.4");
        let desktops = [desktop(), desktop()];
        let host = teacher.on(|| desktops[0].launch(&[]));
        let guest = pupil.on(|| desktops[1].launch(&[]));
        assert_eq!([&teacher, &pupil].map(open_sockets), ["", ""]);

        ["Play together", "Host on this computer"].iter().for_each(|name| host.click(name));
        host.wait_for(".qr");
        let name = look_up(&host, &network, &phone);
        let browser = scan_with(&phone, &host);
        browser.wait_until(&format!("location.hostname === '{name}' && !isSecureContext"));
        host.wait_for_text(".stage h2", "1 has joined");
        host.check_accessibility();
        assert_eq!(status_of(&phone, "http://192.168.7.2:7879/metrics"), "404");
        assert_eq!(status_of(&teacher, "http://127.0.0.1:7879/metrics"), "200");

        guest.click("Play together");
        guest.click(&name.replace("mikla-", "Mikla ").replace(".local", ""));
        host.wait_for_text(".stage h2", "2 have joined");
        host.click("Back");
        for window in [&host, &guest] {
            ["Home", "Lingo", "Ranked mode", "Find an opponent"]
                .iter()
                .for_each(|it| window.click(it));
        }
        lingo::meet([&host, &guest]);
        let database = desktops[0].data().join("host/mikla.db");
        lingo::win_match_with(&guest, &host, |round| match_answer(&database, round));
        let before = [&host, &guest].map(|window| {
            ["Done", "Mikla: go Home", "Play together"].iter().for_each(|name| window.click(name));
            name_and_rating(window)
        });
        assert!(before[0].contains("984") && before[1].contains("1016"), "{before:?}");

        host.press("alt+F4");
        let question = desktops[0].find_window(&["--name", "^Quit$"]);
        desktops[0].run("xdotool", &["windowactivate", "--sync", &question, "key", "Return"]);
        host.wait_for_exit();
        wait_until_eq(|| open_sockets(&teacher), "");

        teacher.set_address("192.168.7.9");
        let host = teacher.on(|| desktops[0].launch(&["--host"]));
        assert!(host.scan().starts_with("http://192.168.7.9:7879/"));
        guest.click("Play together");
        guest.wait_for(".together-online");
        assert_eq!(look_up(&host, &network, &phone), name);
        // A browser remembers a name's address for a minute, or until its own network changes.
        phone.set_address("192.168.7.5");
        // It is still the player that it was, at the name that it has kept.
        host.wait_for_text(".stage h2", "2 have joined");
        host.click("Back");
        assert_eq!([&host, &guest].map(name_and_rating), before);

        host.click("Play together");
        host.click("Mikla ");
        host.click("Stop hosting");
        host.click("Home");
        wait_until_eq(|| open_sockets(&teacher), "");
    });
}

#[test]
fn every_game_plays_copies_and_saves_over_plain_http_on_a_phone_that_knows_no_local_names() {
    Network::run(|network| {
        let teacher = computer(&network, "teacher", "192.168.7.2");
        let phone = computer(&network, "phone", "192.168.7.4");
        let desktop = desktop();
        let host = teacher.on(|| desktop.launch(&["--host"]));
        let browser = scan_with(&phone, &host);
        browser.wait_until("location.hostname === '192.168.7.2' && !isSecureContext");
        browser.script::<()>(
            "addEventListener('copy', (it) => { window.copied = it.target.value })",
            &[],
        );

        ["Numble", "Play"].iter().for_each(|name| browser.click(name));
        wait_until_eq(|| browser.count("dialog"), 0);
        guess(&browser, ANSWER);
        browser.wait_for("dialog[open]");
        browser.click("Share");
        browser.wait_for_text(".toast", "Copied");
        browser.wait_until("copied.startsWith('Numble 359 1/6')");
        browser.reload();
        assert_eq!(browser.marks(), ["GGGGGGGG"]);

        ["Settings", "Export"].iter().for_each(|name| browser.click(name));
        wait_until_eq(|| fs::read_dir(browser.downloads()).into_iter().flatten().count(), 1);
        ["Close", "Home", "Number Bubble"].iter().for_each(|name| browser.click(name));
        bubble::start(&browser, "ChildsPlay");
        bubble::pop(&browser, 1..=4);
        browser.wait_for(".scorecard[open]");
        ["Levels", "Home", "Lingo"].iter().for_each(|name| browser.click(name));
        lingo::start(&browser, 5);
        lingo::guess(&browser, "xxxxx");
        let of_plain_http = [".local", "Cross-Origin-Opener", "should be served over HTTPS"];
        let is_ours = |error: &String| !of_plain_http.iter().any(|note| error.contains(note));
        assert_eq!(Vec::from_iter(browser.errors().into_iter().filter(is_ours)), [""; 0]);
    });
}

#[test]
fn each_trouble_gets_a_sentence_and_the_server_ends_with_a_killed_app() {
    Network::run(|network| {
        let (laptop, desktop) = (network.computer("laptop"), desktop());
        let _other_program = laptop.on(|| TcpListener::bind("0.0.0.0:7879")).expect("the port");
        let host = laptop.on(|| desktop.launch(&["--host"]));
        host.wait_for_text(".advice", "port 7879");
        host.click("Use another port");
        host.wait_for_text(".advice", "on no network");

        laptop.ip("link add docker0 type veth peer name container");
        ["link set docker0 up", "link set container up", "address add 172.17.0.1/16 dev docker0"]
            .into_iter()
            .for_each(|command| laptop.ip(command));
        host.wait_for_text(".advice", "VPN");
        laptop.set_address("10.1.1.5");
        host.wait_for_text(".advice", "several networks");
        assert_eq!(host.scan(), "http://10.1.1.5:7880/together?code=play");
        host.wait_for_text(".advice", "firewall");
        host.check_accessibility();

        ["Hosting options", "Host at every launch"].iter().for_each(|name| host.click(name));
        let save = || fs::read_to_string(desktop.data().join("save.json")).unwrap_or_default();
        wait_until_eq(|| save().replace(' ', "").contains(r#""resume":true"#), true);
        let is_served = || laptop.on(|| TcpStream::connect("10.1.1.5:7880").is_ok());
        host.kill();
        wait_until_eq(is_served, false);
        let _host = laptop.on(|| desktop.launch(&[]));
        wait_until_eq(is_served, true);
    });
}

#[test]
fn an_invitation_and_a_link_code_are_scanned_too() {
    let (desktop, server) = (Desktop::default(), mikla_e2e::Server::start());
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    ["Ranked mode", "Invite a friend"].iter().for_each(|name| window.click(name));
    window.wait_for("[data-code]");
    assert_eq!(window.scan(), format!("{}/lingo?code={}", server.url, window.text("[data-code]")));

    ["Mikla: go Home", "Your player", "Link a device"].iter().for_each(|name| window.click(name));
    let phone = Chromium::at(&window.scan());
    phone.click("Link");
    window.wait_for_text(".devices ul", "Chrome · Linux");
    assert_eq!(server.players(), 1);
}

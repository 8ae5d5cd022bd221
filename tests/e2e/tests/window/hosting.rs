//! Hosting and joining, between computers on a network of the test's own.

use std::{
    fs,
    io::{self, Read, Write},
    net::{Shutdown, SocketAddrV6, TcpListener, TcpStream, UdpSocket},
    os::{
        fd::OwnedFd,
        unix::{fs::symlink, net::UnixStream},
    },
    process::Command,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use mdns_sd::{HostnameResolutionEvent, ServiceDaemon};
use mikla_e2e::{
    Chromium, Computer, Desktop, Network, Process, Window, binary, bubble, lingo, match_answer,
    numble::*, wait_for, wait_until_eq,
};
use serde_json::{Value, json};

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
    browser.click("Join");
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

/// Passes connections on to the host, and keeps a copy of both directions, as the Wi-Fi could.
fn eavesdrop(computer: Computer, host: &'static str) -> Arc<Mutex<Vec<u8>>> {
    let listener = computer.on(|| TcpListener::bind("0.0.0.0:7879")).expect("the port");
    let heard = Arc::<Mutex<Vec<u8>>>::default();
    let copy = heard.clone();
    thread::spawn(move || {
        for guest in listener.incoming().flatten() {
            let host = computer.on(|| TcpStream::connect(host)).expect("the host");
            let (guest, host) = (Arc::new(guest), Arc::new(host));
            for (from, to) in [(guest.clone(), host.clone()), (host, guest)] {
                let (copy, mut buffer) = (copy.clone(), [0; 4096]);
                thread::spawn(move || -> io::Result<()> {
                    while let length @ 1.. = (&*from).read(&mut buffer)? {
                        copy.lock().expect("the copy").extend(&buffer[..length]);
                        (&*to).write_all(&buffer[..length])?;
                    }
                    to.shutdown(Shutdown::Write)
                });
            }
        }
    });
    heard
}

/// Stands in for systemd's, whose lock is a file that its taker holds open.
#[derive(Clone, Default)]
struct Logind(Arc<Mutex<Vec<(String, UnixStream)>>>);

#[zbus::interface(name = "org.freedesktop.login1.Manager")]
impl Logind {
    fn inhibit(&self, what: String, _who: &str, _why: &str, mode: &str) -> zbus::zvariant::OwnedFd {
        let (ours, theirs) = UnixStream::pair().expect("a lock");
        ours.set_nonblocking(true).expect("a lock");
        self.0.lock().expect("the locks").push((format!("{mode} {what}"), ours));
        OwnedFd::from(theirs).into()
    }
}

impl Logind {
    /// Makes the desktop's own bus its system bus too.
    fn serve(&self, desktop: &mut Desktop) -> zbus::Result<zbus::blocking::Connection> {
        let bus = desktop.run("printenv", &["DBUS_SESSION_BUS_ADDRESS"]);
        desktop.variables.push(("DBUS_SYSTEM_BUS_ADDRESS", bus.trim().into()));
        zbus::blocking::connection::Builder::address(bus.trim())?
            .name("org.freedesktop.login1")?
            .serve_at("/org/freedesktop/login1", self.clone())?
            .build()
    }

    fn locks(&self) -> Vec<String> {
        let mut locks = self.0.lock().expect("the locks");
        locks.retain_mut(|(_, lock)| lock.read(&mut [0]).is_err());
        locks.iter().map(|(what, _)| what.clone()).collect()
    }
}

fn account(desktop: &Desktop) -> Value {
    wait_for("a player in the save", || {
        let save = fs::read(desktop.data().join("save.json")).unwrap_or_default();
        let save: Value = serde_json::from_slice(&save).unwrap_or_default();
        let mut accounts = save["online"]["accounts"].as_object().into_iter().flatten();
        accounts.find(|(_, it)| it["player"].is_object()).map(|(_, it)| it.clone()).ok_or("none")
    })
}

#[test]
fn nothing_of_a_guest_app_crosses_the_network_in_the_clear_and_it_keeps_the_host_awake() {
    Network::run(|network| {
        let teacher = computer(&network, "teacher", "192.168.7.2");
        let pupil = computer(&network, "pupil", "192.168.7.3");
        let heard = eavesdrop(computer(&network, "wifi", "192.168.7.8"), "192.168.7.2:7879");
        let (mut desktops, logind) = ([desktop(), desktop()], Logind::default());
        let _bus = logind.serve(&mut desktops[0]).expect("logind");
        let host = teacher.on(|| desktops[0].launch(&["--host"]));
        host.wait_for(".qr");
        account(&desktops[0]);
        assert_eq!(logind.locks(), [""; 0]);

        let guest = pupil.on(|| desktops[1].launch(&["--server", "192.168.7.8:7879"]));
        host.wait_for_text(".stage h2", "1 has joined");
        wait_until_eq(|| logind.locks(), ["block idle", "block sleep"]);
        let account = account(&desktops[1]);
        guest.quit();
        wait_until_eq(|| logind.locks(), [""; 0]);

        let heard = String::from_utf8_lossy(&heard.lock().expect("the copy")).into_owned();
        let is_heard = |text: &Value| heard.contains(text.as_str().expect("text"));
        assert!(is_heard(&account["certificate"]));
        for secret in [&account["token"], &account["player"]["name"], &json!("/v1/live")] {
            assert!(!is_heard(secret), "{secret}");
        }
    });
}

#[test]
fn the_name_is_answered_over_ipv6_with_the_ipv4_address_as_android_asks() {
    Network::run(|network| {
        let teacher = computer(&network, "teacher", "192.168.7.2");
        let (phone, desktop) = (computer(&network, "phone", "192.168.7.4"), desktop());
        let host = teacher.on(|| desktop.launch(&["--host"]));
        host.wait_for(".qr");
        let label = host.text(".stage-code").replace(".local:7879", "");
        let header = [0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, label.len() as u8];
        let question = [&header, label.as_bytes(), b"\x05local\0\0\x01\0\x01"].concat();

        let socket = phone.on(|| UdpSocket::bind("[::]:0")).expect("a socket");
        socket.set_read_timeout(Some(Duration::from_secs(1))).expect("a timeout");
        let everyone: SocketAddrV6 = "[ff02::fb]:5353".parse().expect("an address");
        let mut answer = [0; 1500];
        let length = wait_for("an answer", || {
            socket.send_to(&question, everyone).and_then(|_| socket.recv(&mut answer))
        });
        assert!(answer[..length].ends_with(&[0, 4, 192, 168, 7, 2]), "{:?}", &answer[..length]);
    });
}

#[test]
fn a_server_on_every_ipv6_address_takes_ipv4_where_the_system_would_not() {
    Network::run(|network| {
        let (windows, folder) =
            (network.computer("windows"), tempfile::tempdir().expect("a folder"));
        windows.on(|| fs::write("/proc/sys/net/ipv6/bindv6only", "1")).expect("Windows's default");
        let mut server = Command::new(binary("mikla-server"));
        server.args(["--listen", "[::]:7878"]).current_dir(&folder);
        let mut server = windows.on(|| Process::start(&mut server));
        server.line_with("listening on");
        for host in ["127.0.0.1", "[::1]"] {
            assert_eq!(status_of(&windows, &format!("http://{host}:7878/healthz")), "200");
        }
    });
}

#[test]
fn a_missed_look_up_costs_a_phone_neither_the_name_nor_a_game_nor_its_player() {
    Network::run(|network| {
        let teacher = computer(&network, "teacher", "192.168.7.2");
        let (phone, desktop) = (computer(&network, "phone", "192.168.7.4"), desktop());
        let host = teacher.on(|| desktop.launch(&["--host"]));
        let browser = scan_with(&phone, &host);
        browser.wait_until("location.hostname === '192.168.7.2'");
        let visit = |game: &str, expected: &str| {
            browser.go_to(&format!("http://192.168.7.2:7879/{game}"));
            browser.wait_until(&format!("location.hostname === '{expected}'"));
            browser.wait_until_live();
            assert_eq!(browser.script::<String>("return location.hash", &[]), "");
        };
        let guests = || host.text(".crowd");
        host.wait_for_text(".stage h2", "1 has joined");
        let player = guests();
        ["Numble", "Play"].iter().for_each(|name| browser.click(name));
        wait_until_eq(|| browser.count("dialog"), 0);
        guess(&browser, ANSWER);
        browser.wait_for("dialog[open]");
        browser.go_to("about:blank");
        wait_until_eq(guests, "");

        let name = look_up(&host, &network, &phone);
        visit("numble", &name);
        wait_until_eq(|| browser.marks(), ["GGGGGGGG"]);
        wait_until_eq(guests, &*player);

        // From here on, each page's first look-up fails.
        browser.on_each_load(
            "{ const real = fetch; let missed = false;
               fetch = (url, options) => !missed && /[.]local.*about/.test(url) && (missed = true)
                   ? Promise.reject(new TypeError()) : real(url, options) }",
        );
        visit("numble", &name);

        browser.devtools("Network.enable", json!({}));
        browser.devtools("Network.setBlockedURLs", json!({ "urls": ["*.local:*"] }));
        visit("bubble", "192.168.7.2");
        let unplayed = || browser.text("main").matches("No record yet").count();
        let levels = unplayed();
        bubble::start(&browser, "ChildsPlay");
        bubble::pop(&browser, 1..=4);
        browser.wait_for(".scorecard[open]");
        let results = "return import(document.querySelector('script[src]').src)
            .then((storage) => storage.readHistory()).then((log) => log.trim().split('\\n').length - 1)";
        wait_until_eq(|| browser.script::<usize>(results, &[]), 2);
        browser.devtools("Network.setBlockedURLs", json!({ "urls": [] }));
        visit("bubble", &name);
        assert_eq!(browser.script::<usize>(results, &[]), 2);
        wait_until_eq(unplayed, levels - 1);

        // A link from anywhere else brings no games.
        let planted =
            "return new Response(new Blob([JSON.stringify({ save: '{}', lines: ['{}', '{}'] })])
            .stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
            .then((bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))))";
        let planted: String = browser.script(planted, &[]);
        browser.visit(&format!("http://{name}:7879/numble#carried={planted}"));
        assert_eq!(browser.script::<usize>(results, &[]), 2);
    });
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
        assert!(account(&desktops[1])["certificate"].is_string());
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

        host.close();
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
fn a_server_that_dies_without_a_word_leaves_its_status_in_the_log_that_the_screen_names() {
    let mut desktop = desktop();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    fs::hard_link(&desktop.app, folder.path().join("mikla")).expect("the app");
    symlink("/bin/false", folder.path().join("mikla-server")).expect("a broken server");
    desktop.app = folder.path().join("mikla");
    let host = desktop.launch(&["--host"]);
    host.wait_for_text(".advice", "host/server.log");
    assert!(!host.text(".advice").contains("disk"));
    let log = || fs::read_to_string(desktop.data().join("host/server.log")).unwrap_or_default();
    wait_until_eq(log, "the server ended with exit status: 1\n");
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

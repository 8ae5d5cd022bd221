//! A copy of the app updates itself from a publisher on loopback.

use std::{env, fs, path::Path, process::Stdio};

use mikla_e2e::{Desktop, Process, tool, wait_until_eq};
use mikla_rig::process::free_port;
use serde_json::json;

/// Stands for the next release. It ends at once, so the test leaves nothing running.
const NEXT_RELEASE: &str = "/usr/bin/true";

fn signer(desktop: &Desktop, arguments: &[&str]) {
    let mut signer = desktop.command(tool("node/node_modules/.bin/tauri"));
    signer.current_dir(desktop.home()).arg("signer").args(arguments).args(["--password", "secret"]);
    assert!(signer.stdout(Stdio::null()).status().unwrap().success());
}

fn publish(desktop: &Desktop, url: &str, key: &str) {
    let file = |name| desktop.home().join(name);
    fs::copy(NEXT_RELEASE, file("next")).unwrap();
    signer(desktop, &["sign", "--private-key-path", key, "next"]);
    let signature = fs::read_to_string(file("next.sig")).unwrap();
    let release = json!({ "url": format!("{url}/next"), "signature": signature });
    let system = format!("linux-{}", env::consts::ARCH);
    let listing = json!({ "version": "99.0.0", "platforms": { system: release } });
    fs::write(file("latest.json"), listing.to_string()).unwrap();
}

fn is_next_release(program: &Path) -> bool {
    fs::read(program).ok() == fs::read(NEXT_RELEASE).ok()
}

#[test]
fn an_update_waits_for_the_player_s_word_and_for_the_right_signature() {
    let (mut desktop, port) = (Desktop::default(), free_port().to_string());
    let (url, home) = (format!("http://127.0.0.1:{port}"), desktop.home().to_owned());
    for key in ["ours", "theirs"] {
        signer(&desktop, &["generate", "--ci", "--write-keys", key]);
    }
    publish(&desktop, &url, "theirs");
    let mut host = desktop.command("python3");
    host.args(["-u", "-m", "http.server", "--bind", "127.0.0.1", &port]).current_dir(&home);
    let mut host = Process::start(host.stderr(fs::File::create(home.join("requests")).unwrap()));
    host.line_with("Serving");
    let requests = || fs::read_to_string(home.join("requests")).unwrap();

    fs::copy(&desktop.app, home.join("mikla")).unwrap();
    desktop.app = home.join("mikla");
    desktop.variables.extend([
        ("MIKLA_UPDATE_URL", format!("{url}/latest.json")),
        ("MIKLA_UPDATE_KEY", fs::read_to_string(home.join("ours.pub")).unwrap()),
    ]);
    let window = desktop.launch(&[]);
    window.click("Settings");
    window.wait_for_text("dialog[open]", "Check for updates");
    assert_eq!(requests(), "");
    window.click("Check for updates");
    window.wait_for_text("dialog[open]", "Mikla 99.0.0 is out.");
    window.check_accessibility();
    assert!(!requests().contains("/next"));
    window.click("Close");
    wait_until_eq(|| window.count("dialog"), 0);

    window.click("Install and restart");
    window.wait_for_text(".notice", "could not be fetched, verified or installed");
    assert!(requests().contains("/next") && !is_next_release(&desktop.app));

    publish(&desktop, &url, "ours");
    window.click("Install and restart");
    wait_until_eq(|| is_next_release(&desktop.app), true);
    window.wait_for_exit();
}

//! The Windows programs under Wine. `./x wine` runs it. WebView2 is not there, so no window opens.

use std::{env, fs, os::unix::fs::PermissionsExt, path::PathBuf};

use mikla_e2e::{Desktop, Server, lingo, wait_until_eq};

fn built(file: &str) -> PathBuf {
    PathBuf::from(env::var_os("MIKLA_WINDOWS").expect("./x wine sets it")).join(file)
}

#[test]
fn the_installer_installs_and_uninstalls_silently_and_leaves_the_saves() {
    let desktop = Desktop::default();
    let wine = |words: &[&str]| desktop.run("wine", words);
    let folder = |variable: &str| {
        let path = wine(&["cmd", "/c", "echo", &format!("%{variable}%")]);
        PathBuf::from(wine(&["winepath", "--unix", path.trim()]).trim())
    };
    let (program, saves) =
        (folder("LOCALAPPDATA").join("Mikla"), folder("APPDATA").join("games.mikla.app"));
    let link_handler = || wine(&["reg", "query", r"HKCU\Software\Classes\mikla", "/s"]);
    fs::create_dir_all(&saves).unwrap();
    fs::write(saves.join("save.json"), "{}").unwrap();

    let version = env!("CARGO_PKG_VERSION");
    let installer = built(&format!("bundle/nsis/Mikla_{version}_x64-setup.exe"));
    // The second time is an upgrade.
    for _ in 0..2 {
        assert!(desktop.command("wine").arg(&installer).arg("/S").status().unwrap().success());
    }
    let app = program.join("mikla.exe");
    assert!(fs::read(&app).unwrap() == fs::read(built("mikla.exe")).unwrap());
    assert!(link_handler().contains(r#"\Mikla\mikla.exe" "%1""#), "{}", link_handler());
    // It loads with the DLLs that it was installed with.
    assert_eq!(wine(&[app.to_str().unwrap(), "--version"]).trim(), format!("mikla {version}"));

    wine(&[program.join("uninstall.exe").to_str().unwrap(), "/S"]);
    wait_until_eq(|| (program.exists(), link_handler().contains("mikla.exe")), (false, false));
    assert!(saves.join("save.json").exists());
}

#[test]
fn the_server_plays_a_match_and_survives_a_kill() {
    let desktops = [(); 2].map(|()| Desktop::default());
    let starter = desktops[0].home().join("mikla-server");
    let script = format!("#!/bin/sh\nexec wine '{}' \"$@\"", built("mikla-server.exe").display());
    fs::write(&starter, script).unwrap();
    fs::set_permissions(&starter, fs::Permissions::from_mode(0o755)).unwrap();

    let mut server = Server::of(starter);
    let [anna, janis] = desktops.each_ref().map(|d| d.launch(&["lingo", "--server", &server.url]));
    for window in [&anna, &janis] {
        ["Ranked mode", "Find an opponent"].iter().for_each(|name| window.click(name));
    }
    lingo::meet([&anna, &janis]);
    lingo::miss_a_turn([&anna, &janis]);
    server.kill();
    server.start_again();
    lingo::miss_a_turn([&anna, &janis]);
    assert_eq!(anna.marks().len(), 2);
    lingo::choose(&anna, "Game", "Give up");
    anna.click("Yes");
    janis.wait_for_text("dialog[open]", "Rating: 1016 (+16)");
}

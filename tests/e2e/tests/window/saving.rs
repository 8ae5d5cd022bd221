use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use mikla_e2e::{Desktop, Window, binary, numble::*, wait_until_eq};

const NOTICES: &str = "[role=alert]";

fn after_one_guess() -> Desktop {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    guess(&window, MISSES[0]);
    window.quit();
    desktop
}

#[test]
fn a_kill_at_any_moment_keeps_every_guess_that_was_marked() {
    let desktop = Desktop::default();
    let mut window = first_launch(&desktop);
    for (round, miss) in MISSES.iter().enumerate() {
        window.type_text(miss);
        // Odd rounds are killed in the midst of the save, even ones as its marks appear.
        window.press("Return");
        if round % 2 == 0 {
            window
                .wait_until(&format!("page.all('[data-tile][data-mark]').length > {}", round * 8));
        }
        let shown = window.marks();
        window.kill();

        window = desktop.launch(&[]);
        assert!(window.marks().starts_with(&shown), "round {round}");
        assert_eq!(window.text(NOTICES), "");
        if window.marks().len() == round {
            // As much of the row as was saved has come back.
            window.press(&["BackSpace"; 7].join(" "));
            guess(&window, miss);
        }
    }
    assert_eq!(window.rows(), MISSES);
    window.press("s");
    wait_until_eq(|| window.text("dialog[open] .figures dd"), "1 0 0 0");
}

#[test]
fn a_damaged_save_is_set_aside_for_the_last_good_copy() {
    let desktop = after_one_guess();
    let save = desktop.data().join("save.json");
    let whole = fs::read(&save).unwrap();
    for (damage, n) in [&whole[..whole.len() / 2], b"", b"\xff\0garbled"].into_iter().zip(1..) {
        fs::write(&save, damage).unwrap();
        let window = desktop.launch(&[]);
        let kept_as = format!("save.json.damaged-{n}");
        window.wait_for_text(NOTICES, "the last good copy is in use");
        window.wait_for_text(NOTICES, &kept_as);
        assert_eq!(window.marks().len(), n);
        guess(&window, MISSES[n]);
        window.click("Dismiss");
        wait_until_eq(|| window.text(NOTICES), "");
        window.quit();
        assert_eq!(fs::read(desktop.data().join(kept_as)).unwrap(), damage);
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let desktop = after_one_guess();
    let (save, newer) = (desktop.data().join("save.json"), r#"{"format":999}"#);
    fs::write(&save, newer).unwrap();
    let window = desktop.launch(&[]);
    window.wait_for_text(NOTICES, "from a newer Mikla");
    guess(&window, MISSES[1]);
    assert_eq!(window.marks().len(), 2);
    window.quit();
    assert_eq!(fs::read_to_string(save).unwrap(), newer);
}

/// Plays under the notice, mends the fault, and finds that the play was saved after all.
fn check_play_goes_on(desktop: &Desktop, notice: &str, mend: impl FnOnce()) {
    let window = desktop.launch(&[]);
    window.wait_for_text(NOTICES, notice);
    guess(&window, MISSES[1]);
    mend();
    wait_until_eq(|| window.text(NOTICES), "");
    window.kill();
    assert_eq!(desktop.launch(&[]).marks().len(), 2);
}

#[test]
fn play_goes_on_with_a_full_disk() {
    let desktop = after_one_guess();
    let working_copy = desktop.data().join("save.working.json");
    symlink("/dev/full", &working_copy).unwrap();
    check_play_goes_on(&desktop, "The disk is full", || fs::remove_file(working_copy).unwrap());
}

#[test]
fn play_goes_on_in_a_read_only_folder() {
    let desktop = after_one_guess();
    fs::remove_dir_all(desktop.data().join("webview")).unwrap();
    let set_mode =
        |mode| fs::set_permissions(desktop.data(), Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    check_play_goes_on(&desktop, "read-only", || set_mode(0o755));
}

#[test]
fn a_second_launch_brings_the_first_window_forward_and_another_folder_gets_its_own() {
    let desktop = Desktop::default();
    let first = first_launch(&desktop);
    first.minimise();
    let other = Window::open(&desktop, &desktop.home().join("other"), &[]);

    let mut second = desktop.command(binary("mikla"));
    assert!(second.args(["bubble", "--data-dir"]).arg(desktop.data()).status().unwrap().success());
    wait_until_eq(
        || desktop.run("xdotool", &["getactivewindow"]).trim().to_owned(),
        first.id.clone(),
    );
    first.wait_for_text("h1", "Number Bubble");
    assert_eq!(other.text("h1"), "Mikla");
}

#[test]
fn files_that_cannot_be_read_are_left_alone_until_they_can() {
    let desktop = after_one_guess();
    let files = ["save.json", "save.backup.json"].map(|name| desktop.data().join(name));
    let set_mode = |mode| {
        files
            .iter()
            .for_each(|file| fs::set_permissions(file, Permissions::from_mode(mode)).unwrap());
    };
    set_mode(0o000);
    let window = desktop.launch(&["numble"]);
    window.wait_for_text(NOTICES, "cannot be read just now");
    set_mode(0o600);
    wait_until_eq(|| (window.text(NOTICES), window.marks().len()), (String::new(), 1));
    assert!(!desktop.data().join("save.json.damaged-1").exists());
}

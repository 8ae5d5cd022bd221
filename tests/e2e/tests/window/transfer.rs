use std::{fs, path::Path, time::Instant};

use mikla_e2e::{numble::*, *};

/// Presses a button in Settings, and names a file in the system's dialog.
fn with_file(window: &Window, button: &str, path: &Path) {
    let active = || window.desktop.run("xdotool", &["getactivewindow"]).trim().to_owned();
    window.click(button);
    wait_until_eq(|| ["", &window.id].contains(&active().as_str()), false);
    window.press("ctrl+l ctrl+a");
    window.type_text(&path.display().to_string());
    // The dialog ignores Enter while it is still looking the name up. It gets time to close
    // before another, which would otherwise press the button again.
    let mut pressed: Option<Instant> = None;
    wait_for("the dialog to close", || {
        if window.text(".transfer [role=status]").is_empty() && active() == window.id {
            return Ok(());
        }
        if pressed.is_none_or(|at| at.elapsed().as_secs() >= 4) && active() != window.id {
            window.press("Return");
            pressed = Some(Instant::now());
        }
        Err("it is open")
    });
}

#[test]
fn games_move_to_another_device_through_the_system_s_file_dialogs() {
    let desktop = Desktop::default();
    let file = desktop.home().join("games.json");
    let old = first_launch(&desktop);
    guess(&old, ANSWER);
    close_dialog(&old);
    old.click("Settings");
    with_file(&old, "Export", &file);
    old.wait_for_text("dialog .messages", "Your games are exported");
    old.quit();

    let new = Window::open(&desktop, &desktop.home().join("new"), &["numble"]);
    close_dialog(&new);
    new.click("Settings");
    let cut = desktop.home().join("cut.json");
    fs::write(&cut, &fs::read(&file).expect("the export")[..150]).expect("a copy");
    with_file(&new, "Import", &cut);
    new.wait_for_text("dialog[open]", "The file ends too soon");
    new.click("Close");
    wait_until_eq(|| new.count("dialog"), 1);

    with_file(&new, "Import", &file);
    new.wait_for_text(".import-counts", "Numble+1");
    assert!(new.marks().is_empty());
    new.click("Add them");
    wait_until_eq(|| new.marks(), ["GGGGGGGG"]);
}

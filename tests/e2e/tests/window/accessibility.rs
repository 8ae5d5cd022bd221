//! WCAG 2.1 AA, as far as axe-core can judge it.

use mikla_e2e::{Desktop, bubble, numble::*, wait_until_eq};

#[test]
fn home_and_numble_pass_in_every_theme() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["numble"]);
    window.check_accessibility();
    close_dialog(&window);
    guess(&window, MISSES[0]);
    guess(&window, MISSES[1]);
    for setting in ["Dark", "Colour-blind mode", "Light", "Colour-blind mode"] {
        window.click("Settings");
        window.click(setting);
        window.check_accessibility();
        close_dialog(&window);
        assert_eq!(window.focused(), "Settings");
        window.check_accessibility();
    }
    guess(&window, ANSWER);
    window.wait_for("dialog[open]");
    window.check_accessibility();
    close_dialog(&window);
    window.click("Home");
    window.wait_for(".home");
    window.check_accessibility();
}

#[test]
fn a_spent_key_differs_from_an_unused_one_by_three_to_one() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    guess(&window, MISSES[0]);
    for theme in ["dark", "light"] {
        window
            .script::<()>("document.documentElement.dataset.theme = arguments[0]", &[theme.into()]);
        window.check_accessibility();
        let contrast: f64 = window.script(
            "const fill = (key) => axe.commons.color.getOwnBackgroundColor(getComputedStyle(page.all(`[data-key='${key}']`)[0]));
             return axe.commons.color.getContrast(fill('9'), fill('5'))",
            &[],
        );
        assert!(contrast >= 3.0, "{theme}: {contrast}");
    }
}

#[test]
fn number_bubble_passes() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    window.check_accessibility();
    bubble::start(&window, "Medium");
    window.check_accessibility();
    bubble::pop(&window, 1..=13);
    window.wait_for("dialog[open]");
    window.check_accessibility();
    window.click("Levels");
    window.click("Progress");
    wait_until_eq(|| window.count(".progress-chart circle"), 1);
    window.check_accessibility();
}

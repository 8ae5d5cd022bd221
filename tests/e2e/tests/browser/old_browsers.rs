//! A browser that fails a test of `@supports` is played by deleting that rule.

use mikla_e2e::{Chromium, Server, lingo};
use serde_json::json;

fn go_without(browser: &Chromium, feature: &str) {
    let deleted: usize = browser.script(
        "const [sheet] = document.styleSheets;
         const at = [...sheet.cssRules].flatMap((rule, at) =>
             rule instanceof CSSSupportsRule && rule.conditionText.includes(arguments[0]) ? [at] : []);
         for (const index of at.reverse()) sheet.deleteRule(index);
         return at.length",
        &[json!(feature)],
    );
    assert!(deleted > 0, "{feature}");
}

#[test]
fn a_browser_that_is_too_old_gets_a_sentence() {
    let server = Server::start();
    let browser = Chromium::at(&server.url);
    let in_front = || -> String {
        browser.script("return document.elementFromPoint(100, 300).textContent", &[])
    };
    assert!(!in_front().contains("too old"));
    go_without(&browser, ":has");
    assert!(in_front().starts_with("This browser is too old"));
}

#[test]
fn lingo_has_its_layout_to_within_a_few_pixels_without_round() {
    let server = Server::start();
    for (width, height) in [(320, 568), (568, 320), (1_280, 800)] {
        let browser = Chromium::at(&format!("{}/lingo", server.url));
        browser.resize(width, height);
        lingo::start(&browser, 9);
        lingo::choose(&browser, "Help", "Rules");
        browser.wait_for("dialog[open]");
        let sizes = || -> Vec<f64> {
            browser.settle();
            browser.script(
                "return page.all('.w-program, .w-tile, .w-dialog > .w-window')
                    .flatMap((element) => [element.offsetWidth, element.offsetHeight])",
                &[],
            )
        };
        let rounded = sizes();
        go_without(&browser, "round(");
        let uses = "return [...document.styleSheets[0].cssRules].filter((rule) => /\\bround\\(/.test(rule.cssText)).length";
        assert_eq!(browser.script::<usize>(uses, &[]), 0);
        assert!(rounded.len() > 100);
        for (rounded, exact) in rounded.into_iter().zip(sizes()) {
            assert!((rounded - exact).abs() <= 4.0, "{rounded} and {exact} at {width}");
        }
    }
}

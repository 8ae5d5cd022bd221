//! The main ways through the web build, in Safari's engine.

use mikla_e2e::{Chromium, Desktop, Server, WebKit, bubble, lingo, numble::*, wait_until_eq};

/// The browser has the real date, so it is given the zone in which [`today`] counts.
fn desktop() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.variables.push(("TZ", "UTC".into()));
    desktop
}

fn reload(browser: &WebKit) {
    browser.script::<()>("window.isOld = true; setTimeout(() => location.reload())", &[]);
    browser.wait_until("!window.isOld");
    browser.wait_until_live();
}

#[test]
fn numble_is_won_across_a_reload_and_shared() {
    let (desktop, server, today) = (desktop(), Server::start(), today());
    let browser = WebKit::at(&desktop, &format!("{}/numble", server.url));
    close_dialog(&browser);
    guess(&browser, &today.miss);
    reload(&browser);
    wait_until_eq(|| browser.rows()[0].clone(), today.miss.clone());
    guess(&browser, &today.answer);
    browser.wait_for("dialog[open]");
    browser.check_accessibility();
    browser.click("Share");
    wait_until_eq(|| desktop.clipboard().contains("2/6"), true);
}

#[test]
fn number_bubble_is_cleared_from_home_and_back_leads_there_again() {
    let (desktop, server) = (desktop(), Server::start());
    let browser = WebKit::at(&desktop, &server.url);
    browser.click("Number Bubble");
    browser.wait_for(".levels");
    browser.script::<()>("history.back()", &[]);
    browser.wait_for(".home");
    browser.click("Number Bubble");
    bubble::start(&browser, "Easy");
    assert_eq!(browser.out_of_sight("[data-cell]"), [""; 0]);
    bubble::pop(&browser, 1..=9);
    browser.wait_for_text("dialog[open]", "Play again");
}

#[test]
fn a_ranked_match_is_won_against_another_browser_across_a_reload() {
    let (desktop, server) = (desktop(), Server::start());
    let url = format!("{}/lingo", server.url);
    let (webkit, chromium) = (WebKit::at(&desktop, &url), Chromium::at(&url));
    for browser in [&*webkit, &*chromium] {
        for name in ["Ranked mode", "Go online", "Yes", "Find an opponent"] {
            browser.click(name);
        }
    }
    lingo::meet([&webkit, &chromium]);
    lingo::miss_a_turn([&webkit, &chromium]);
    reload(&webkit);
    lingo::win_match(&webkit, &chromium, &server);
}

#[test]
fn the_games_load_with_the_server_gone_after_one_visit() {
    let (desktop, mut server) = (desktop(), Server::start());
    let browser = WebKit::at(&desktop, &server.url);
    browser.wait_until("navigator.serviceWorker.controller");
    browser.click("Lingo");
    lingo::start(&browser, 5);
    let row = lingo::wrong(&browser);
    lingo::guess(&browser, &row);
    let is_cached = "const files = performance.getEntriesByType('resource').filter(({ name }) => name.includes('/app/'));
         return Promise.all(files.map(({ name }) => caches.match(name))).then((found) => found.every(Boolean))";
    wait_until_eq(|| browser.script::<bool>(is_cached, &[]), true);
    server.kill();
    reload(&browser);
    wait_until_eq(|| browser.rows().first().cloned(), Some(row));
}

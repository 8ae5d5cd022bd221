//! How far the host's page is behind a NightMare room, on a slow processor.

use std::{
    thread,
    time::{Duration, Instant, UNIX_EPOCH},
};

use mikla_e2e::{Chromium, binary};
use mikla_load::{Http, LoadGenerator, Node, Taps, until};
use mikla_rig::{Samples, bench::at_most};
use serde_json::json;

const SECONDS: u64 = 30;

/// Notes each new count on every tenth card, once the frame that shows it is rendered. It asks
/// for no frame that the page would not draw anyway.
const PROBE: &str = "window.shown = [];
    const counts = [], wall = document.querySelector('.wall'), cards = wall.children;
    let frame = 0;
    const look = () => {
        frame = 0;
        for (let at = 0; at < cards.length; at += 10) {
            const count = parseInt(cards[at].querySelector('.ring').ariaLabel);
            if (counts[at] === count) continue;
            counts[at] = count;
            const nickname = cards[at].querySelector('bdi').textContent;
            setTimeout(() => shown.push([nickname, count, performance.timeOrigin + performance.now()]));
        }
    };
    new MutationObserver(() => frame ||= requestAnimationFrame(look))
        .observe(wall, { subtree: true, childList: true, attributes: true })";

pub fn behind_the_taps() {
    let [_, full] = [25, 250].map(|players| {
        let behind = measure(players);
        println!("  at {players}, tap to painted card: {behind}");
        behind
    });
    at_most("at 250, p99, ms", full.percentile(99), 300.0);
}

fn measure(players: usize) -> Samples {
    let folder = mikla_load::folder();
    let database = format!("sqlite://{}", folder.path().join("mikla.db").display());
    let node = Node::start(&binary("mikla-server"), &database, &[]);
    let host = Chromium::with(json!({}));
    host.resize(1280, 720);
    host.visit(&format!("http://{}/together?code=play", node.address));
    mikla_e2e::together::accept_server(&host);
    let steps = ["Open a room", "Number Bubble", "NightMare"];
    steps.iter().chain(&["Open the room"]).for_each(|name| host.click(name));
    host.wait_for(".room-code");
    let code = host.text(".room-code").parse().expect("a code");
    let tokens = Http::to(node.address).register(players);
    let load = LoadGenerator::as_guests(node.address, tokens, code, Taps::NIGHTMARE);
    until("all have joined", || host.count(".crowd li") == players);

    host.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    host.click("Start");
    host.wait_for(".wall .ring");
    host.script::<()>(PROBE, &[]);
    let from = Instant::now();
    thread::sleep(Duration::from_secs(SECONDS));
    let mut taps = load.taps();
    taps.retain(|&(.., due)| due >= from);
    // A page that is behind gets to show them all.
    let last = taps.iter().map(|&(_, number, _)| number).max().expect("a tap");
    host.wait_until(&format!(
        "new Set(shown.filter((it) => it[1] >= {last}).map((it) => it[0])).size === {}",
        players.div_ceil(10)
    ));

    let shown: Vec<(String, u8, f64)> = host.script("return shown", &[]);
    let (now, unix) = (Instant::now(), UNIX_EPOCH.elapsed().expect("a clock after 1970"));
    let behind = taps.into_iter().filter_map(|(by, number, due)| {
        let (.., at_ms) = shown.iter().find(|it| it.0 == by.to_string() && it.1 >= number)?;
        let behind_ms = at_ms - (unix - (now - due)).as_secs_f64() * 1e3;
        assert!(behind_ms > 0.0, "a tap was shown before it was made");
        Some(behind_ms)
    });
    Samples::of(behind.collect())
}

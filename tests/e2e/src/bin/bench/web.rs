//! A first visit to the web build, on a slow phone.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use mikla_e2e::{Chromium, Server, numble, tool};
use mikla_rig::{
    Samples,
    bench::{at_least, at_most},
};
use serde_json::{Value, json};

const RUNS: usize = 3;
const CATEGORIES: [&str; 4] = ["performance", "accessibility", "best-practices", "seo"];
/// Each with its speed in bits a second, and its round trip in milliseconds.
const NETWORKS: [(&str, u32, u32); 2] = [("4G", 9_000_000, 60), ("slow 4G", 1_600_000, 150)];

static BYTES_SERVED: AtomicUsize = AtomicUsize::new(0);

pub fn first_visit() {
    let server = Server::start();
    for path in ["/numble", "/", "/bubble", "/lingo"] {
        println!("  Lighthouse, {path}");
        lighthouse(&format!("{}{path}", server.url));
    }
    for (name, speed, round_trip_ms) in NETWORKS {
        let times = (0..RUNS).map(|_| ms_to_board(&server, speed, round_trip_ms));
        let seconds = Samples::of(times.collect()).median() / 1e3;
        at_most(&format!("seconds to a Numble board on {name}"), seconds, 2.0);
    }
    at_most("kB before the first Numble guess", bytes_before_a_guess(&server) as f64 / 1e3, 300.0);
}

fn lighthouse(url: &str) {
    let reports = [(); RUNS].map(|()| report(url));
    let median = |pointer: String| {
        let figure = |report: &Value| report.pointer(&pointer).and_then(Value::as_f64);
        Samples::of(reports.iter().map(|report| figure(report).expect(&pointer)).collect()).median()
    };
    for name in CATEGORIES {
        let score = median(format!("/categories/{name}/score"));
        at_least(&format!("  {name}"), (100.0 * score).round(), 95.0);
    }
    for (audit, most) in [("first-contentful-paint", 1.5), ("interactive", 3.0)] {
        at_most(
            &format!("  {audit}, s"),
            median(format!("/audits/{audit}/numericValue")) / 1e3,
            most,
        );
    }
}

fn report(url: &str) -> Value {
    let flags = Chromium::flags().into_iter().map(|flag| match flag.split_once('=') {
        Some((name, value)) => format!("{name}=\"{value}\""),
        None => flag,
    });
    let output = Command::new(tool("lighthouse/node_modules/.bin/lighthouse"))
        .args([url, "--quiet", "--output=json", "--no-enable-error-reporting"])
        .arg(format!("--chrome-flags={}", Vec::from_iter(flags).join(" ")))
        .output()
        .expect("Lighthouse, which ./x bench installs");
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

/// Lighthouse works its times out from a model. This one is clocked, through a real throttle.
fn ms_to_board(server: &Server, speed: u32, round_trip_ms: u32) -> f64 {
    let (browser, bytes) = (Chromium::with(json!({})), speed / 8);
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    browser.devtools("Network.enable", json!({}));
    browser.devtools(
        "Network.emulateNetworkConditions",
        json!({ "offline": false, "latency": round_trip_ms, "downloadThroughput": bytes, "uploadThroughput": bytes }),
    );
    browser.on_each_load(
        "window.shown = new Promise((done) => new MutationObserver(() => {
             if (document.querySelector('[data-board]')) requestAnimationFrame(() => setTimeout(() => done(performance.now())));
         }).observe(document, { subtree: true, childList: true }))",
    );
    browser.go_to(&format!("{}/numble", server.url));
    browser.script("return shown", &[])
}

/// On the wire, so headers and whatever the service worker fetches are included.
fn bytes_before_a_guess(server: &Server) -> usize {
    let browser = Chromium::at(&format!("{}/numble", counting_proxy(server)));
    numble::close_dialog(&browser);
    browser.wait_until("navigator.serviceWorker.controller");
    browser.type_text(numble::MISSES[0]);
    thread::sleep(Duration::from_secs(2));
    BYTES_SERVED.load(Ordering::Relaxed)
}

fn counting_proxy(server: &Server) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let url = format!("http://{}", listener.local_addr().expect("its address"));
    let target = server.url.replace("http://", "");
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let far = TcpStream::connect(&target).expect("the server");
            let [near_too, far_too] = [&near, &far].map(|end| end.try_clone().expect("a socket"));
            thread::spawn(|| pass_on(near, far, &AtomicUsize::new(0)));
            thread::spawn(|| pass_on(far_too, near_too, &BYTES_SERVED));
        }
    });
    url
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, count: &AtomicUsize) {
    let mut buffer = [0; 16_384];
    while let Ok(length @ 1..) = from.read(&mut buffer)
        && to.write_all(&buffer[..length]).is_ok()
    {
        count.fetch_add(length, Ordering::Relaxed);
    }
    to.shutdown(Shutdown::Write).ok();
}

//! A first visit to the web build, on a slow phone.

use std::{
    io::{Read, Write},
    iter::repeat_with,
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

const RUNS: usize = 5;
/// Each page, what must be seen of it, and the seconds in which it must be interactive.
const PAGES: [(&str, &str, f64); 6] = [
    ("/numble", "[data-board]", 3.0),
    ("/", ".card", 3.0),
    ("/bubble", ".level", 3.0),
    ("/lingo", ".w-welcome", 3.0),
    ("/together", "[name=nickname]", 4.0),
    ("/together?code=BC23D", "[name=nickname]", 4.0),
];
/// Each with its least score.
const CATEGORIES: [(&str, f64); 4] =
    [("performance", 91.0), ("accessibility", 95.0), ("best-practices", 95.0), ("seo", 95.0)];
const SLOW_4G_BYTES_A_SECOND: u32 = 1_600_000 / 8;
const SLOW_4G_ROUND_TRIP_MS: u32 = 150;

static BYTES_SERVED: AtomicUsize = AtomicUsize::new(0);

pub fn first_visit() {
    let server = Server::start();
    for (path, content, interactive_s) in PAGES {
        println!("  {path}");
        let url = format!("{}{path}", server.url);
        lighthouse(&url, interactive_s);
        let runs = [(); RUNS].map(|()| ms_on_slow_4g(&url, content));
        let [visible, live] =
            [0, 1].map(|index| Samples::of(runs.map(|run| run[index]).into()).median() / 1e3);
        at_most("  visible on slow 4G, s", visible, 1.2);
        println!("    live on slow 4G, s: {live:.2}");
    }
    println!("  kB before the first Numble guess: {}", bytes_before_a_guess(&server) / 1000);
}

fn lighthouse(url: &str, interactive_s: f64) {
    let reports = Vec::from_iter(repeat_with(|| report(url)).take(2 * RUNS).flatten().take(RUNS));
    assert_eq!(reports.len(), RUNS, "Lighthouse lost most of its traces");
    let median = |pointer: String| {
        let figure = |report: &Value| report.pointer(&pointer).and_then(Value::as_f64);
        Samples::of(reports.iter().map(|report| figure(report).expect(&pointer)).collect()).median()
    };
    for (name, least) in CATEGORIES {
        let score = median(format!("/categories/{name}/score"));
        at_least(&format!("  {name}"), (100.0 * score).round(), least);
    }
    for (audit, most) in [("first-contentful-paint", 1.5), ("interactive", interactive_s)] {
        at_most(
            &format!("  {audit}, s"),
            median(format!("/audits/{audit}/numericValue")) / 1e3,
            most,
        );
    }
    println!("    kB loaded: {:.0}", median("/audits/total-byte-weight/numericValue".into()) / 1e3);
}

/// `None` if Chromium began its trace too late, which says nothing of the page.
fn report(url: &str) -> Option<Value> {
    let flags = Chromium::flags().into_iter().map(|flag| match flag.split_once('=') {
        Some((name, value)) => format!("{name}=\"{value}\""),
        None => flag,
    });
    let output = Command::new(tool("lighthouse/node_modules/.bin/lighthouse"))
        .args([url, "--quiet", "--output=json", "--no-enable-error-reporting"])
        .arg(format!("--chrome-flags={}", Vec::from_iter(flags).join(" ")))
        .output()
        .expect("Lighthouse, which ./x bench installs");
    let errors = String::from_utf8_lossy(&output.stderr);
    (!errors.contains("NO_NAVSTART"))
        .then(|| serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{errors}")))
}

/// The times at which `content` is painted, first from the HTML and then by the wasm. Lighthouse
/// works its times out from a model; these are clocked, through a real throttle.
fn ms_on_slow_4g(url: &str, content: &str) -> [f64; 2] {
    let (browser, speed) = (Chromium::with(json!({})), SLOW_4G_BYTES_A_SECOND);
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    browser.devtools("Network.enable", json!({}));
    browser.devtools(
        "Network.emulateNetworkConditions",
        json!({ "offline": false, "latency": SLOW_4G_ROUND_TRIP_MS, "downloadThroughput": speed, "uploadThroughput": speed }),
    );
    browser.on_each_load(&format!(
        "const painted = (selector) => new Promise((done) => {{
             const look = () => document.querySelector(selector)?.checkVisibility({{ visibilityProperty: true }})
                 ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
             requestAnimationFrame(look);
         }});
         window.times = Promise.all(['{content}', 'body > .screen {content}'].map(painted));"
    ));
    browser.go_to(url);
    browser.script("return times", &[])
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

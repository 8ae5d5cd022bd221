use std::time::{Duration, Instant};

const WAIT_LIMIT: Duration = Duration::from_secs(90);

#[track_caller]
pub fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let give_up = Instant::now() + WAIT_LIMIT;
    while !condition() {
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

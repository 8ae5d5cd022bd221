use std::{
    fmt::Debug,
    thread,
    time::{Duration, Instant},
};

/// Far beyond what anything takes, even on two busy cores.
pub(crate) const PATIENCE: Duration = Duration::from_secs(40);
/// A look takes the processor from what it waits for, so a long wait looks less often.
const FIRST_POLL: Duration = Duration::from_millis(15);
const LAST_POLL: Duration = Duration::from_millis(100);

/// Polls until `attempt` succeeds.
#[track_caller]
pub fn wait_for<T, E: Debug>(what: &str, mut attempt: impl FnMut() -> Result<T, E>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(last) if started.elapsed() > PATIENCE => {
                panic!("gave up on {what}; last: {last:?}")
            }
            Err(_) => thread::sleep((started.elapsed() / 4).clamp(FIRST_POLL, LAST_POLL)),
        }
    }
}

#[track_caller]
pub fn wait_until_eq<T: PartialEq<U> + Debug, U: Debug>(mut read: impl FnMut() -> T, expected: U) {
    wait_for(&format!("{expected:?}"), || {
        let value = read();
        if value == expected { Ok(()) } else { Err(value) }
    });
}

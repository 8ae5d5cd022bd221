//! How often a launch stalls, or its page stops.

use std::{panic::catch_unwind, thread};

use mikla_e2e::{Desktop, lingo, numble::*};
use mikla_rig::bench::at_most;

/// The faults are races, which a busy machine brings out.
const AT_ONCE: usize = 3;
const LAUNCHES_EACH: usize = 70;

pub fn over_many_launches() {
    let failures = || (0..LAUNCHES_EACH).filter(|_| catch_unwind(launch_and_play).is_err()).count();
    let players = [(); AT_ONCE].map(|()| thread::spawn(failures));
    let failed: usize = players.into_iter().map(|it| it.join().expect("a count")).sum();
    at_most(&format!("failures in {} launches", AT_ONCE * LAUNCHES_EACH), failed as f64, 0.0);
}

fn launch_and_play() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    MISSES[..3].iter().for_each(|miss| guess(&window, miss));
    ["Home", "Lingo", "Start"].iter().for_each(|name| window.click(name));
    lingo::wait_for_word(&window);
    ["xxxxx", "qqqqq"].iter().for_each(|word| lingo::guess(&window, word));
}

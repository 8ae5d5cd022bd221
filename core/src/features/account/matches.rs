//! The slow matches as they were last seen, in the save, so that they are there with no connection.

use crate::{features::Now, online::together::SlowView};

/// The steady clock starts again with each launch, so deadlines are kept as dates.
pub(super) fn write(mut matches: Vec<SlowView>, now: Now) -> String {
    change_clock(&mut matches, now.steady_ms, now.unix_ms.unsigned_abs());
    serde_json::to_string(&matches).ok().filter(|_| !matches.is_empty()).unwrap_or_default()
}

/// The server has them too, so nothing is lost with a form that cannot be read.
pub(super) fn read(json: &str, now: Now) -> Vec<SlowView> {
    let mut matches: Vec<SlowView> = serde_json::from_str(json).unwrap_or_default();
    change_clock(&mut matches, now.unix_ms.unsigned_abs(), now.steady_ms);
    matches
}

fn change_clock(matches: &mut [SlowView], from_ms: u64, to_ms: u64) {
    for game in matches.iter_mut().filter_map(|slow| slow.game.as_mut()) {
        game.change_clock(from_ms, to_ms);
    }
}

//! The file that holds the history: a header line, then a result on each line.

use super::{
    GameResult, History,
    format::{self, LOG_FORMAT, Unreadable},
};

/// A log as it was read.
#[derive(Debug, Default)]
pub struct Log {
    pub history: History,
    /// Some of it could not be read. `history` holds all the rest.
    pub damaged: bool,
}

impl Log {
    /// Fails only for a log from a newer release.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let mut lines = lines.map(|line| str::from_utf8(line).unwrap_or_default()).peekable();
        let mut damaged = !bytes.ends_with(b"\n");
        match format::of(lines.peek().unwrap_or(&""), LOG_FORMAT) {
            Ok(_) => drop(lines.next()),
            Err(Unreadable::Damaged(_)) => damaged = true,
            Err(Unreadable::Newer) => return Err(Unreadable::Newer),
        }
        let results = lines
            .filter_map(|line| serde_json::from_str(line).inspect_err(|_| damaged = true).ok())
            .collect();
        Ok(Self { history: History::of(results), damaged })
    }

    /// The first line of a log.
    pub fn header() -> String {
        format!("{{\"format\":{LOG_FORMAT}}}\n")
    }

    /// What to append to a log for these results.
    pub fn lines(results: &[GameResult]) -> String {
        let line = |result| serde_json::to_string(result).expect("a result is plain data") + "\n";
        results.iter().map(line).collect()
    }
}

//! Which results go to the vault next.

use std::cmp::Reverse;

use crate::{
    online::{
        referee::{MAX_RECORD_BYTES, PAGE_BYTES},
        wire::{Digest, PROTOCOL, Piece, Record},
    },
    puzzle::{Puzzle, Source},
    rules::{Seed, numble::PuzzleNumber},
    save::{Boards, GameResult, History, LeftOut, sync::SyncPosition},
};

/// Their text is well within what an exchange takes.
const MAX_BOARDS: usize = 14;

/// What an exchange carries, to be marked as sent when it is answered.
#[derive(Debug, Default)]
pub(super) struct Sent {
    listed: Vec<Seed>,
    sweep_from: Option<Seed>,
    pub piece: Option<Piece>,
}

impl SyncPosition {
    /// Looks at no more of the history than fills a page. A larger result has pages to itself, a piece
    /// in each.
    pub(super) fn next_page(&self, history: &History) -> (Vec<Record>, Sent) {
        let (mut records, mut piece, mut room) = (Vec::new(), None, PAGE_BYTES);
        let mut take = |result| {
            let record = record(result);
            let bytes = record.bytes();
            if bytes <= room {
                room -= bytes;
                records.push(record);
                true
            } else if bytes <= MAX_RECORD_BYTES && room == PAGE_BYTES {
                let sent = self.partly_sent.filter(|&(id, _)| id == record.id);
                room = 0;
                piece.insert(Piece::of(&record, sent.map_or(0, |(_, bytes)| bytes))).is_last
            } else {
                // Only an edited file has one that is too large.
                bytes > MAX_RECORD_BYTES
            }
        };
        let listed = self.unsent.iter().copied();
        let listed = listed.take_while(|&id| history.get(id).is_none_or(&mut take)).collect();
        let left = self.sweep_from.and_then(|id| history.by_id_from(id).find(|&r| !take(r)));
        (records, Sent { listed, sweep_from: left.map(|result| result.id), piece })
    }

    pub(super) fn mark_sent(&mut self, sent: Sent) {
        for id in &sent.listed {
            self.unsent.remove(id);
        }
        self.sweep_from = sent.sweep_from;
        self.partly_sent =
            sent.piece.filter(|it| !it.is_last).map(|it| (it.id, it.offset + it.text.len()));
    }

    pub(super) fn mark_merged(&mut self, reached: u32, left_out: LeftOut) {
        self.merged = reached;
        self.early_until = self.early_until.into_iter().chain(left_out.early_until).min();
    }

    /// With nothing left to send or fetch, 0 if both sides hold the same games.
    pub(super) fn difference(history: &History, vault: Digest) -> i64 {
        history.digest().0.0.wrapping_sub(vault.0.0).cast_signed()
    }

    /// Whether a full pass is known to leave this difference.
    pub(super) fn expects(&self, difference: i64) -> bool {
        self.surplus.as_ref().is_some_and(|(known, by)| *known == difference && *by == release())
    }

    pub(super) fn accept(&mut self, difference: i64) {
        self.surplus = Some((difference, release()));
    }
}

/// Either may let more games cross.
fn release() -> String {
    format!("{}/{PROTOCOL}", env!("CARGO_PKG_VERSION"))
}

fn record(result: &GameResult) -> Record {
    Record { id: result.id, body: serde_json::to_string(result).expect("a result is plain data") }
}

/// Those that can still count as dailies on a device in another zone, which may be a day behind.
pub(super) fn open_dailies(boards: &Boards, today: Option<PuzzleNumber>) -> String {
    let earliest = today.and_then(PuzzleNumber::previous);
    let counts =
        |puzzle: Puzzle| earliest.map_or(puzzle, |day| puzzle.on(day)).source() == Source::Daily;
    let mut latest = Vec::from_iter(boards.iter().filter(|it| it.travels() && counts(it.puzzle)));
    latest.sort_by_key(|board| Reverse(board.puzzle.day()));
    latest.truncate(MAX_BOARDS);
    serde_json::to_string(&latest).expect("a board is plain data")
}

//! A player's synced games as the server sees them: numbered records that it never reads.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::{rules::Seed, save::sync::Digest};

/// The records of one message. A larger record goes up in pieces, and comes down alone.
pub const PAGE_BYTES: usize = 48 * 1024;
/// More than the longest Lingo run that the rules allow.
pub const MAX_RECORD_BYTES: usize = 976 * 1024;
const MAX_BOARDS_BYTES: usize = 4096;
const MAX_RECORDS: u32 = 500_000;
const MAX_VAULT_BYTES: u64 = 256 << 20;

/// A finished game. The first record with an id stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: Seed,
    pub body: String,
}

impl Record {
    /// What it adds to a message.
    pub fn bytes(&self) -> usize {
        json_bytes(self) + ",".len()
    }
}

/// Part of the body of a record that is larger than a page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub id: Seed,
    /// In bytes, from the start of the body.
    pub offset: usize,
    pub text: String,
    pub is_last: bool,
}

impl Piece {
    /// As much as fits a page, if JSON in a string at most doubles.
    pub fn of(record: &Record, offset: usize) -> Self {
        let rest = record.body.get(offset..).unwrap_or_default();
        let text = &rest[..rest.floor_char_boundary(PAGE_BYTES / 2 - 64)];
        Self { id: record.id, offset, text: text.into(), is_last: text.len() == rest.len() }
    }
}

/// The pieces of one record that a device has sent so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    record: Option<Record>,
}

impl Upload {
    /// Gives the record with its last piece. A repeat changes nothing. A piece that does not follow
    /// the others is dropped: the device will see by the digest that its record is missing.
    pub fn add(&mut self, piece: Piece) -> Result<Option<Record>, Refusal> {
        let earlier = self.record.as_ref().filter(|record| record.id == piece.id);
        let Some(start) = earlier.map_or("", |record| &record.body).get(..piece.offset) else {
            return Ok(None);
        };
        let record = Record { id: piece.id, body: [start, &piece.text].concat() };
        if record.bytes() > MAX_RECORD_BYTES {
            return Err(Refusal::TooLarge);
        }
        self.record = Some(record);
        Ok(self.record.take_if(|_| piece.is_last))
    }
}

/// One step of sync, in both directions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub vault: Seed,
    /// The device has every record up to this number.
    pub after: u32,
    pub records: Vec<Record>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Piece>,
    /// The device's open dailies, instead of those it sent before.
    pub boards: String,
}

impl Exchange {
    pub fn check_size(&self) -> Result<(), Refusal> {
        let sizes = self.records.iter().map(Record::bytes).chain(self.piece.iter().map(json_bytes));
        let fits =
            sizes.sum::<usize>() <= PAGE_BYTES && json_bytes(&self.boards) <= MAX_BOARDS_BYTES;
        fits.then_some(()).ok_or(Refusal::TooLarge)
    }
}

/// The answer to an [`Exchange`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub records: Vec<Record>,
    /// The `after` of the next exchange.
    pub reached: u32,
    /// The records in the vault, which are numbered from 1 with no gaps.
    pub total: u32,
    /// The open dailies of each other device.
    pub boards: Vec<String>,
    /// Of the ids of all those records.
    pub digest: Digest,
}

/// How full a vault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vault {
    pub id: Seed,
    pub records: u32,
    pub bytes: u64,
}

impl Vault {
    pub fn with(self, new: &[Record]) -> Result<Self, Refusal> {
        let records = self.records + new.len() as u32;
        let bytes = self.bytes + new.iter().map(|record| record.bytes() as u64).sum::<u64>();
        let fits = records <= MAX_RECORDS && bytes <= MAX_VAULT_BYTES;
        fits.then_some(Self { records, bytes, ..self }).ok_or(Refusal::VaultFull)
    }
}

fn json_bytes(value: &impl Serialize) -> usize {
    serde_json::to_string(value).expect("a record is plain data").len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::{
        account::MAX_DEVICES,
        wire::{
            ClientMessage, MAX_ANSWER_BYTES, MAX_REQUEST_BYTES, MAX_UPDATE_BYTES, Request,
            ServerMessage,
        },
    };

    #[test]
    fn the_largest_exchange_and_its_answer_fit_their_messages() {
        let mut record = Record { id: Seed(1), body: String::new() };
        record.body = "x".repeat(PAGE_BYTES - record.bytes());
        let (records, boards) = (vec![record], "x".repeat(MAX_BOARDS_BYTES - 2));
        let (id, reached, total) = (u32::MAX, u32::MAX, u32::MAX);
        let others = vec![boards.clone(); MAX_DEVICES - 1];
        let page = Page {
            records: records.clone(),
            reached,
            total,
            boards: others,
            digest: Digest::default(),
        };
        let bytes = ServerMessage::Page { id, page }.to_json().len();
        assert!(bytes <= MAX_ANSWER_BYTES);
        assert!(bytes - PAGE_BYTES + MAX_RECORD_BYTES <= MAX_UPDATE_BYTES);

        let mut exchange =
            Exchange { vault: Seed(1), after: u32::MAX, records, piece: None, boards };
        assert_eq!(exchange.check_size(), Ok(()));
        let request = Request::Sync(exchange.clone());
        assert!(ClientMessage::Ask { id, request }.to_json().len() <= MAX_REQUEST_BYTES);
        exchange.records[0].body.push('x');
        assert_eq!(exchange.check_size(), Err(Refusal::TooLarge));
    }

    #[test]
    fn pieces_make_their_record_once_and_only_if_none_is_missing() {
        let record = Record { id: Seed(1), body: "ā\"".repeat(20_000) };
        let first = Piece::of(&record, 0);
        let second = Piece::of(&record, first.text.len());
        let last = Piece::of(&record, second.offset + second.text.len());
        let in_a_letter = Piece { offset: 1, ..last.clone() };
        let of_another = Piece { id: Seed(2), ..last.clone() };
        let mut upload = Upload::default();
        for piece in [&first, &last, &in_a_letter, &second, &second, &of_another] {
            assert_eq!(upload.add(piece.clone()), Ok(None));
        }
        assert_eq!([upload.add(last.clone()), upload.add(last)], [Ok(Some(record)), Ok(None)]);
        let endless = Piece { text: "x".repeat(MAX_RECORD_BYTES), ..first };
        assert_eq!((upload.add(endless), upload), (Err(Refusal::TooLarge), Upload::default()));
    }

    #[test]
    fn a_vault_is_full_at_either_of_its_limits() {
        let new = [Record { id: Seed(1), body: String::new() }];
        let size = r#"{"id":"0000000000000001","body":""},"#.len() as u64;
        let last_room =
            Vault { id: Seed(1), records: MAX_RECORDS - 1, bytes: MAX_VAULT_BYTES - size };
        let full = Vault { records: MAX_RECORDS, bytes: MAX_VAULT_BYTES, ..last_room };
        assert_eq!(last_room.with(&new), Ok(full));
        for vault in [Vault { records: 0, ..full }, Vault { bytes: 0, ..full }] {
            assert_eq!(vault.with(&new), Err(Refusal::VaultFull));
        }
    }
}

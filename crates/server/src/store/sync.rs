//! Synced games. A player's vault holds them as numbered records.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::{
        DeviceId,
        referee::{PAGE_BYTES, Vault},
        wire::{Digest, Record},
    },
};
use serde::{Deserialize, Serialize};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    saves::Save,
    sql::{Raw, Value, row, values},
};

row! { struct VaultRow { id: i64, records: i64, bytes: i64 } }
row! { struct RecordRow { number: i64, id: Raw, body: Raw } }
row! { struct BoardsRow { id: i64, boards: Raw } }

pub struct RecordPage {
    /// Without those that cannot be read.
    pub records: Vec<Record>,
    /// The number of the page's last record, read or not.
    pub reached: u32,
}

/// The digest of a vault's first records. It catches up when it is asked for.
#[derive(Default, Serialize, Deserialize)]
struct DigestSoFar {
    records: u32,
    digest: Digest,
}

impl Save for DigestSoFar {
    const KINDS: [&str; 2] = ["digest", "digest+"];
    const IS_PER_DEVICE: bool = false;
}

impl RecordRow {
    fn into_record(self) -> Result<Record, Box<dyn std::error::Error>> {
        Ok(Record {
            id: str::from_utf8(&self.id.0)?.parse()?,
            body: String::from_utf8(self.body.0)?,
        })
    }
}

impl Db {
    /// Does nothing if the player has one.
    pub async fn open_vault(&mut self, player: PlayerId, id: Seed) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        let sql = "INSERT INTO vaults (player, id, records, bytes) VALUES ($1, $2, 0, 0)
            ON CONFLICT (player) DO NOTHING";
        self.sql.run(sql, values![player, id.0]).await.map(drop)
    }

    pub async fn vault(&mut self, player: PlayerId) -> Result<Option<Vault>> {
        let sql = "SELECT id, records, bytes FROM vaults WHERE player = $1";
        let row = self.sql.first(sql, values![player]).await?;
        Ok(row.map(|VaultRow { id, records, bytes }| Vault {
            id: Seed(id.cast_unsigned()),
            records: records as u32,
            bytes: bytes as u64,
        }))
    }

    /// As many as fit a page, and at least one. Each row contains the size of the vault up to itself.
    pub async fn records_after(&mut self, player: PlayerId, after: u32) -> Result<RecordPage> {
        let sql =
            "SELECT number, id, body FROM records
             WHERE player = $1 AND number > $2 AND number <= coalesce(
                 (SELECT number - 1 FROM records WHERE player = $1 AND number > $2 + 1 AND bytes_so_far >
                      $3 + coalesce(
                          (SELECT bytes_so_far FROM records WHERE player = $1 AND number = $2), 0)
                  ORDER BY records.number LIMIT 1),
                 (SELECT records FROM vaults WHERE player = $1))
             ORDER BY number";
        let rows: Vec<RecordRow> =
            self.sql.all(sql, values![player, after, PAGE_BYTES as u64]).await?;
        let reached = rows.last().map_or(after, |row| row.number as u32);
        let records = rows.into_iter().filter_map(|row| {
            let number = row.number;
            let key = format_args!("{number} of player {}", player.0);
            self.unreadable.check("records", key, row.into_record())
        });
        Ok(RecordPage { records: records.collect(), reached })
    }

    /// Of the ids in a vault of `total` records. It reads only those that are new to it.
    pub async fn digest(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        total: u32,
    ) -> Result<Digest> {
        let mut row = self.load::<DigestSoFar>(player, device).await?;
        let so_far = row.value.get_or_insert_default();
        if so_far.records >= total {
            return Ok(so_far.digest);
        }
        let sql = "SELECT id FROM records WHERE player = $1 AND number > $2";
        let rows: Vec<Raw> = self.sql.column(sql, values![player, so_far.records]).await?;
        let ids = rows.iter().filter_map(|row| str::from_utf8(&row.0).ok()?.parse().ok());
        ids.for_each(|id| so_far.digest.add(id));
        so_far.records = total;
        let digest = so_far.digest;
        self.save(&row).await.map(|()| digest)
    }

    /// Those whose id the vault lacks, once each.
    pub async fn missing_records(
        &mut self,
        player: PlayerId,
        mut records: Vec<Record>,
    ) -> Result<Vec<Record>> {
        // The offset keeps PostgreSQL from making a join of it, which might read the whole vault.
        let sql = "WITH given (player, id) AS (ROWS) SELECT id FROM given WHERE EXISTS
            (SELECT 1 FROM records WHERE player = given.player AND id = given.id LIMIT 1 OFFSET 0)";
        let given = records.iter().map(|record| values![player, record.id.to_string()]).collect();
        let known: Vec<(String,)> = self.sql.all_over(sql, given).await?;
        let mut known: BTreeSet<_> = known.into_iter().map(|(id,)| id).collect();
        records.retain(|record| known.insert(record.id.to_string()));
        Ok(records)
    }

    /// Numbers them on from the end of `vault`.
    pub async fn append_records(
        &mut self,
        player: PlayerId,
        vault: Vault,
        records: &[Record],
    ) -> Result<()> {
        let Vault { records: mut number, mut bytes, .. } = vault;
        let rows = records.iter().map(|record| {
            number += 1;
            bytes += record.bytes() as u64;
            let body = Value::Opaque(Some(record.body.clone()));
            values![player, number, bytes, record.id.to_string(), body]
        });
        let sql = "INSERT INTO records (player, number, bytes_so_far, id, body) ROWS";
        self.sql.run_over(sql, rows.collect()).await?;
        let sql = "UPDATE vaults SET records = $2, bytes = $3 WHERE player = $1";
        self.sql.run(sql, values![player, number, bytes]).await.map(drop)
    }

    /// False if they are as they were.
    pub async fn set_boards(&mut self, device: DeviceId, boards: &str) -> Result<bool> {
        let sql = "UPDATE devices SET boards = $2 WHERE id = $1 AND boards IS DISTINCT FROM $2";
        Ok(self.sql.run(sql, values![device, Value::Opaque(Some(boards.into()))]).await? == 1)
    }

    pub async fn boards_of_other_devices(
        &mut self,
        player: PlayerId,
        device: DeviceId,
    ) -> Result<Vec<String>> {
        let sql = "SELECT id, boards FROM devices
            WHERE player = $1 AND id <> $2 AND boards IS NOT NULL ORDER BY id";
        let rows = self.sql.all(sql, values![player, device]).await?;
        let readable = |BoardsRow { id, boards }| {
            self.unreadable.check("devices", id, String::from_utf8(boards.0))
        };
        Ok(rows.into_iter().filter_map(readable).collect())
    }
}

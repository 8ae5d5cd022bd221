//! Synced games.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::{
        DeviceId,
        referee::{PAGE_BYTES, Vault},
        wire::Record,
    },
};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx, to_json};

impl Tx {
    /// Does nothing if the player has one.
    pub async fn open_vault(&mut self, player: PlayerId, id: Seed) -> Result<()> {
        let insert = query(
            "INSERT INTO vaults (player, id, records, bytes) VALUES ($1, $2, 0, 0)
             ON CONFLICT (player) DO NOTHING",
        );
        insert.bind(player.0).bind(id.0.cast_signed()).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn vault(&mut self, player: PlayerId) -> Result<Option<Vault>> {
        let select = query_as("SELECT id, records, bytes FROM vaults WHERE player = $1");
        let row: Option<(i64, i64, i64)> =
            select.bind(player.0).fetch_optional(&mut *self.sql).await?;
        Ok(row.map(|(id, records, bytes)| Vault {
            id: Seed(id.cast_unsigned()),
            records: records as u32,
            bytes: bytes as u64,
        }))
    }

    /// As many as fit a page. Each row knows the size of the vault up to itself.
    pub async fn records_after(&mut self, player: PlayerId, after: u32) -> Result<Vec<Record>> {
        let select = query_as(
            "SELECT id, body FROM records WHERE player = $1 AND number > $2 AND number <= coalesce(
                 (SELECT number - 1 FROM records WHERE player = $1 AND number > $2 AND bytes_so_far >
                      $3 + coalesce(
                          (SELECT bytes_so_far FROM records WHERE player = $1 AND number = $2), 0)
                  ORDER BY number LIMIT 1),
                 (SELECT records FROM vaults WHERE player = $1))
             ORDER BY number",
        );
        let select = select.bind(player.0).bind(i64::from(after)).bind(PAGE_BYTES as i64);
        let rows: Vec<(String, String)> = select.fetch_all(&mut *self.sql).await?;
        let record = |(id, body): (String, String)| match Seed::try_from(id) {
            Ok(id) => Ok(Record { id, body }),
            Err(error) => Err(sqlx::Error::Decode(error.into())),
        };
        rows.into_iter().map(record).collect()
    }

    /// Those whose id the vault lacks, once each.
    pub async fn new_among(
        &mut self,
        player: PlayerId,
        mut records: Vec<Record>,
    ) -> Result<Vec<Record>> {
        let ids = to_json(&records.iter().map(|record| record.id).collect::<Vec<_>>())?;
        let select = query_scalar(
            "SELECT id FROM records WHERE player = $1 AND id IN (SELECT value FROM json_each($2))",
        );
        let known: Vec<String> = select.bind(player.0).bind(ids).fetch_all(&mut *self.sql).await?;
        let mut known = BTreeSet::from_iter(known);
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
        let (mut number, mut bytes) = (i64::from(vault.records), vault.bytes as i64);
        let rows = records.iter().map(|record| {
            number += 1;
            bytes += record.bytes() as i64;
            (number, bytes, record.id, &record.body)
        });
        let rows = to_json(&rows.collect::<Vec<_>>())?;
        let insert = query(
            "INSERT INTO records (player, number, bytes_so_far, id, body)
             SELECT $1, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($2)",
        );
        insert.bind(player.0).bind(rows).execute(&mut *self.sql).await?;
        let update = query("UPDATE vaults SET records = $2, bytes = $3 WHERE player = $1");
        update.bind(player.0).bind(number).bind(bytes).execute(&mut *self.sql).await.map(drop)
    }

    /// False if they are as they were.
    pub async fn set_boards(&mut self, device: DeviceId, boards: &str) -> Result<bool> {
        let update =
            query("UPDATE devices SET boards = $2 WHERE id = $1 AND boards IS DISTINCT FROM $2");
        Ok(update.bind(device.0).bind(boards).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    pub async fn boards_beside(
        &mut self,
        player: PlayerId,
        device: DeviceId,
    ) -> Result<Vec<String>> {
        let select = query_scalar(
            "SELECT boards FROM devices WHERE player = $1 AND id <> $2 AND boards IS NOT NULL",
        );
        select.bind(player.0).bind(device.0).fetch_all(&mut *self.sql).await
    }
}

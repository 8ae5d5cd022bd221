//! The clock on which every deadline lies. It follows the database's time, but stands while no node
//! runs and ignores a jump. So downtime costs nobody time, and a wrong date expires nothing.

use sqlx::Result;

use super::{
    db::Db,
    sql::{Connection, row, values},
};

/// A running node records the time this often.
pub const RECORD_EVERY_MS: u64 = 2_000;
/// A time this far from the record, either way, is downtime or a jump.
const GAP_MS: u64 = 6_000;

row! { struct ClockRow { recorded_at: i64, offset_ms: i64, unix_ms: i64 } }

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// On the database's clock; 0 until a node has run.
    recorded_ms: u64,
    offset_ms: i64,
}

impl Clock {
    /// Whether it is time to [record](Db::record_time) again.
    pub fn is_due(self, unix_ms: u64) -> bool {
        unix_ms.abs_diff(self.recorded_ms) >= RECORD_EVERY_MS
    }

    /// Its reading when the database's time is `unix_ms`.
    pub fn read(self, unix_ms: u64) -> u64 {
        let is_gap = self.recorded_ms > 0 && unix_ms.abs_diff(self.recorded_ms) >= GAP_MS;
        // The latest that it can have read before the gap, so that it never goes back.
        let until_ms = if is_gap { self.recorded_ms + RECORD_EVERY_MS } else { unix_ms };
        until_ms.saturating_add_signed(self.offset_ms)
    }
}

impl Db {
    /// With the database's time.
    pub async fn clock(&mut self) -> Result<(Clock, u64)> {
        let sql = match self.sql {
            Connection::Sqlite(_) => {
                "SELECT *, CAST(unixepoch('subsec') * 1000 AS INTEGER) AS unix_ms FROM clock"
            }
            Connection::Postgres(_) => {
                "SELECT *, CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS unix_ms
                 FROM clock"
            }
        };
        let ClockRow { recorded_at, offset_ms, unix_ms } =
            self.sql.first(sql, []).await?.ok_or(sqlx::Error::RowNotFound)?;
        Ok((Clock { recorded_ms: recorded_at.cast_unsigned(), offset_ms }, unix_ms.cast_unsigned()))
    }

    /// The clock's reading, with no transaction.
    pub async fn now_ms(&mut self) -> Result<u64> {
        self.clock().await.map(|(clock, unix_ms)| clock.read(unix_ms))
    }

    /// Notes that a node runs, which sets the clock going again after a gap.
    pub async fn record_time(&mut self, unix_ms: u64) -> Result<Clock> {
        let offset_ms = self.clock().await?.0.read(unix_ms).cast_signed() - unix_ms.cast_signed();
        let sql = "UPDATE clock SET recorded_at = $1, offset_ms = $2";
        self.sql.run(sql, values![unix_ms, offset_ms]).await?;
        Ok(Clock { recorded_ms: unix_ms, offset_ms })
    }
}

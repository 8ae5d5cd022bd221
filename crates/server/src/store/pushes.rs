//! Web Push: the server's key, each device's plan, and the queue of what may have to be sent.

use mikla_core::{
    numble::PuzzleNumber,
    online::{DeviceId, push::Plan, together::PartyId},
};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    json::{from_json, to_versioned_json},
    parties::id_of,
    sql::{Raw, row, values},
};

row! { struct PlanRow { player: i64, state: Raw, paused_until: i64, reminded_day: i64 } }
row! { struct PushRow { device: i64, kind: String, subject: i64, due_at: i64, attempts: i64 } }

/// What a push is about. A device's queue has each at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Dailies(PuzzleNumber),
    News(PartyId),
    Deadline(PartyId),
    Test,
}

#[derive(Clone, Copy, Debug)]
pub struct QueuedPush {
    pub device: DeviceId,
    pub subject: Subject,
    /// Also tells it from a later push on the same subject.
    pub due_ms: u64,
    pub attempts: u32,
}

pub struct Recipient {
    pub player: PlayerId,
    pub plan: Plan,
    pub paused_until_ms: u64,
    pub reminded_day: u32,
}

impl Subject {
    fn columns(self) -> (&'static str, i64) {
        match self {
            Self::Dailies(day) => ("dailies", day.get().into()),
            Self::News(id) => ("news", id.0.0.cast_signed()),
            Self::Deadline(id) => ("deadline", id.0.0.cast_signed()),
            Self::Test => ("test", 0),
        }
    }

    fn of_columns(kind: &str, subject: i64) -> Option<Self> {
        Some(match (kind, subject) {
            ("dailies", day) => Self::Dailies(PuzzleNumber::new(day.try_into().ok()?)?),
            ("news", id) => Self::News(id_of(id)),
            ("deadline", id) => Self::Deadline(id_of(id)),
            ("test", 0) => Self::Test,
            _ => return None,
        })
    }
}

impl Db {
    /// Keeps `new` if there is none yet. Nodes that start together all get the same.
    pub async fn push_key(&mut self, new: Vec<u8>) -> Result<Vec<u8>> {
        const SELECT: &str = "SELECT secret FROM push_key";
        if let Some(secret) = self.sql.column(SELECT, []).await?.pop() {
            return Ok(secret);
        }
        let sql = "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING";
        self.sql.run(sql, values![new]).await?;
        self.sql.column(SELECT, []).await?.pop().ok_or(sqlx::Error::RowNotFound)
    }

    /// A plan that cannot be read is none. Its device sends it again at the next visit.
    pub async fn push_recipient(&mut self, device: DeviceId) -> Result<Option<Recipient>> {
        let sql =
            "SELECT player, state, paused_until, reminded_day FROM push_plans WHERE device = $1";
        let row: Option<PlanRow> = self.sql.first(sql, values![device]).await?;
        Ok(row.and_then(|row| {
            Some(Recipient {
                player: PlayerId(row.player),
                plan: self.unreadable.check("push_plans", device.0, from_json(&row.state.0))?,
                paused_until_ms: row.paused_until.try_into().unwrap_or(0),
                reminded_day: row.reminded_day.try_into().unwrap_or(0),
            })
        }))
    }

    /// Replaces the device's queued reminders too.
    pub async fn set_push_plan(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        plan: &Plan,
    ) -> Result<()> {
        let sql = "INSERT INTO push_plans (device, player, state, paused_until, reminded_day)
            VALUES ($1, $2, $3, 0, 0) ON CONFLICT (device) DO UPDATE SET state = excluded.state";
        self.sql.run(sql, values![device, player, to_versioned_json(plan)?]).await?;
        let sql = "DELETE FROM pushes WHERE device = $1 AND kind = 'dailies'";
        self.sql.run(sql, values![device]).await?;
        let rows = plan.reminders.iter().map(|reminder| {
            let (kind, day) = Subject::Dailies(reminder.day).columns();
            values![device, kind, day, reminder.at_ms, 0]
        });
        let sql = "INSERT INTO pushes (device, kind, subject, due_at, attempts) ROWS";
        self.sql.run_over(sql, rows.collect()).await
    }

    pub async fn delete_push_plan(&mut self, device: DeviceId) -> Result<()> {
        self.sql.run("DELETE FROM push_plans WHERE device = $1", values![device]).await.map(drop)
    }

    pub async fn pause_pushes(&mut self, device: DeviceId, until_ms: u64) -> Result<()> {
        let sql = "UPDATE push_plans SET paused_until = $2 WHERE device = $1 AND paused_until < $2";
        self.sql.run(sql, values![device, until_ms]).await.map(drop)
    }

    pub async fn set_reminded(&mut self, device: DeviceId, day: PuzzleNumber) -> Result<()> {
        let sql = "UPDATE push_plans SET reminded_day = $2 WHERE device = $1";
        self.sql.run(sql, values![device, day.get()]).await.map(drop)
    }

    /// For one device of the player's, or else for all that have a plan.
    pub async fn queue_push(
        &mut self,
        (player, device): (PlayerId, Option<DeviceId>),
        subject: Subject,
        due_ms: u64,
    ) -> Result<()> {
        let sql = "INSERT INTO pushes (device, kind, subject, due_at, attempts)
            SELECT device, $3, $4, $5, 0 FROM push_plans
            WHERE player = $1 AND device = coalesce($2, device)
            ON CONFLICT (device, kind, subject) DO UPDATE SET due_at = excluded.due_at, attempts = 0";
        let (kind, subject) = subject.columns();
        self.sql.run(sql, values![player, device, kind, subject, due_ms]).await.map(drop)
    }

    /// The oldest first. A row that means nothing is dropped, or it would hold its place for ever.
    pub async fn due_pushes(&mut self, by_ms: u64, limit: u32) -> Result<Vec<QueuedPush>> {
        let sql = "SELECT device, kind, subject, due_at, attempts FROM pushes
            WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let mut due = Vec::new();
        for row in self.sql.all::<PushRow>(sql, values![by_ms, limit]).await? {
            let Some(subject) = Subject::of_columns(&row.kind, row.subject) else {
                let key = values![row.device, row.kind, row.subject, row.due_at];
                self.sql.run(DELETE_PUSH, key).await?;
                continue;
            };
            let (due_ms, attempts) = (row.due_at.cast_unsigned(), row.attempts as u32);
            due.push(QueuedPush { device: DeviceId(row.device), subject, due_ms, attempts });
        }
        Ok(due)
    }

    /// This and the next do nothing to a push that has been queued again since it was read.
    pub async fn postpone_push(&mut self, push: QueuedPush, due_ms: u64) -> Result<()> {
        let sql = "UPDATE pushes SET due_at = $5, attempts = $6
            WHERE device = $1 AND kind = $2 AND subject = $3 AND due_at = $4";
        let (kind, subject) = push.subject.columns();
        let values = values![push.device, kind, subject, push.due_ms, due_ms, push.attempts];
        self.sql.run(sql, values).await.map(drop)
    }

    pub async fn delete_push(&mut self, push: QueuedPush) -> Result<()> {
        let (kind, subject) = push.subject.columns();
        self.sql.run(DELETE_PUSH, values![push.device, kind, subject, push.due_ms]).await.map(drop)
    }
}

const DELETE_PUSH: &str =
    "DELETE FROM pushes WHERE device = $1 AND kind = $2 AND subject = $3 AND due_at = $4";

//! Lets one step of a batch fail alone.
//!
//! Savepoints would cost every move several statements. So a batch first runs without them, and only
//! if that fails is it rolled back and run again with one around each step.

use super::batch::Batch;
use crate::store::is_busy;

/// Awaits one step of a batch, and gives whether it succeeded. One that failed has left no trace.
macro_rules! isolated {
    ($batch:expr, $step:expr) => {{
        let start = $batch.begin_step().await?;
        let result = $step.await;
        $batch.end_step(start, result).await?
    }};
}
pub(super) use isolated;

/// How long the batch's lists were when a step began.
#[derive(Clone, Copy)]
pub struct StepStart {
    after_commit: usize,
    outgoing: usize,
    client_changes: usize,
}

impl Batch<'_> {
    pub async fn begin_step(&mut self) -> sqlx::Result<StepStart> {
        if self.isolates_steps {
            self.db.savepoint().await?;
        }
        Ok(StepStart {
            after_commit: self.after_commit.len(),
            outgoing: self.outgoing.len(),
            client_changes: self.clients.changes(),
        })
    }

    pub async fn end_step(
        &mut self,
        start: StepStart,
        mut result: sqlx::Result<()>,
    ) -> sqlx::Result<bool> {
        if !self.isolates_steps {
            return result.map(|()| true);
        }
        if result.is_ok() {
            result = self.db.release_savepoint().await;
        }
        let Err(error) = result else { return Ok(true) };
        // These are failures of the database, not of the step.
        if is_busy(&error) || self.db.rollback_to_savepoint().await.is_err() {
            return Err(error);
        }
        tracing::error!(%error, "a job failed; the others go on");
        self.after_commit.truncate(start.after_commit);
        self.outgoing.truncate(start.outgoing);
        self.clients.undo_changes_after(start.client_changes);
        self.count(|metrics| &metrics.failed_jobs);
        Ok(false)
    }
}

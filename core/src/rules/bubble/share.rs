use super::{Game, Loss, Rank, Score, Status};

/// The most bubbles in the line that shows how far the round got.
const LINE: usize = 10;

/// A result in symbols that read the same in every language, and give no grid away.
pub(crate) fn share_text(title: &str, finished: &Game) -> String {
    let (round, level) = (finished.round(), finished.level);
    let (popped, numbers) = (round.splits().len(), usize::from(level.numbers()));
    let line = LINE.min(numbers);
    let reached = popped * line / numbers;
    let (end, verdict) = match round.status() {
        Status::Won { time_ms } => {
            let score = Score::of_win(level, time_ms);
            let seconds = format!("{}.{:02}", time_ms / 1000, time_ms % 1000 / 10);
            ("", format!("{seconds} s · {}/100 · {}", score.points(), score.rank().name()))
        }
        status => {
            let end =
                if matches!(status, Status::Lost(Loss::Bomb { .. })) { "💣" } else { "⏰" };
            (end, format!("{popped}/{numbers} · {}", Rank::Noob.name()))
        }
    };
    let paused = if finished.paused { " ⏸" } else { "" };
    let (done, left) = ("🔵".repeat(reached), "⚪".repeat(line.saturating_sub(reached + 1)));
    format!("Number Bubble {title}\n{done}{end}{left}\n{verdict}{paused}")
}

use super::Transcript;
use crate::rules::marks::squares;

/// A finished game as squares, which give none of it away.
pub(crate) fn share_text(name: &str, game: &Transcript, colour_blind: bool) -> String {
    let score = if game.is_won() { game.guesses.len().to_string() } else { "X".into() };
    let hard = if game.aids.hard { "*" } else { "" };
    let hinted = if game.aids.hints.is_empty() { "" } else { " 💡" };
    let time = (game.aids.time_ms)
        .map(|ms| format!(" ⏱ {}:{:02}", ms / 60_000, ms / 1000 % 60))
        .unwrap_or_default();
    let mut text = format!("{name} {score}/{}{hard}{hinted}{time}\n", game.tries);
    for row in 0..game.guesses.len() {
        let blank = || "⬛".repeat(game.given.len());
        let rows = (game.boards.iter())
            .map(|rows| rows.get(row).map_or_else(blank, |row| squares(row, colour_blind)));
        text.push('\n');
        text += &Vec::from_iter(rows).join(" ");
    }
    text
}

use super::{Game, Outcome};
use crate::rules::marks::squares;

/// A finished game as squares, which give none of it away.
pub(crate) fn share_text(name: &str, game: &Game, colour_blind: bool) -> Option<String> {
    let score = match game.outcome()? {
        Outcome::Won { guesses } => guesses.to_string(),
        Outcome::Lost => "X".into(),
    };
    let hard = if game.is_hard() { "*" } else { "" };
    let hinted = if game.hints.is_empty() { "" } else { " 💡" };
    let time = game
        .time_ms
        .map(|ms| format!(" ⏱ {}:{:02}", ms / 60_000, ms / 1000 % 60))
        .unwrap_or_default();
    let mut text = format!("{name} {score}/{}{hard}{hinted}{time}\n", game.variant().rows());
    let boards = game.boards();
    for row in 0..game.guesses().len() {
        let blank = || "⬛".repeat(game.answer().shape().tiles);
        let rows = boards
            .iter()
            .map(|rows| rows.get(row).map_or_else(blank, |row| squares(row, colour_blind)));
        text.push('\n');
        text += &Vec::from_iter(rows).join(" ");
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(guesses: &[&str], hard: bool, colour_blind: bool) -> Option<String> {
        let game = Game::played("12+34=46", guesses, hard).unwrap();
        share_text("Numble 123", &game, colour_blind)
    }

    #[test]
    fn a_win_in_three_is_three_rows_of_squares() {
        assert_eq!(
            share(&["11+11=22", "23+11=34", "34+12=46"], false, false).unwrap(),
            "Numble 123 3/6\n\n🟩⬜🟩⬜⬜🟩🟨⬜\n🟨🟨🟩🟨⬜🟩⬜🟨\n🟩🟩🟩🟩🟩🟩🟩🟩"
        );
    }

    #[test]
    fn hard_mode_adds_a_star_and_colour_blind_mode_changes_the_squares() {
        assert_eq!(
            share(&["11+11=22", "12+34=46"], true, true).unwrap(),
            "Numble 123 2/6*\n\n🟦⬜🟦⬜⬜🟦🟧⬜\n🟦🟦🟦🟦🟦🟦🟦🟦"
        );
    }

    #[test]
    fn a_loss_scores_x_and_an_open_game_has_nothing_to_share() {
        let misses = ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];
        assert!(share(&misses, false, false).unwrap().starts_with("Numble 123 X/6\n\n"));
        assert_eq!(share(&misses[..5], false, false), None);
    }
}

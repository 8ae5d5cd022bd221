use super::{Game, ROWS};
use crate::rules::marks::squares;

/// A finished game as squares, which give none of it away.
pub(crate) fn share_text(name: &str, game: &Game, colour_blind: bool) -> Option<String> {
    let score = game.outcome()?.label();
    let hard = if game.is_hard() { "*" } else { "" };
    let hinted = if game.hints.is_empty() { "" } else { " 💡" };
    let mut text = format!("Numble {name} {score}/{ROWS}{hard}{hinted}\n");
    for row in game.rows() {
        text.push('\n');
        text += &squares(&row, colour_blind);
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(guesses: &[&str], hard: bool, colour_blind: bool) -> Option<String> {
        let game = Game::played("12+34=46", guesses, hard).unwrap();
        share_text("123", &game, colour_blind)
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

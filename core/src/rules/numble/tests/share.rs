use crate::rules::{guessing::share_text, numble::Game};

fn share(guesses: &[&str], hard: bool, colour_blind: bool) -> String {
    let game = Game::played("12+34=46", guesses, hard).unwrap();
    share_text("Numble 123", &game.transcript(), colour_blind)
}

#[test]
fn a_win_in_three_is_three_rows_of_squares() {
    assert_eq!(
        share(&["11+11=22", "23+11=34", "34+12=46"], false, false),
        "Numble 123 3/6\n\n🟩⬜🟩⬜⬜🟩🟨⬜\n🟨🟨🟩🟨⬜🟩⬜🟨\n🟩🟩🟩🟩🟩🟩🟩🟩"
    );
}

#[test]
fn hard_mode_adds_a_star_and_colour_blind_mode_changes_the_squares() {
    assert_eq!(
        share(&["11+11=22", "12+34=46"], true, true),
        "Numble 123 2/6*\n\n🟦⬜🟦⬜⬜🟦🟧⬜\n🟦🟦🟦🟦🟦🟦🟦🟦"
    );
}

#[test]
fn a_loss_scores_x() {
    let misses = ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];
    assert!(share(&misses, false, false).starts_with("Numble 123 X/6\n\n"));
}

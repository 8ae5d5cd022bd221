use crate::rules::{
    guessing::Tip::{self, *},
    numble::{Game, Variant},
};

fn all_hints(game: &mut Game) -> Vec<Tip> {
    let (mut transcript, pool, mut tips) = (game.transcript(), game.pool(), Vec::new());
    while transcript.has_hint_to_give() {
        tips.push(transcript.take_hint(&pool).unwrap().tip);
    }
    game.aids = transcript.aids;
    tips
}

fn shown(game: &Game) -> Vec<Tip> {
    game.transcript().current_hints().iter().map(|hint| hint.tip).collect()
}

/// The sums of two-digit numbers under 100 that can be written with this start.
fn sums_starting_with(digit: u32) -> u32 {
    let pairs = (10..90).flat_map(|small| (small..100 - small).map(move |large| [small, large]));
    pairs.filter(|pair| pair.iter().any(|number| number / 10 == digit)).count() as u32
}

#[test]
fn hints_grow_from_a_count_to_one_tile_a_row() {
    let mut game = Game::played("12+34=46", &[], false).unwrap();
    let first = Tile { place: 0, symbol: '1' };
    assert_eq!(all_hints(&mut game), [Left(4_880), Uses('+'), first]);
    assert_eq!(shown(&game), [Left(sums_starting_with(1)), Uses('+'), first]);
    game.guess("32+14=46".parse().unwrap(), false).unwrap();
    assert_eq!(shown(&game), [Uses('+'), first]);
    assert_eq!(all_hints(&mut game), [Left(1), Tile { place: 3, symbol: '3' }]);
}

#[test]
fn a_hint_tells_nothing_that_the_board_shows() {
    let mut game = Game::played("12+34=46", &["12+35=47"], false).unwrap();
    assert_eq!(all_hints(&mut game)[1..], [Tile { place: 4, symbol: '4' }]);
    let mut game = Game::played("12+34=46", &["50-30=20"], false).unwrap();
    assert_eq!(all_hints(&mut game)[1], Uses('+'));
}

#[test]
fn duo_s_hints_go_on_to_the_second_board_once_the_first_is_solved() {
    let answers = ["12+7=19", "6*12=72"].map(|it| it.parse().unwrap());
    let mut game = Game::of(Variant::Duo, answers.into()).unwrap();
    assert_eq!(all_hints(&mut game)[1], Uses('+'));
    game.play("12+7=19", false).unwrap();
    assert_eq!(shown(&game), []);
    assert_eq!(all_hints(&mut game)[1..], [Uses('*'), Tile { place: 0, symbol: '6' }]);
}

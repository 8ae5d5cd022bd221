use crate::rules::{
    guessing::{Advice, Reason, Slip, SlipKind, Step, analyse},
    marks::{clues, pattern},
    numble::{Equation, Game, Variant},
};

fn steps(answer: &str, guesses: &[&str], hard: bool) -> Vec<Step> {
    let game = Game::played(answer, guesses, hard).unwrap();
    analyse(&game.transcript(), &game.pool()).steps
}

#[test]
fn the_counts_are_those_of_marking_every_answer_and_a_few_are_listed() {
    let (answer, guesses) = ("21*6=126", ["99+1=100", "62*2=124", "21*6=126"]);
    let steps = steps(answer, &guesses, false);
    let shape = answer.parse::<Equation>().unwrap().shape();
    let mut left = Equation::classic().to_vec();
    left.retain(|it| it.shape() == shape && !it.is_trivial());
    let puzzles = |left: &[Equation]| {
        let is_first_order = |&&one: &&Equation| !left.iter().any(|&it| it < one && it.solves(one));
        Vec::from_iter(left.iter().filter(is_first_order).map(Equation::to_string))
    };
    for (step, guess) in steps.iter().map(|step| &step.boards[0]).zip(&guesses[..2]) {
        assert_eq!(step.before.answers as usize, puzzles(&left).len());
        left.retain(|answer| pattern(&clues(&answer.to_string(), guess)) == pattern(&step.clues));
        let mut after = puzzles(&left);
        assert_eq!(step.after.answers as usize, after.len());
        after.sort();
        assert_eq!(step.listed, if after.len() <= 20 { after } else { Vec::new() });
    }
    let [first, second, last] = [0, 1, 2].map(|row| &steps[row].boards[0]);
    assert_eq!((first.before.answers, last.after.answers), (659, 0));
    assert!(first.listed.is_empty() && second.listed.contains(&answer.into()));
}

#[test]
fn passing_over_the_only_answer_is_no_skill_and_taking_it_is_no_luck() {
    let steps = steps("12+34=46", &["32+14=46", "10+10=20", "34+12=46"], false);
    let facts = |step: &Step| (step.skill, step.luck, step.advice.clone());
    let sure = Advice { guess: "12+34=46".into(), reason: Reason::SureWin };
    assert_eq!(facts(&steps[1]), (0, None, Some(sure)));
    assert_eq!(facts(&steps[2]), (100, None, None));
}

#[test]
fn skill_is_in_the_guess_and_luck_is_in_the_answer() {
    let [hit, miss] = ["11+11=22", "98-53=45"].map(|a| steps(a, &["11+11=22"], false).remove(0));
    assert_eq!(hit.skill, miss.skill);
    assert!(hit.skill < 70 && hit.luck == Some(99) && miss.luck < Some(50), "{hit:?} {miss:?}");
    assert_eq!(steps("98-53=45", &[&hit.advice.unwrap().guess], false)[0].skill, 100);
}

#[test]
fn the_reasons_are_in_a_player_s_terms() {
    let steps = steps("12+34=46", &["77+11=88", "70+17=87"], false);
    assert_eq!(
        steps[0].advice.clone().unwrap().reason,
        Reason::NewSymbols("+134568".chars().collect())
    );
    assert_eq!(steps[0].slip, Some(Slip { kind: SlipKind::Double, symbol: '7', tile: 2 }));
    assert_eq!(steps[1].slip, Some(Slip { kind: SlipKind::Absent, symbol: '7', tile: 1 }));
}

#[test]
fn in_hard_mode_the_advice_is_a_guess_that_was_allowed() {
    let guesses = ["11*9=99", "11*8=88"];
    let is_allowed = |hard| {
        let advice = steps("11*2=22", &guesses, hard).remove(1).advice;
        advice.is_none_or(|it| Game::played("11*2=22", &[guesses[0], &it.guess], true).is_ok())
    };
    assert_eq!((is_allowed(true), is_allowed(false)), (true, false));
}

#[test]
fn duo_s_steps_have_each_board_until_it_is_solved() {
    let answers = ["12+7=19", "6*12=72"].map(|it| it.parse().unwrap());
    let mut game = Game::of(Variant::Duo, answers.into()).unwrap();
    ["53+9=62", "7+12=19", "6*12=72"].iter().for_each(|it| game.play(it, false).unwrap());
    let steps = analyse(&game.transcript(), &game.pool()).steps;
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.boards.len())), [2, 2, 1]);
    assert_eq!(
        Vec::from_iter(steps[1].boards.iter().map(|it| it.after.answers > 0)),
        [false, true]
    );
}

#[test]
fn maxi_s_coach_says_where_it_has_sampled() {
    let steps = steps("(2+5)*6=42", &["11+11+1=23", "8*9-6/3=70", "(2+5)*6=42"], false);
    let (first, second) = (&steps[0].boards[0], &steps[1].boards[0]);
    assert!(!first.before.is_estimate && first.after.is_estimate && !steps[0].is_exact);
    assert!(!second.after.is_estimate && steps[0].skill < 60, "{steps:?}");
}

use proptest::prelude::*;

use super::{Operator::*, *};
use crate::{
    puzzle::{MAX_CLUE_CHARS, Ruleset},
    rules::{
        Rng, Seed,
        lingo::WordLanguage,
        numble::{Refusal, Variant},
    },
};

fn read(text: &str) -> List {
    List::read(text, WordLanguage::best_for("en"), None)
}

/// `answer [clue]`, `#` for a heading and `!` for a bad line.
fn understood(list: &List) -> String {
    let entry = |entry: &Entry| match &entry.read {
        Read::Puzzle(RoundSetup { answer, ruleset, clue, .. }) => {
            let clue = clue.as_ref().map(|clue| format!(" [{clue}]")).unwrap_or_default();
            answer.clone().unwrap_or(ruleset.to_string()) + &clue
        }
        Read::Heading => "#".into(),
        Read::Bad(_) => "!".into(),
    };
    Vec::from_iter(list.entries.iter().map(entry)).join(" / ")
}

#[test]
fn a_list_is_read_as_people_have_it() {
    let cases = [
        ("apple\tbread\tchair", "apple / bread / chair"),
        ("apple\tbread\tchair\ndesk\teraser", "apple / bread / chair / desk / eraser"),
        ("house, picture", "house / picture"),
        ("cat; dog; fish;", "cat / dog / fish"),
        ("cat dog fish", "cat / dog / fish"),
        ("\u{feff}Cat\r\n\r\n \u{a0}\r\nMULTIPLICAND.\r\n\t\t\r\n", "cat / multiplicand"),
        (
            "1) apple\n2. bread\n(3) chair\n4.desk\nb) egg\n6 fish",
            "apple / bread / chair / desk / egg / fish",
        ),
        ("• apple\n- bread\n-chair\n1.\tdesk\n5\tegg\n6.", "apple / bread / chair / desk / egg"),
        (
            "15 – 6 = 9\n4 · 8 = 32\n12 : 4 = 3\n12÷4\n9 − 2",
            "15-6=9 / 4*8=32 / 12/4=3 / 12/4=3 / 9-2=7",
        ),
        ("7 x 8\n7 X 8 =\n7×8 = ___\n7*8=?\n56 = 7 х 8\n=7*8", &["7*8=56"; 6].join(" / ")),
        ("1. 12 x 12\n2) 144 : 12\n3)3^2\n- (2+3)·4", "12*12=144 / 144/12=12 / 3²=9 / (2+3)*4=20"),
        ("12+7=19,6x8=48", "12+7=19 / 6*8=48"),
        ("2+2, 3+3\n4+4, 5+5", "2+2=4 / 3+3=6 / 4+4=8 / 5+5=10"),
        ("2+2=4 3+3=6", "2+2=4 / 3+3=6"),
        (
            "7 x 8\t56\n6\tx\t7\t=\t42\n2x3,6\n1\t2+2 =\t4\ttwo pairs",
            "7*8=56 / 6*7=42 / 2*3=6 / 2+2=4 [two pairs]",
        ),
        ("Word\tClue\ndog\tsuns\ncat\tkaķis\nfish", "# / dog [suns] / cat [kaķis] / fish"),
        ("Nr.;Vārds;Norāde\n1;māja;Kur dzīvo\n2;ēka;Celtne", "# / māja [Kur dzīvo] / ēka [Celtne]"),
        ("Week 3 spelling\n\nWords\ncat\ndog", "# / # / cat / dog"),
        ("Multiplication\n2x3\n4x5", "# / 2*3=6 / 4*5=20"),
        ("Animals\n1. cat\n2. dog", "# / cat / dog"),
        (
            "apple - a red, round fruit\npear: a green one\nplum (small)",
            "apple [a red, round fruit] / pear [a green one] / plum [small]",
        ),
        (
            "15 - 6 = 9 - take away six\n7 x 8: seven eights",
            "15-6=9 [take away six] / 7*8=56 [seven eights]",
        ),
        (
            "apple,\"red, round\"\ncow,\"says \"\"moo\"\"\"",
            "apple [red, round] / cow [says \"moo\"]",
        ),
        (
            "apple\t\"a red\nfruit\"\npear\ta green one\tnoun",
            "apple [a red fruit] / pear [a green one]",
        ),
        (
            "cat\tdog\tcow\nit purrs\tit barks\tit moos",
            "cat [it purrs] / dog [it barks] / cow [it moos]",
        ),
        ("cat\n2+2\nnumble-duo\nsprint", "cat / 2+2=4 / numble-duo / sprint"),
        ("sep=,\nYear,3\nWord,Clue,Seen\ncat,\"soft, small\",yes", "# / # / # / cat [soft, small]"),
        ("| Word | Clue |\n|---|---|\n| cat | it purrs |", "# / cat [it purrs]"),
        ("it purrs\tcat\nit barks\tdog", "cat [it purrs] / dog [it barks]"),
        (
            "apple    a red, round fruit\npear–a green one",
            "apple [a red, round fruit] / pear [a green one]",
        ),
        ("Q1. 15 – 6, take away\nQ2) 7 x  8", "15-6=9 [take away] / 7*8=56"),
        ("dog,suns\nword,vārds\ncat,kaķis", "dog [suns] / word [vārds] / cat [kaķis]"),
        // None of these may be taken for another equation.
        ("1 7 x 8\n1.5+2\n1,5+2,5=4\n-3+5\n1 000+1", "! / ! / ! / ! / !"),
    ];
    let wrong = cases.iter().map(|(text, expected)| (text, understood(&read(text)), expected));
    assert_eq!(Vec::from_iter(wrong.filter(|(_, found, expected)| found != *expected)), []);
}

#[test]
fn the_player_settles_whether_a_second_column_is_a_clue() {
    let read = |text, has_clues| List::read(text, WordLanguage::LATVIAN, has_clues);
    assert_eq!(read("dog\ncat - it purrs", None).has_clues, None);
    assert_eq!(read("dog\tsuns\ncat\tkaķis", None).has_clues, Some(true));
    assert_eq!(understood(&read("dog\tsuns\ncat\tkaķis", Some(false))), "dog / suns / cat / kaķis");
    assert_eq!(understood(&read("dog\tsuns", Some(true))), "dog [suns]");
}

#[test]
fn every_bad_line_has_its_cause_and_the_good_ones_stay() {
    let long = "a".repeat(MAX_CLUE_CHARS + 1);
    let list = read(&format!(
        "cat\nox\n\n7x8=54\nice cream\n7:2\n3-5\n100+100\nextraordinary\ndog - {long}\ncafé\ncow"
    ));
    let bad = list.entries.iter().filter_map(|it| match it.read {
        Read::Bad(problem) => Some((it.line, problem)),
        _ => None,
    });
    let expected = [
        (2, Problem::WordLength { letters: 2 }),
        (4, Problem::Equation(Refusal::Untrue)),
        (5, Problem::NotLetters),
        (6, Problem::Equation(Refusal::Division)),
        (7, Problem::Equation(Refusal::Negative)),
        (8, Problem::Equation(Refusal::TooLong)),
        (9, Problem::WordLength { letters: 13 }),
        (10, Problem::ClueLength),
        (11, Problem::NotLetters),
    ];
    assert_eq!(
        (Vec::from_iter(bad), List::write(&list.puzzles())),
        (expected.into(), "cat\ncow".into())
    );

    let list = read(&"cat\n".repeat(MAX_PUZZLES + 50));
    assert_eq!(list.puzzles().len(), MAX_PUZZLES);
    assert_eq!(
        list.entries[MAX_PUZZLES..],
        [Entry { line: 201, text: "cat".into(), read: Read::Bad(Problem::TooMany) }]
    );
}

#[test]
fn the_keys_have_every_symbol_of_every_answer() {
    let rulesets =
        |text| Vec::from_iter(read(text).puzzles().iter().map(|it| it.ruleset.to_string()));
    assert_eq!(rulesets("cat\nwalk"), ["lingo-en-3", "lingo-en-4"]);
    assert_eq!(rulesets("walk\nkaķis"), ["lingo-lv-4", "lingo-lv-5"]);
    assert_eq!(rulesets("12x12\n3^2"), ["numble-classic", "numble-free"]);
    assert!(Variant::Free.has_brackets());
    for (ruleset, answer) in
        [("lingo-en-5", Some("kaķis")), ("lingo-en-4", None), ("numble-free", None)]
    {
        let ruleset: Ruleset = ruleset.parse().unwrap();
        assert!(!RoundSetup::new(ruleset, answer.map(String::from)).is_playable(), "{ruleset}");
    }
}

#[test]
fn tables_have_every_fact_that_a_lesson_holds_and_are_known_again() {
    let all = Vec::from_iter(1..=12);
    let tables = |operators: &[_], tables: &[_], up_to, sums_to| Tables {
        operators: operators.into(),
        tables: tables.into(),
        up_to,
        sums_to,
    };
    let usual = Tables::default().tables;
    for (tables, count, last) in [
        (tables(&[Times], &[6, 7, 8, 9], 10, 20), 40, Some("10*9=90")),
        (tables(&[Times], &all, 12, 20), 144, Some("12*12=144")),
        (tables(&[Divide], &all, 12, 20), 144, Some("144/12=12")),
        (tables(&[Plus], &usual, 10, 20), 190, Some("19+1=20")),
        (tables(&[Minus], &usual, 10, 10), 45, Some("10-1=9")),
        (tables(&Operator::ALL, &all, 12, 100), MAX_PUZZLES, None),
    ] {
        let puzzles = tables.puzzles();
        assert_eq!(puzzles.len(), count);
        assert!(last.is_none_or(|last| puzzles[count - 1].answer.as_deref() == Some(last)));
        assert!(puzzles.iter().all(RoundSetup::is_playable));
        assert_eq!(Tables::of(&puzzles), Some(tables));
        assert_eq!(Tables::of(&puzzles[1..]), None);
    }
}

#[test]
fn a_game_has_the_list_in_order_or_draws_from_it_with_no_repeat() {
    let puzzles = Tables::default().puzzles();
    let rounds = |count, draw, seed| {
        let lesson = Lesson { puzzles: puzzles[..count].into(), draw, ..Lesson::default() };
        lesson.rounds(&mut Rng::new("test", Seed(seed)))
    };
    assert_eq!(rounds(20, None, 1), puzzles[..20]);
    assert_ne!(rounds(90, Some(5), 1), rounds(90, Some(5), 2));
    for (count, draw, expected) in
        [(90, Some(5), 5), (3, Some(5), 3), (90, None, 20), (90, Some(50), 20)]
    {
        let rounds = rounds(count, draw, 1);
        assert_eq!(puzzles.iter().filter(|it| rounds.contains(it)).count(), expected);
    }
}

#[test]
fn a_code_carries_a_lesson_and_a_damaged_one_carries_none() {
    let puzzles = read("māja - kur dzīvo\n7x8").puzzles();
    let lesson = Lesson { name: "Nedēļa".into(), puzzles, draw: Some(1), ..Lesson::default() };
    let code = lesson.code();
    assert_eq!(Lesson::from_code(&code).as_ref(), Some(&lesson));
    for end in 0..code.len() {
        assert_eq!(Lesson::from_code(&code[..end]), None);
    }
    let unplayable = vec![RoundSetup::new(Ruleset::DAILY_EQUATION, Some("7*8=54".into()))];
    assert_eq!(Lesson::from_code(&Lesson { puzzles: unplayable, ..lesson }.code()), None);
}

proptest! {
    #![proptest_config(crate::seeded_cases(1_000))]

    #[test]
    fn whatever_is_understood_can_be_played_and_edited(
        text in "(answer|word|māja|cat|7x8|2\\+2=4|56|1\\.|numble-sprint| - |[ \t\t\n\n\n,;:\"()=•-]){0,14}",
    ) {
        let puzzles = read(&text).puzzles();
        prop_assert!(puzzles.iter().all(RoundSetup::is_playable));
        let again = List::read(&List::write(&puzzles), WordLanguage::best_for("en"), Some(true));
        prop_assert_eq!(again.puzzles(), puzzles);
    }
}

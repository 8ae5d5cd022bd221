//! Pro, Duo, Target and Sprint; the solving time; and giving up.

use mikla_core::{
    app::{self, Setting, numble::Event, review::Review},
    numble::{Key, PuzzleNumber, SPRINT_MS, Variant},
    puzzle::{Score, Source},
};

use crate::{
    device::Device,
    numble::{MISSES, christmas},
};

fn pro(number: u32) -> String {
    PuzzleNumber::new(number).expect("a puzzle").pro_answer().to_string()
}

impl Device {
    pub fn shared(&mut self) -> String {
        self.press(Event::Share);
        self.clipboard.clone().expect("a clipboard")
    }

    /// Plays the board of a sprint by trying whatever still fits its marks.
    pub fn solve_in_sprint(&mut self) {
        let (serial, tiles) = (self.board().serial, self.board().tiles);
        let all = (1..10).flat_map(|a| (1..10).map(move |b| format!("{a}*{b}={}", a * b)));
        let mut left =
            Vec::from_iter(all.filter(|text| {
                text.len() == tiles && !text.contains("1*") && !text.contains("*1")
            }));
        while self.board().serial == serial {
            let (guess, row) = (left.remove(0), self.marked_rows());
            self.guess(&guess);
            let shown =
                Vec::from_iter(self.board().grids[0].rows[row].iter().filter_map(|tile| tile.mark));
            left.retain(|answer| {
                mikla_core::marks::clues(answer, &guess)
                    .iter()
                    .map(|it| it.mark)
                    .eq(shown.iter().copied())
            });
        }
    }
}

#[test]
fn pro_has_a_streak_of_its_own_an_archive_and_a_coach_and_hides_its_equals_sign() {
    let mut device = christmas();
    device.press(Event::Play(Variant::Pro));
    assert!(
        device.board().grids[0].rows.concat().iter().all(|tile| tile.symbol.is_none())
            && device.board().tiles == 8
    );
    device.guess("0*1234=0");
    device.restart();
    device.guess(&pro(359));
    assert!(device.shared().starts_with("Numble Pro 359 2/6\n"));
    device.press(Event::Coach);
    let Review::Analysis(_, analysis) = device.review() else { panic!() };
    assert_eq!(Vec::from_iter(analysis.steps.iter().map(|step| step.is_exact)), [true, false]);

    device.set_clock("2026-12-26 09:00");
    device.press(Event::TakeOffer);
    device.guess(&pro(360));
    assert_eq!(device.streaks(), (2, 2));
    device.press(Event::OpenDay(Variant::Pro, PuzzleNumber::new(7).unwrap()));
    device.guess(&pro(7));
    assert_eq!((device.source(), device.about().statistics.played), (Source::Archive, 1));
    device.press(Event::Play(Variant::Classic));
    assert_eq!((device.streaks(), device.ending()), ((0, 0), None));
}

#[test]
fn duo_goes_on_after_one_board_and_its_challenge_is_the_same_pair() {
    let mut device = christmas();
    device.press(Event::Play(Variant::Duo));
    let answers = device.dealt_answers();
    device.guess(&answers[0]);
    device.type_keys("5");
    let [left, right] = &device.board().grids[..] else { panic!("not two boards") };
    assert_eq!(
        (left.rows.len(), left.rows[1][0].symbol, right.rows[1][0].symbol),
        (7, None, Some('5'))
    );
    device.press(Event::Key(Key::Backspace));
    device.guess(&answers[1]);
    assert_eq!(device.about().statistics.wins_by_guesses, [0, 1, 0, 0, 0, 0, 0]);
    assert!(
        device.shared().starts_with("Numble Duo 2/7\n")
            && device.shared().contains("\n⬛⬛⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩🟩🟩")
    );

    [Event::PassOn, Event::CopyCode].into_iter().for_each(|event| device.press(event));
    let mut friend = christmas();
    friend.press(Event::OpenChallenge(device.clipboard.unwrap()));
    answers.iter().for_each(|answer| friend.guess(answer));
    assert_eq!(friend.ending().unwrap().score, Score::Guesses(2));
    assert_eq!(friend.about().statistics.wins_by_guesses, [0, 1, 0, 0, 0, 0, 0]);
    let rival = friend.about().rival.as_ref().unwrap();
    assert_eq!(
        Vec::from_iter(rival.boards.iter().map(Vec::len)),
        [1, 2],
        "both of the sender's boards"
    );
}

#[test]
fn target_gives_the_result_and_hints() {
    let mut device = christmas();
    device.press(Event::Play(Variant::Target));
    let answer = device.dealt_answers().remove(0);
    assert!(answer.ends_with(&String::from_iter(
        device.board().grids[0].rows[5].iter().filter_map(|tile| tile.symbol)
    )));
    device.press(Event::Hint);
    device.cues.clear();
    device.guess(&answer);
    assert!(!format!("{:?}", device.cues).contains("EqualsBelongs"));
    assert!(device.shared().starts_with("Numble Target 1/6 💡"));
}

#[test]
fn a_sprint_counts_what_is_solved_in_three_minutes_and_keeps_the_best() {
    let mut device = christmas();
    device.press(Event::StartSprint("*".into()));
    device.solve_in_sprint();
    device.press(Event::GiveUp);
    device.solve_in_sprint();
    device.wait(SPRINT_MS.into());
    device.type_keys("1");
    assert!(device.shared().starts_with("Numble Sprint × · 2 ⏱ 3:00"));

    let mut other = christmas();
    other.import(&device.export());
    for (operators, best) in [("*", Some(2)), ("+*", None)] {
        other.press(Event::StartSprint(operators.into()));
        other.wait(SPRINT_MS.into());
        assert_eq!(other.numble().stage.sprint().unwrap().best, best);
    }
}

#[test]
fn a_time_is_kept_only_when_asked_for_and_stands_while_the_player_is_away() {
    for (is_on, first_line) in [(false, "Numble 359 2/6\n"), (true, "Numble 359 2/6 ⏱ 1:05\n")] {
        let mut device = christmas();
        device.send(app::Event::Set(Setting::ShowTime(is_on)));
        device.wait(30_000);
        device.guess(MISSES[0]);
        device.wait(65_000);
        device.send(app::Event::Away);
        device.wait(600_000);
        device.win();
        assert!(device.shared().starts_with(first_line) && device.log.contains("time_ms") == is_on);
    }
}

#[test]
fn giving_up_shows_the_answer_and_is_a_loss_everywhere() {
    let mut device = christmas();
    device.win_on("2026-12-25 09:00");
    device.set_clock("2026-12-26 09:00");
    device.press(Event::Play(Variant::Classic));
    device.press(Event::GiveUp);
    let mut other = christmas();
    other.set_clock("2026-12-26 10:00");
    other.import(&device.export());
    for device in [&mut device, &mut other] {
        device.restart();
        let ending = device.ending().unwrap();
        assert_eq!(
            (ending.score, ending.answers[0], device.streaks()),
            (Score::Lost, device.puzzle().answer(), (0, 1))
        );
    }
}

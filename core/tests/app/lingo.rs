use std::collections::BTreeSet;

use mikla_core::{
    app::{
        self, Route, Screen,
        lingo::{Cue, Event, Row, Solo, Stage, View},
    },
    lingo::{Length, Outcome, WordLanguage},
    marks::Mark,
};

use crate::device::Device;

impl Device {
    pub fn lingo(&self) -> &View {
        match &self.view.screen {
            Screen::Lingo(view) => view,
            other => panic!("not Lingo: {other:?}"),
        }
    }

    pub fn solo(&self) -> &Solo {
        match &self.lingo().stage {
            Stage::Solo(solo) => solo,
            other => panic!("no run: {other:?}"),
        }
    }

    pub fn in_lingo(&mut self, event: Event) {
        self.send(app::Event::Lingo(event));
    }

    fn answer(&self) -> String {
        self.save["lingo"]["run"]["current"]["answer"].as_str().expect("a run").into()
    }

    /// Misses this many times, then gives the answer if a row is left.
    fn play_word(&mut self, misses: usize) {
        (0..misses).for_each(|_| self.in_lingo(Event::Guess("xxxxx".into())));
        self.in_lingo(Event::Guess(self.answer()));
    }

    pub fn play_words(&mut self, misses: &[usize]) {
        for &misses in misses {
            self.wait(1_000);
            self.in_lingo(Event::NextWord);
            self.play_word(misses);
        }
    }

    fn top_scores(&self) -> Vec<u32> {
        self.lingo().top[0].1.iter().map(|run| run.score).collect()
    }
}

fn running() -> Device {
    let mut device = Device::new("2026-12-25 09:00", Route::Lingo);
    device.in_lingo(Event::Start(Length::Five));
    device
}

#[test]
fn a_run_ends_with_its_third_miss_and_takes_its_place_once() {
    let mut device = running();
    device.play_words(&[0, 6, 2, 6, 6]);
    let Solo { hearts, score, words_solved, place, .. } = *device.solo();
    assert_eq!((hearts, score, words_solved, place), (0, 600, 2, Some(1)));
    device.in_lingo(Event::Start(Length::Five));
    device.play_words(&[1, 6, 6, 6]);
    assert_eq!(device.solo().place, Some(2));
    device.restart();
    assert_eq!((device.top_scores(), device.results_logged()), (vec![600, 200], 2));
    assert_eq!(device.lingo().stage, Stage::Welcome);
}

#[test]
fn a_lost_summary_comes_back_from_the_history() {
    let mut device = running();
    let before = device.save.clone();
    device.play_words(&[0, 6, 6, 6]);
    device.save = before;
    device.restart();
    assert_eq!(device.top_scores(), [500]);
}

#[test]
fn a_run_that_is_given_up_counts_as_it_stands() {
    let mut device = running();
    device.in_lingo(Event::Start(Length::Five));
    device.play_words(&[3]);
    device.in_lingo(Event::Start(Length::Nine));
    assert_eq!((device.top_scores(), device.results_logged()), (vec![50], 1));
}

#[test]
fn a_run_and_the_name_survive_a_restart() {
    let mut device = running();
    device.play_words(&[6, 1]);
    let before = device.lingo().clone();
    device.restart();
    assert_eq!(*device.lingo(), before);
    assert!(before.name.contains(' '));
}

#[test]
fn marks_score_and_answer_wait_for_the_disk() {
    let mut device = running();
    let answer = device.answer();
    assert!(!serde_json::to_string(&device.view).unwrap().contains(&answer));
    device.is_slow = true;
    device.in_lingo(Event::Guess(answer.clone()));
    assert_eq!(device.solo().board.rows, [Row::Waiting(answer.parse().unwrap())]);
    assert_eq!((device.solo().score, &device.solo().ending, device.cues.len()), (0, &None, 0));
    device.carry_out_one_effect();
    assert_eq!(device.solo().ending.as_ref().unwrap().outcome, Outcome::Solved { points: 500 });
}

#[test]
fn a_short_word_costs_no_row() {
    let mut device = running();
    for text in ["", "ko", "kola", "k0l4!"] {
        device.in_lingo(Event::Guess(text.into()));
    }
    let refusals = [false, true, false].map(|by_one| Cue::TooShort { by_one }.into());
    assert_eq!((&device.cues[..], device.solo().board.rows.len()), (&refusals[..], 0));
}

#[test]
fn a_double_enter_does_not_skip_the_answer() {
    let mut device = running();
    device.play_word(6);
    device.wait(50);
    device.in_lingo(Event::NextWord);
    assert!(device.solo().ending.is_some());
}

#[test]
fn no_word_comes_again_in_later_runs_or_after_restarts() {
    let mut device = running();
    let words = (0..150).map(|_| {
        device.restart();
        device.in_lingo(Event::Start(Length::Seven));
        device.answer()
    });
    assert_eq!(BTreeSet::from_iter(words).len(), 150);
}

#[test]
fn a_word_that_has_ended_is_shared_as_squares() {
    let mut device = running();
    device.in_lingo(Event::Share);
    assert_eq!(device.clipboard.as_deref(), Some(""));
    device.play_word(2);
    device.send(app::Event::Set(app::Setting::Language(Some("lv".to_owned().into()))));
    device.in_lingo(Event::Share);
    let text =
        "Lingo (Latviešu), 5 burti: 100 punkti, 1 vārds\n\n⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩";
    assert_eq!(device.clipboard.as_deref(), Some(text));
}

#[test]
fn a_word_is_looked_up_in_tezaurs() {
    let mut device = running();
    device.in_lingo(Event::LookUp(WordLanguage::LATVIAN, "kāzas".parse().unwrap()));
    assert_eq!(device.browsed, ["https://tezaurs.lv/k%C4%81zas"]);
}

#[test]
fn the_first_letter_is_hinted_and_tried_letters_keep_their_best_mark() {
    let mut device = running();
    let first = device.answer().chars().next().unwrap();
    assert_eq!(device.solo().board.hints, [Some(first), None, None, None, None]);
    device.in_lingo(Event::Guess(format!("{first}xxxx")));
    let letters = device.solo().board.letters();
    assert_eq!((letters[&first], letters[&'x']), (Mark::Correct, Mark::Absent));
}

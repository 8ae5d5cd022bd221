use mikla_core::{
    app::{Rival, Route, numble::*},
    numble::{BadCode, Refusal, Variant},
    puzzle::{Score, Source},
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, MISSES, christmas},
};

#[test]
fn a_friend_plays_a_finished_game_and_only_then_sees_its_rows() {
    let mut sender = christmas();
    sender.guess(MISSES[0]);
    sender.press(Event::PassOn);
    assert!(matches!(sender.last_cue(), Cue::Marked { .. }), "an open game is not passed on");
    sender.win();
    [Event::PassOn, Event::CopyLink].into_iter().for_each(|event| sender.press(event));
    let link = Event::OpenChallenge(sender.clipboard.unwrap());

    let mut friend = Device::new(CHRISTMAS, Route::Numble);
    friend.press(link.clone());
    MISSES[1..].iter().for_each(|miss| friend.guess(miss));
    friend.type_keys("21*5");
    let view = serde_json::to_string(&friend.view).unwrap();
    assert!(view.len() < 8 * 1024 && !view.contains("21*6"));
    let unseen = Rival { score: Score::Guesses(2), boards: Vec::new() };
    assert_eq!(friend.about().rival, Some(unseen));

    friend.press(Event::Play(Variant::Classic));
    assert_eq!(friend.marked_rows(), 0);
    friend.restart();
    friend.press(Event::ResumeChallenge);
    friend.press(Event::Key(mikla_core::numble::Key::Backspace));
    friend.guess("6=126");
    friend.press(link);
    assert_eq!(friend.about().rival.as_ref().map(|rival| rival.boards[0].len()), Some(2));
    assert_eq!((friend.marked_rows(), friend.about().statistics.played), (6, 1));
    friend.press(Event::Play(Variant::Classic));
    assert_eq!((friend.marked_rows(), friend.streaks()), (0, (0, 0)));
}

#[test]
fn the_sender_who_opens_the_reply_sees_both_results_each_time() {
    let pass_on = |device: &mut Device| {
        [Event::PassOn, Event::CopyLink].into_iter().for_each(|event| device.press(event));
        device.clipboard.as_ref().unwrap().split_whitespace().last().unwrap().to_owned()
    };
    let (mut sender, mut friend) = (christmas(), christmas());
    MISSES[..2].iter().for_each(|miss| sender.guess(miss));
    sender.win();
    friend.press(Event::OpenChallenge(pass_on(&mut sender)));
    [MISSES[2], "21*6=126"].iter().for_each(|guess| friend.guess(guess));
    let reply = pass_on(&mut friend);
    for day in ["2026-12-25 10:00", "2027-01-20 10:00"] {
        sender.set_clock(day);
        sender.restart();
        sender.send(mikla_core::app::Event::Link(reply.clone()));
        let (ending, rival) = (sender.ending(), sender.about().rival.clone());
        assert_eq!(ending.unwrap().score, Score::Guesses(3));
        assert_eq!((rival.unwrap().boards[0].len(), sender.marked_rows()), (2, 3));
        assert_eq!(sender.about().statistics.played, 0, "it is not played again");
    }
}

#[test]
fn a_custom_puzzle_is_a_legal_answer_and_its_code_is_checked() {
    let mut device = christmas();
    for (typed, refusal) in
        [("seven", Refusal::Symbol), ("7*8=57", Refusal::Untrue), ("7*1=7", Refusal::Trivial)]
    {
        device.press(Event::MakePuzzle(typed.into()));
        assert_eq!(device.last_cue(), &Cue::BadPuzzle(refusal));
    }
    device.press(Event::MakePuzzle("7 x 8 = 56".into()));
    device.press(Event::CopyCode);
    let code = device.clipboard.clone().unwrap();
    device.press(Event::OpenChallenge(code[1..].into()));
    assert_eq!(device.last_cue(), &Cue::BadCode(BadCode::Mistyped));
    assert_eq!(device.source(), Source::Daily);
    let mut friend = christmas();
    friend.press(Event::OpenChallenge(code));
    friend.guess("7*8=56");
    assert_eq!(friend.ending().unwrap().score, Score::Guesses(1));
    assert_eq!(friend.about().rival, None);

    let mut other = christmas();
    assert_eq!(other.import(&friend.export()).numble, 1);
}

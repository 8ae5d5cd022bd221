//! What is said when something happens, for the eye or for a screen reader.

use mikla_core::{
    app::lingo::{Cue, Stage},
    online::{MatchView, Refusal, SessionEvent, Side},
    texts,
};

use super::{context::Lingo, sounds, wording};
use crate::{
    guessing::wording::{tip, unused_clue},
    sound,
    text::{t, t_with},
    widgets::messages::{announce, toast},
};

pub fn tell(cue: Cue, lingo: Lingo) {
    let stage = lingo.view.with(|view| view.stage.clone());
    sound::play(sounds::for_cue(&cue, stage.board()));
    match (cue, stage) {
        (Cue::TooShort { by_one }, _) => {
            lingo.typing.shake();
            toast(if by_one {
                t(texts::LINGO_FIRST_LETTER_TOO)
            } else {
                t(texts::LINGO_TOO_SHORT)
            });
        }
        (Cue::Marked { clues, .. }, Stage::Solo(solo)) => {
            announce(format!("{} {}", wording::spoken_move(&clues), wording::spoken_ending(&solo)));
        }
        (Cue::Marked { clues, .. }, Stage::Word(word)) => {
            let ending =
                word.ending.map(|ending| t_with(texts::LINGO_WORD_IS, &[("word", &ending.answer)]));
            announce(format!("{} {}", wording::spoken_move(&clues), ending.unwrap_or_default()));
        }
        (Cue::SlowGuessRefused(refusal), _) => {
            lingo.typing.take_back();
            toast(format!("{} {}", t(texts::LINGO_SLOW_GUESS_REFUSED), refused(refusal)));
        }
        (Cue::Refused(refusal), _) => {
            lingo.typing.take_back();
            toast(refused(refusal));
        }
        (Cue::UnknownWord, _) => {
            lingo.typing.take_back();
            toast(t(texts::LINGO_UNKNOWN_WORD));
        }
        (Cue::Hard(clue), _) => {
            lingo.typing.take_back();
            toast(unused_clue(clue));
        }
        (Cue::Hinted(hint), _) => {
            lingo.typing.focus();
            toast(tip(hint, texts::WORDS_LEFT));
        }
        (Cue::SlowGuessWaits, _) => toast(t(texts::LINGO_SLOW_GUESS_WAITS)),
        (Cue::NotStarted, _) => toast(t(texts::LINGO_NOT_STARTED)),
        (Cue::OwnInvitation, _) => toast(t(texts::LINGO_OWN_INVITATION)),
        (Cue::InMatch(event), Stage::Versus(versus)) => in_match(&event, &versus.game, lingo),
        (
            Cue::Marked { .. } | Cue::InMatch(_) | Cue::Career(_) | Cue::NotAWord | Cue::Review(_),
            _,
        ) => {}
    }
}

fn in_match(event: &SessionEvent, game: &MatchView, lingo: Lingo) {
    match event {
        SessionEvent::Matched => {
            lingo.open.close_for_match();
            // After a reload, the match may be well under way.
            let next = match game.round {
                None => t(texts::LINGO_PRESS_START).into(),
                Some(_) => wording::spoken_position(game),
            };
            announce(format!(
                "{}: {}. {next}",
                t(texts::LINGO_OPPONENT),
                wording::opponent_name(game)
            ));
        }
        SessionEvent::TimedOut(Side::You) => toast(t(texts::LINGO_YOU_TIMED_OUT)),
        SessionEvent::TimedOut(Side::Opponent) => toast(t(texts::LINGO_THEY_TIMED_OUT)),
        SessionEvent::OpponentAway => toast(t(texts::LINGO_OPPONENT_AWAY)),
        SessionEvent::OpponentBack => toast(t(texts::LINGO_OPPONENT_BACK)),
        SessionEvent::RematchOffered => toast(t(texts::LINGO_REMATCH_OFFERED)),
        SessionEvent::MatchEnded(_) => {
            lingo.open.resign.set(false);
            announce(wording::spoken_position(game));
        }
        // Several come at once and each replaces the last, so each tells the whole position.
        _ => announce(wording::spoken_position(game)),
    }
}

fn refused(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OutOfTurn => t(texts::LINGO_OUT_OF_TURN),
        Refusal::UnknownCode => t(texts::LINGO_UNKNOWN_CODE),
        Refusal::AlreadyPlaying => t(texts::LINGO_ALREADY_PLAYING),
        Refusal::OpponentAway => t(texts::LINGO_OPPONENT_LEFT),
        Refusal::TooManyJoined => t(texts::LINGO_TOO_MANY_SLOW),
        Refusal::TooManyChallenges => t(texts::LINGO_TOO_MANY_CHALLENGES),
        Refusal::Stale => t(texts::LINGO_STALE),
        Refusal::TooManyRequests | Refusal::ServerFull => t(texts::LINGO_SERVER_BUSY),
        _ => t(texts::LINGO_FAILED),
    }
}

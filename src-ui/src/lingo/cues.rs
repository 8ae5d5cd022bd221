//! What is said when something happens, for the eye or for a screen reader.

use mikla_core::{
    app::lingo::{Cue, Stage},
    online::{MatchView, Refusal, SessionEvent, Side},
};

use super::{context::Lingo, sounds, wording};
use crate::{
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
            toast(if by_one { t("lingo-first-letter-too") } else { t("lingo-too-short") });
        }
        (Cue::Marked { clues, .. }, Stage::Solo(solo)) => {
            announce(format!("{} {}", wording::spoken_move(&clues), wording::spoken_ending(&solo)));
        }
        (Cue::Marked { clues, .. }, Stage::Word(word)) => {
            let ending =
                word.ending.map(|ending| t_with("lingo-word-is", &[("word", &ending.answer)]));
            announce(format!("{} {}", wording::spoken_move(&clues), ending.unwrap_or_default()));
        }
        (Cue::SlowGuessRefused(refusal), _) => {
            lingo.typing.take_back();
            toast(format!("{} {}", t("lingo-slow-guess-refused"), refused(refusal)));
        }
        (Cue::Refused(refusal), _) => {
            lingo.typing.take_back();
            toast(refused(refusal));
        }
        (Cue::SlowGuessWaits, _) => toast(t("lingo-slow-guess-waits")),
        (Cue::NotStarted, _) => toast(t("lingo-not-started")),
        (Cue::OwnInvitation, _) => toast(t("lingo-own-invitation")),
        (Cue::InMatch(event), Stage::Versus(versus)) => in_match(&event, &versus.game, lingo),
        (Cue::Marked { .. } | Cue::InMatch(_) | Cue::Career(_) | Cue::NotAWord, _) => {}
    }
}

fn in_match(event: &SessionEvent, game: &MatchView, lingo: Lingo) {
    match event {
        SessionEvent::Matched => {
            lingo.open.close_for_match();
            // After a reload, the match may be well under way.
            let next = match game.round {
                None => t("lingo-press-start").into(),
                Some(_) => wording::spoken_position(game),
            };
            announce(format!("{}: {}. {next}", t("lingo-opponent"), wording::opponent_name(game)));
        }
        SessionEvent::TimedOut(Side::You) => toast(t("lingo-you-timed-out")),
        SessionEvent::TimedOut(Side::Opponent) => toast(t("lingo-they-timed-out")),
        SessionEvent::OpponentAway => toast(t("lingo-opponent-away")),
        SessionEvent::OpponentBack => toast(t("lingo-opponent-back")),
        SessionEvent::RematchOffered => toast(t("lingo-rematch-offered")),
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
        Refusal::OutOfTurn => t("lingo-out-of-turn"),
        Refusal::UnknownCode => t("lingo-unknown-code"),
        Refusal::AlreadyPlaying => t("lingo-already-playing"),
        Refusal::OpponentAway => t("lingo-opponent-left"),
        Refusal::TooManyJoined => t("lingo-too-many-slow"),
        Refusal::TooManyChallenges => t("lingo-too-many-challenges"),
        Refusal::Stale => t("lingo-stale"),
        Refusal::TooManyRequests | Refusal::ServerFull => t("lingo-server-busy"),
        _ => t("lingo-failed"),
    }
}

//! What is said when something happens, for the eye or for a screen reader.

use mikla_core::{
    app::lingo::{Cue, Stage},
    online::{MatchView, Refusal, SessionEvent, Side},
};

use super::{context::Lingo, sounds, wording};
use crate::{
    sound,
    widgets::messages::{announce, toast},
};

pub fn tell(cue: Cue, lingo: Lingo) {
    let stage = lingo.view.with(|view| view.stage.clone());
    sound::play(sounds::for_cue(&cue, stage.board()));
    match (cue, stage) {
        (Cue::TooShort { by_one }, _) => {
            lingo.typing.shake();
            toast(if by_one { "Ieraksti arī pirmo burtu" } else { "Vārds ir par īsu" });
        }
        (Cue::Marked { clues, .. }, Stage::Solo(solo)) => {
            announce(format!("{}. {}", wording::spoken_row(&clues), wording::spoken_ending(&solo)));
        }
        (Cue::Marked { clues, .. }, Stage::Daily(daily)) => {
            let ending = daily.ending.map(|ending| format!("Vārds ir {}.", ending.answer));
            announce(format!("{}. {}", wording::spoken_row(&clues), ending.unwrap_or_default()));
        }
        (Cue::Refused(refusal), _) => {
            lingo.typing.take_back();
            toast(refused(refusal));
        }
        (Cue::NotStarted, _) => toast("Spēle nesākās"),
        (Cue::OwnInvitation, _) => toast("Šis ir tavs ielūgums. Nosūti to draugam"),
        (Cue::InMatch(event), Stage::Versus(versus)) => in_match(&event, &versus.game, lingo),
        (Cue::Marked { .. } | Cue::InMatch(_) | Cue::Career(_), _) => {}
    }
}

fn in_match(event: &SessionEvent, game: &MatchView, lingo: Lingo) {
    match event {
        SessionEvent::Matched => {
            lingo.open.close_for_match();
            // After a reload, the match may be well under way.
            let next = match game.round {
                None => "Spied „Sākt”.".into(),
                Some(_) => wording::spoken_position(game),
            };
            announce(format!("Pretinieks: {}. {next}", wording::opponent_name(game)));
        }
        SessionEvent::TimedOut(Side::You) => toast("Tavs laiks beidzās"),
        SessionEvent::TimedOut(Side::Opponent) => toast("Pretinieka laiks beidzās"),
        SessionEvent::OpponentAway => toast("Pretinieks atvienojās"),
        SessionEvent::OpponentBack => toast("Pretinieks atgriezās"),
        SessionEvent::RematchOffered => toast("Pretinieks piedāvā revanšu"),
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
        Refusal::OutOfTurn => "Tagad nav tavs gājiens",
        Refusal::UnknownCode => "Ar šādu kodu neviens negaida",
        Refusal::AlreadyPlaying => "Vispirms pabeidz iesākto spēli",
        Refusal::OpponentAway => "Pretinieks jau ir aizgājis",
        Refusal::TooManyJoined => "Vispirms pabeidz kādu no lēnajām spēlēm",
        Refusal::Stale => "Šis gājiens nokavēts",
        Refusal::TooManyRequests | Refusal::ServerFull => "Serveris ir aizņemts. Mēģini vēlāk",
        _ => "Neizdevās. Mēģini vēlreiz",
    }
}

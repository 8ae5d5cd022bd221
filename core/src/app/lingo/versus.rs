//! A match: on the server against a player, or on this device against the bot.

use serde::{Deserialize, Serialize};

use super::{Board, Context, Cue, Effect, Invitation, Row, Seek};
use crate::{
    app::online::{agreed_address, profile},
    lingo::ROWS,
    online::{
        BotMatch, Ending, Happening, Intent, Lobby, MatchView, Move, Phase, Profile, Refusal,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub game: MatchView,
    /// `None` before the first round.
    pub board: Option<Board>,
}

pub(super) fn seek(seek: Seek, context: &mut Context) {
    let intent = match seek {
        Seek::Ranked => Intent::Queue,
        Seek::Invite => Intent::Invite,
        Seek::Join(text) => match text.parse() {
            Ok(code) => Intent::Join(code),
            Err(refusal) => return context.cue(Cue::Refused(refusal)),
        },
        Seek::Bot => return start_bot(context),
    };
    context.ledger.live.lingo.bot = None;
    context.intend(intent);
}

fn start_bot(context: &mut Context) {
    if clear_table(context) {
        let name = context.ledger.live.lingo.name.clone().unwrap_or_default();
        let player = profile(context).cloned().unwrap_or_else(|| Profile::newcomer(name));
        let (seed, now_ms) = (context.dice.seed(), context.now.steady_ms);
        context.ledger.live.lingo.bot = Some(BotMatch::new(player, seed, &context.lexicon, now_ms));
        context.cue(Cue::InMatch(Happening::Matched));
    }
}

pub(super) fn leave_lobby(context: &mut Context) {
    let state = context.online.state();
    // A wish that is still on its way has not changed the lobby yet.
    if state.lobby != Lobby::Idle || (state.waiting && !is_playing(context)) {
        context.intend(Intent::Cancel);
    }
}

pub(super) fn copy(text: fn(Invitation) -> String, context: &mut Context) {
    if let Lobby::Inviting(code) = context.online.state().lobby.clone()
        && let Some(server) = agreed_address(context)
    {
        context.effects.push(Effect::Copy(text(Invitation { server, code })));
    }
}

/// An opponent on the server is waiting for this player.
pub(super) fn is_playing(context: &Context) -> bool {
    context.online.state().game.as_ref().is_some_and(|game| game.summary().is_none())
}

/// Makes room for another game. It refuses while a match against a player is open.
pub(super) fn clear_table(context: &mut Context) -> bool {
    if is_playing(context) {
        context.cue(Cue::Refused(Refusal::AlreadyPlaying));
        return false;
    }
    leave_lobby(context);
    if context.online.state().game.is_some() {
        context.intend(Intent::Play(Move::Leave));
    }
    context.ledger.live.lingo.bot = None;
    true
}

pub(super) fn play(action: Move, context: &mut Context) {
    let Some(game) = &mut context.ledger.live.lingo.bot else {
        if context.online.state().game.is_some() {
            context.intend(Intent::Play(action));
        }
        return;
    };
    if action == Move::Leave {
        context.ledger.live.lingo.bot = None;
        return;
    }
    match game.play(action, &context.lexicon, context.now.steady_ms) {
        Ok(happenings) => tell_of_bot_match(happenings, context),
        Err(refusal) => context.cue(Cue::Refused(refusal)),
    }
}

pub(super) fn tick_bot(context: &mut Context) {
    if let Some(game) = &mut context.ledger.live.lingo.bot {
        let happenings = game.tick(&context.lexicon, context.now.steady_ms);
        tell_of_bot_match(happenings, context);
    }
}

fn tell_of_bot_match(happenings: Vec<Happening>, context: &mut Context) {
    if context.ledger.live.lingo.bot.take_if(|game| never_started(&game.view())).is_some() {
        return context.cue(Cue::NotStarted);
    }
    for happening in happenings {
        context.ledger.cue_when_settled(Cue::InMatch(happening).into());
    }
}

/// Whether a match that never started was closed, which leads back to the lobby.
pub(super) fn follow(happening: &Happening, context: &mut Context) -> bool {
    if context.online.state().game.as_ref().is_some_and(never_started) {
        context.intend(Intent::Play(Move::Leave));
        context.cue(Cue::NotStarted);
        return true;
    }
    if *happening == Happening::Matched {
        context.ledger.live.lingo.bot = None;
    }
    // Some of the others hold a token, which the window has no use for.
    let is_of_match = matches!(
        happening,
        Happening::Matched
            | Happening::RoundStarted
            | Happening::YourTurn
            | Happening::Guessed(_)
            | Happening::TimedOut(_)
            | Happening::RoundEnded { .. }
            | Happening::MatchEnded(_)
            | Happening::OpponentAway
            | Happening::OpponentBack
            | Happening::RematchOffered
    );
    if is_of_match {
        context.cue(Cue::InMatch(happening.clone()));
    }
    false
}

fn never_started(game: &MatchView) -> bool {
    game.summary().is_some_and(|summary| summary.ending == Ending::NotStarted)
}

pub(super) fn view(context: &Context) -> Option<Versus> {
    let game = bot_view(context).or_else(|| context.online.state().game.clone())?;
    let board = game.round.as_ref().map(|round| Board {
        id: format!("{:?} {} {}", game.kind, game.id.0, game.round_number),
        length: round.length,
        rows: round.rows.iter().map(|row| Row::of(&row.clues)).collect(),
        hints: round.hints.clone(),
        is_open: matches!(game.phase, Phase::Turn { .. }) && round.rows.len() < ROWS,
        takes_guess: game.is_your_turn(),
    });
    Some(Versus { game, board })
}

/// A new row shows once it is saved.
fn bot_view(context: &Context) -> Option<MatchView> {
    let live = context.ledger.live.lingo.bot.as_ref()?.view();
    let settled = context.ledger.settled().lingo.bot.as_ref().map(BotMatch::view);
    Some(settled.filter(|old| old.id == live.id && old.turn < live.turn).unwrap_or(live))
}

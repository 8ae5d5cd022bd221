//! A match: on the server against a player, or on this device against the bot.

use super::{
    Board, Cue, Row, Seek, Versus,
    invitation::{Invitation, match_code},
    messages::Context,
    slow,
};
use crate::{
    features::{GameEffect, ServerInfo},
    online::{
        Ending, Lobby, MatchView, Move, Phase, Profile, Refusal, SessionEvent,
        push::Notification,
        together::{JoinCode, PartyId},
        wire::Request,
    },
    rules::lingo::ROWS,
    save::games::lingo::BotMatch,
    texts,
};

pub(super) fn profile(context: &Context) -> Option<Profile> {
    Some(context.input.player.as_ref()?.profile(context.words))
}

pub(super) fn seek(seek: Seek, context: &mut Context) {
    let language = context.words;
    let request = match seek {
        Seek::Ranked => Request::Queue(language),
        Seek::Invite | Seek::Slow => Request::Invite {
            id: PartyId(context.rng.seed()),
            language,
            waits: seek == Seek::Invite,
            nickname: None,
        },
        Seek::Join(text) => match match_code(&text) {
            Some(code) if is_own_code(&code, context) => return context.cue(Cue::OwnInvitation),
            Some(code) => Request::Join { code, nickname: None, today: None },
            None => return context.cue(Cue::Refused(Refusal::UnknownCode)),
        },
        Seek::Bot => return start_bot(context),
    };
    pause_bot(context);
    context.saved.slow = None;
    context.request(request);
}

/// Goes on with the match that was left, if there is one.
fn start_bot(context: &mut Context) {
    let Some(lexicon) = context.lexicon(context.words).filter(|_| leave_match(context)) else {
        return;
    };
    let name = context.saved.name.clone().unwrap_or_default();
    let player = profile(context).unwrap_or_else(|| Profile::newcomer(name));
    let (seed, now_ms) = (context.rng.seed(), context.now.steady_ms);
    context.saved.paused_bot.iter_mut().for_each(|game| game.resume(now_ms));
    let new = || BotMatch::new(player, seed, lexicon, now_ms);
    context.saved.bot = Some(context.saved.paused_bot.take().unwrap_or_else(new));
    context.cue(Cue::InMatch(SessionEvent::Matched));
}

/// Takes the bot off the screen. A match that is under way waits.
fn pause_bot(context: &mut Context) {
    let is_under_way = |game: &BotMatch| game.view().round.is_some() && !game.game.is_over();
    if let Some(game) = context.saved.bot.take().filter(is_under_way) {
        context.saved.paused_bot = Some(game);
    }
}

pub(super) fn is_own_code(code: &JoinCode, context: &Context) -> bool {
    let session = context.input.session;
    matches!(&session.lobby, Lobby::Inviting(own) if own == code)
        || session.together.matches.iter().any(|slow| slow.code.as_ref() == Some(code))
}

/// Leaves a search that another device has made alone.
pub(super) fn leave_lobby(context: &mut Context) {
    if context.input.session.is_own_search() {
        cancel(context);
    }
}

pub(super) fn cancel(context: &mut Context) {
    let state = context.input.session;
    // A request that is still on its way has not changed the lobby yet.
    if state.lobby != Lobby::Idle || (state.waiting && !is_playing(context)) {
        context.request(Request::Cancel);
    }
}

pub(super) fn invitation(context: &Context) -> Option<Invitation> {
    let code = match context.input.session.lobby.clone() {
        Lobby::Inviting(code) => code,
        _ => slow::shown(context)?.code.clone()?,
    };
    let from = slow::shown(context).and_then(|slow| slow.own_nickname.clone());
    Some(Invitation { server: context.input.agreed.clone()?, code, from })
}

pub(super) fn copy(text: fn(&Invitation) -> String, context: &mut Context) {
    let text = invitation(context).as_ref().map(text);
    context.output.effects.extend(text.map(GameEffect::Copy));
}

/// An opponent on the server is waiting for this player.
pub(super) fn is_playing(context: &Context) -> bool {
    context.input.session.game.as_ref().is_some_and(|game| game.summary().is_none())
}

/// As [`is_playing`], or as it was when the server was last heard from.
pub(super) fn is_in_match(context: &Context) -> bool {
    let ServerInfo { session, agreed, .. } = &context.input;
    let is_out_of_touch = agreed.is_some() && !session.is_online();
    is_playing(context) || (is_out_of_touch && context.saved.in_match)
}

/// Leaves the lobby and any match. It refuses while a match against a player is open.
pub(super) fn leave_match(context: &mut Context) -> bool {
    if is_playing(context) {
        context.cue(Cue::Refused(Refusal::AlreadyPlaying));
        return false;
    }
    leave_lobby(context);
    if context.input.session.game.is_some() {
        context.request(context.input.session.play(Move::Leave));
    }
    pause_bot(context);
    (context.saved.in_match, context.saved.slow) = (false, None);
    true
}

pub(super) fn play(action: Move, context: &mut Context) {
    let Some(game) = &mut context.saved.bot else {
        if context.input.session.game.is_some() {
            context.request(context.input.session.play(action));
        } else {
            slow::play(action, context);
        }
        return;
    };
    if action == Move::Leave {
        context.saved.bot = None;
        return;
    }
    let Some(lists) = context.word_lists else { return };
    match game.play(action, lists, context.now.steady_ms) {
        Ok(events) => announce_bot_events(events, context),
        Err(refusal) => context.cue(Cue::Refused(refusal)),
    }
}

pub(super) fn tick_bot(context: &mut Context) {
    if let (Some(game), Some(lists)) = (&mut context.saved.bot, context.word_lists) {
        let events = game.tick(lists, context.now.steady_ms);
        announce_bot_events(events, context);
    }
}

fn announce_bot_events(events: Vec<SessionEvent>, context: &mut Context) {
    if context.saved.bot.take_if(|game| never_started(&game.view())).is_some() {
        return context.cue(Cue::NotStarted);
    }
    events.into_iter().for_each(|event| context.cue_when_written(Cue::InMatch(event)));
}

/// Announces an event of the server's match, unless that match is about to be closed.
pub(super) fn announce(event: SessionEvent, context: &mut Context) {
    if event == SessionEvent::Matched {
        pause_bot(context);
    }
    let language = context.settings.language();
    let call = match event {
        SessionEvent::Matched => Some(language.text(texts::LINGO_MATCHED)),
        SessionEvent::YourTurn => Some(language.text(texts::LINGO_YOUR_TURN_NOW)),
        SessionEvent::RematchOffered => Some(language.text(texts::LINGO_REMATCH_OFFERED)),
        _ => None,
    };
    if let Some(title) = call.filter(|_| context.input.session.is_own_search()) {
        let call = Notification { title: title.into(), body: "Lingo".into(), link: None };
        context.effect(GameEffect::Notify(call));
    }
    if !context.input.session.game.as_ref().is_some_and(never_started) {
        context.cue(Cue::InMatch(event));
    }
}

/// Closes the server's match if it never started, and says whether it did.
pub(super) fn close_if_never_started(context: &mut Context) -> bool {
    let closes = context.input.session.game.as_ref().is_some_and(never_started);
    if closes {
        context.request(context.input.session.play(Move::Leave));
        context.cue(Cue::NotStarted);
    }
    closes
}

fn never_started(game: &MatchView) -> bool {
    game.summary().is_some_and(|summary| summary.ending == Ending::NotStarted)
}

pub(super) fn view(context: &Context) -> Option<Versus> {
    let live = bot_view(context).or_else(|| context.input.session.game.clone());
    let slow = slow::shown(context).filter(|_| live.is_none());
    let mut game = live.or_else(|| slow?.game.clone())?;
    if let Some(nickname) = slow.and_then(|slow| slow.nickname.as_ref()) {
        game.opponent.profile.name = nickname.to_string();
    }
    let mut board = game.round.as_ref().map(|round| Board {
        id: format!("{} {} {}", game.kind as u8, game.id.0, game.round_number),
        length: round.length,
        language: game.language,
        rows: round.rows.iter().map(|row| Row::of(&row.clues)).collect(),
        hints: round.hints.clone(),
        is_open: matches!(game.phase, Phase::Turn { .. }) && round.rows.len() < ROWS,
        takes_guess: game.is_your_turn(),
    });
    if let Some((turn, word)) = slow.and_then(|slow| context.saved.slow_guesses.get(&slow.id.0))
        && let Some(board) = board.as_mut().filter(|_| *turn == game.turn)
    {
        board.add_waiting(word.clone());
    }
    let friend =
        slow.and_then(|slow| context.input.session.together.friend(slow.opponent?)).cloned();
    Some(Versus { game, board, friend, previous: slow.and_then(|slow| slow.previous.clone()) })
}

/// A new row shows once it is saved.
fn bot_view(context: &Context) -> Option<MatchView> {
    let live = context.saved.bot.as_ref()?.view();
    let written = context.written.bot.as_ref().map(BotMatch::view);
    Some(written.filter(|old| old.id == live.id && old.turn < live.turn).unwrap_or(live))
}

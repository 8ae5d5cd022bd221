//! Matches with days for a turn, several at once.

use super::{Cue, Stage, messages::Context};
use crate::{
    features::{GameEffect, link::SLOW},
    online::{
        Lobby, MatchKind, Move, Refusal, SessionEvent, Verdict,
        push::Notification,
        together::{FriendAction, News, PartyId, Reaction, Request, SlowView},
    },
};

pub(super) fn shown<'a>(context: &Context<'a>) -> Option<&'a SlowView> {
    context.input.session.together.slow_match(PartyId(context.saved.slow?))
}

pub(super) fn place(stage: &Stage, context: &Context) -> Option<String> {
    let is_shown = matches!(stage, Stage::Versus(versus) if versus.game.kind == MatchKind::Slow);
    context.saved.slow.filter(|_| is_shown).map(|id| format!("{SLOW}{id}"))
}

pub(super) fn react(reaction: Reaction, context: &mut Context) {
    let followed = &context.input.session.together;
    if let Some(friend) = shown(context).and_then(|slow| followed.friend(slow.opponent?)) {
        let (id, action) = (friend.friendship, FriendAction::React(reaction));
        context.request_together(Request::Friend { id, action });
    }
}

pub(super) fn play(action: Move, context: &mut Context) {
    if let Some(slow) = shown(context) {
        let turn = slow.game.as_ref().map_or(0, |game| game.turn);
        // The save keeps it until it is answered, which may be after a reload.
        if let Move::Guess(word) = action {
            context.saved.slow_guesses.insert(slow.id.0, (turn, word));
            let is_offline = !context.input.session.is_online();
            return context.output.cues.extend(is_offline.then_some(Cue::SlowGuessWaits));
        }
        context.saved.slow.take_if(|_| action == Move::Leave);
        context.request_together(Request::Match { id: slow.id, turn, action });
    }
}

pub(super) fn send_guesses(context: &mut Context) {
    if context.input.session.is_online() && !context.input.session.waiting {
        for (id, (turn, word)) in context.saved.slow_guesses.clone() {
            let action = Move::Guess(word);
            context.request_together(Request::Match { id: PartyId(id), turn, action });
        }
    }
}

pub(super) fn answered(id: PartyId, answer: Result<(), Refusal>, context: &mut Context) {
    context.saved.slow_guesses.remove(&id.0);
    context.output.cues.extend(answer.err().map(Cue::SlowGuessRefused));
}

/// The invitation that the lobby shows becomes the match on screen, if it is taken up as a slow one.
pub(super) fn follow_invitation(context: &mut Context) {
    let session = context.input.session;
    // While a request is on its way, it may be the one that leaves the lobby.
    if let Lobby::Inviting(code) = &session.lobby
        && !session.waiting
        && let Some(slow) =
            session.together.matches.iter().find(|it| it.code.as_ref() == Some(code))
    {
        context.saved.slow = Some(slow.id.0);
    }
}

pub(super) fn announce(id: PartyId, events: Vec<SessionEvent>, context: &mut Context) {
    let game = context.input.session.together.slow_match(id).and_then(|slow| slow.game.as_ref());
    let is_shown = context.saved.slow == Some(id.0);
    if game.and_then(|game| game.summary()).is_some_and(|it| it.verdict == Verdict::Void) {
        context.request_together(Request::Match { id, turn: 0, action: Move::Leave });
        return context.output.cues.extend(is_shown.then_some(Cue::NotStarted));
    }
    context.output.cues.extend(events.into_iter().filter(|_| is_shown).map(Cue::InMatch));
}

pub(super) fn notify(id: PartyId, news: News, context: &mut Context) {
    if let Some(slow) = context.input.session.together.slow_match(id) {
        let notification = Notification::of_news(news, slow, context.settings.language());
        context.effect(GameEffect::NotifySlow(notification));
    }
}

//! Setting a word for a friend, and playing theirs.

use super::{Board, Cue, Ending, FriendsWord, messages::Context};
use crate::{
    features::{GameEffect, Link},
    rules::lingo::{Challenge, ROWS, Spelling},
    save::{Play, Route, games::lingo::Single},
};

/// Beyond this many open words, the one that was opened longest ago is dropped.
const MAX_OPEN: usize = 50;

pub(super) fn in_link(link: &Link) -> Option<Challenge> {
    Challenge::from_code(link.code.as_ref()?)
}

fn link(challenge: &Challenge, context: &Context) -> String {
    Link::write(Route::Lingo, Some(&challenge.code()), context.input.site.as_ref())
}

pub(super) fn set(typed: &str, context: &mut Context) {
    let is_plain = !typed.trim().contains(|it: char| it.is_numeric() || it.is_whitespace());
    match Spelling::of(typed).letters.parse() {
        Ok(word) if is_plain => {
            let link = link(&Challenge::new(word, context.settings.words()), context);
            context.effect(GameEffect::Copy(link));
        }
        _ => context.cue(Cue::NotAWord),
    }
}

/// A word that has been opened before is shown as it was left.
pub(super) fn open(new: Challenge, context: &mut Context) {
    let open = &mut context.saved.challenges;
    let begun = open.iter().position(|it| it.has_word_of(&new)).map(|at| open.remove(at));
    let finished = context.history.latest_first().find_map(|(_, play)| match play {
        Play::LingoChallenge(finished) if finished.has_word_of(&new) => Some(finished.clone()),
        _ => None,
    });
    open.retain(|it| it.word.outcome().is_none());
    open.drain(..(open.len() + 1).saturating_sub(MAX_OPEN));
    open.push(finished.or(begun).unwrap_or(new));
    context.saved.challenges_opened = context.saved.challenges_opened.wrapping_add(1);
    context.saved.single = Some(Single::Challenge);
}

pub(super) fn view(context: &Context) -> Option<FriendsWord> {
    let live = context
        .saved
        .challenges
        .last()
        .filter(|_| context.saved.single == Some(Single::Challenge))?;
    let mut shown = live.word.clone();
    shown.rewind(
        context.written.challenges.iter().find(|it| it.has_word_of(live)).map(|it| &it.word),
    );
    // The code would tell the answer.
    let id = format!("challenge {}", context.saved.challenges_opened);
    Some(FriendsWord {
        board: Board::of(id, live.language, &live.word, &shown),
        ending: Ending::of(&shown),
    })
}

/// With the link, so that the word can go round.
pub(super) fn share_text(
    FriendsWord { board, ending }: &FriendsWord,
    context: &Context,
) -> Option<String> {
    let (tries, link) =
        (ending.as_ref()?.tries(board), link(context.saved.challenges.last()?, context));
    Some(format!(
        "{} {tries}/{ROWS}\n\n{}\n\n{link}",
        board.title(),
        board.squares(context.settings.colour_blind)
    ))
}

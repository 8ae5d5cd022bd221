//! Moves at a word that is played by itself: the day's, or a friend's.

use super::{Cue, messages::Context};
use crate::{
    rules::lingo::{Puzzle, Refusal},
    save::{
        Play,
        games::lingo::{Saved, Single},
    },
};

fn shown<'a>(context: &'a mut Context) -> Option<&'a mut Puzzle> {
    let Saved { single, dailies, challenges, .. } = context.saved;
    Some(match (*single)? {
        Single::Daily => &mut dailies.get_mut(&context.settings.words())?.word,
        Single::Challenge => &mut challenges.last_mut()?.word,
    })
}

pub(super) fn play(action: impl FnOnce(&mut Puzzle) -> Result<(), Refusal>, context: &mut Context) {
    let Some(word) = shown(context).and_then(|word| action(word).ok().map(|()| word.clone()))
    else {
        return;
    };
    context.cue_when_written(Cue::after_move(&word, false));
    let Saved { single, dailies, challenges, .. } = &context.saved;
    let finished = match single.filter(|_| word.outcome().is_some()) {
        Some(Single::Daily) => {
            dailies.get(&context.settings.words()).cloned().map(Play::LingoDaily)
        }
        Some(Single::Challenge) => challenges.last().cloned().map(Play::LingoChallenge),
        None => None,
    };
    if let Some(play) = finished {
        context.finish(play);
    }
}

pub(super) fn leave_if_finished(context: &mut Context) {
    if shown(context).is_none_or(|word| word.outcome().is_some()) {
        context.saved.single = None;
    }
}

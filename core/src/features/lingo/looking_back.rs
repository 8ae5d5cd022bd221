//! The archive, the coach and the trends of words that are played by themselves.

use chrono::NaiveDate;

use super::{
    Cue,
    messages::{Context, Job},
    word,
};
use crate::{
    features::{
        GameEffect,
        review::{self, InsightsJob, Review},
    },
    puzzle::{Game, Source, WordGame},
};

pub(super) fn browse(date: Option<NaiveDate>, context: &mut Context) {
    let month = review::month(word::ruleset(context), date, context);
    context.output.cues.extend(month.map(Review::Month).map(Cue::Review));
}

pub(super) fn coach(context: &mut Context) {
    if let Some(shown) = word::shown(context)
        && let Some(board) = context.board(shown).filter(|it| it.game.score().is_some())
        && let Game::Lingo(WordGame { language, word }) = board.game.clone()
        && let Some(lexicon) = context.lexicon(language)
    {
        let puzzle = context.puzzle_view(shown, &board).puzzle;
        context.effect(GameEffect::Run(Job::Coach(puzzle, (word, lexicon))));
    }
}

pub(super) fn insights(source: Source, context: &mut Context) {
    let job = InsightsJob::new((word::ruleset(context), source), context);
    context.effect(GameEffect::Run(Job::Insights(job)));
}

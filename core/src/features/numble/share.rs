use super::{
    boards::{game, shown},
    messages::Context,
};
use crate::{
    features::GameEffect,
    rules::numble::{Kind, share_text},
};

pub(super) fn share(context: &mut Context) {
    let Some(kind) = shown(context) else { return };
    let language = context.settings.language();
    let name = match kind {
        Kind::Daily(number) | Kind::Archive(number) => number.get().to_string(),
        Kind::Practice { .. } => language.text("share-practice").into(),
        Kind::Challenge(_) => language.text("share-challenge").into(),
    };
    let colour_blind = context.settings.colour_blind;
    if let Some(text) = game(kind, context).and_then(|game| share_text(&name, &game, colour_blind))
    {
        context.effect(GameEffect::Share(text));
    }
}

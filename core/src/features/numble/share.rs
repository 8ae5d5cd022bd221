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
        Kind::Pro(number) | Kind::ProArchive(number) => format!("Pro {}", number.get()),
        Kind::Duo(_) => "Duo".into(),
        Kind::Target(_) => "Target".into(),
        Kind::Practice { .. } => language.text("share-practice").into(),
        Kind::Challenge(_) => language.text("share-challenge").into(),
    };
    let colour_blind = context.settings.colour_blind;
    let Some(mut game) = game(kind, context) else { return };
    game.time_ms.take_if(|_| !context.settings.show_time);
    if let Some(text) = share_text(&name, &game, colour_blind) {
        context.effect(GameEffect::Share(text));
    }
}

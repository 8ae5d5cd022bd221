//! A match: the meeting, the two players over their shared board, and whose turn it is.

use mikla_core::{
    app::lingo::{self, Versus},
    online::{Contestant, MatchKind, MatchView, Move, Phase, Side, together::Friend},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::{self, Hearts, Picture},
    board::Board,
    chrome::Dialog,
    controls::{Button, DefaultButton, FocusedButton},
    events::{play, send},
    flip::after_flip,
    friend::{Said, SayButton},
    lobby::PlayerCard,
    slow::NotifyQuestion,
    verdict::{SummaryLine, VerdictDialogs},
    wording::{capitals, opponent_name, round_ending},
};
use crate::{
    clock,
    text::{Text, t},
    widgets::show_let::ShowLet,
};

/// The clock turns red for these last seconds.
const HURRY_SECONDS: u64 = 5;

#[component(inline_props)]
pub fn Match(versus: ReadSignal<Versus>) -> View {
    let game = create_selector(move || versus.with(|versus| versus.game.clone()));
    // Until the player has moved in this round.
    let previous = create_selector(move || {
        versus.with(|Versus { game, previous, .. }| {
            let is_news =
                game.round.iter().flat_map(|round| &round.rows).all(|row| row.by != Side::You);
            let round = previous.as_ref().filter(|_| is_news)?;
            Some(format!("{} {}", round_ending(round), capitals(round.answer.as_ref()?)))
        })
    });
    let friend = create_selector(move || versus.with(|versus| versus.friend.clone()));
    let has_begun = create_selector(move || versus.with(|versus| versus.board.is_some()));
    view! {
        if !has_begun.get() { Meeting(game=game) }
        ShowLet(
            value=move || versus.with(|versus| versus.board.clone()),
            view=move |board| view! { Rounds(game=game, board=board, previous=previous, friend=friend) },
        )
    }
}

/// A timer's role keeps it from being read aloud every second.
#[component(inline_props)]
fn Clock(game: ReadSignal<MatchView>) -> View {
    let deadline_ms = create_selector(move || game.with(|game| game.phase.deadline_ms()));
    let left = clock::seconds_left(move || {
        deadline_ms.get().unwrap_or(0).saturating_sub(clock::steady_ms())
    });
    let is_hurried = create_selector(move || {
        left.get() <= HURRY_SECONDS && !game.with(|game| matches!(game.phase, Phase::Reveal { .. }))
    });
    let text = left.map(|&seconds| match seconds {
        0..100 => seconds.to_string(),
        100..3_600 => format!("{} min", seconds.div_ceil(60)),
        3_600..86_400 => format!("{} h", seconds.div_ceil(3_600)),
        _ => format!("{} d", seconds.div_ceil(86_400)),
    });
    view! { b(class=if is_hurried.get() { "w-clock w-hurry" } else { "w-clock" }, role="timer") { (text) } }
}

#[component(inline_props)]
fn Meeting(game: ReadSignal<MatchView>) -> View {
    let opponent = create_selector(move || {
        let profile =
            |game: &MatchView| (game.kind != MatchKind::Bot).then(|| game.opponent.profile.clone());
        (game.with(opponent_name), game.with(profile))
    });
    let kind = game.map(|game| match game.kind {
        MatchKind::Ranked => t(texts::LINGO_KIND_RANKED),
        MatchKind::Private => t(texts::LINGO_KIND_PRIVATE),
        MatchKind::Bot => t(texts::LINGO_KIND_BOT),
        MatchKind::Slow => t(texts::LINGO_KIND_SLOW),
    });
    let state = game.map(|game| match (game.you.ready, game.opponent.ready) {
        (true, _) => t(texts::LINGO_WAITING_FOR_OPPONENT),
        (false, true) => t(texts::LINGO_OPPONENT_READY),
        (false, false) => t(texts::LINGO_SHALL_WE_START),
    });
    let is_ready = create_selector(move || game.with(|game| game.you.ready));
    view! {
        div(class="w-welcome w-lobby") {
            div(class="w-field w-banner w-wallpaper") {
                match opponent.get_clone() {
                    (name, profile) => PlayerCard(title=t(texts::LINGO_OPPONENT), name=name, profile=profile),
                }
            }
            div(class="w-form") {
                b { (kind) }
                p(class="w-cell") { span(role="status") { (state) } Clock(game=game) }
                div(class="w-buttons") {
                    if !is_ready.get() { FocusedButton(label=t(texts::LINGO_START), on_press=|| play(Move::Ready)) }
                    Button(label=t(texts::LINGO_DECLINE), on_press=|| play(Move::Resign))
                    BackButton(game=game)
                }
            }
        }
    }
}

#[component(inline_props)]
fn Rounds(
    game: ReadSignal<MatchView>,
    board: ReadSignal<lingo::Board>,
    previous: ReadSignal<Option<String>>,
    friend: ReadSignal<Option<Friend>>,
) -> View {
    let shown = after_flip(game, board);
    let is_over = create_selector(move || shown.with(|game| game.summary().is_some()));
    view! {
        div(class="w-play w-match") {
            div(class="w-scores") {
                Player(game=game, shown=shown, side=Side::You, friend=friend)
                Player(game=game, shown=shown, side=Side::Opponent, friend=friend)
            }
            Board(board=board)
            div(class="w-status") {
                if is_over.get() { SummaryLine(game=game) } else { Turn(game=game, shown=shown, previous=previous) BackButton(game=game) }
                SayButton(friend=friend)
            }
        }
        if is_over.get() { VerdictDialogs(game=game) }
        NotifyQuestion(game=shown)
    }
}

/// `shown` is the match as it was until its last row has turned over.
#[component(inline_props)]
fn Player(
    game: ReadSignal<MatchView>,
    shown: ReadSignal<MatchView>,
    side: Side,
    friend: ReadSignal<Option<Friend>>,
) -> View {
    let said = create_selector(move || {
        friend
            .with(|it| it.as_ref().and_then(|it| if side == Side::You { it.told } else { it.said }))
    });
    let player = move || -> Contestant {
        shown.with(|game| if side == Side::You { &game.you } else { &game.opponent }.clone())
    };
    let name =
        game.map(
            move |game| {
                if side == Side::You { t(texts::LINGO_YOU).into() } else { opponent_name(game) }
            },
        );
    let has_turn =
        move || game.with(|game| matches!(game.phase, Phase::Turn { side: of, .. } if of == side));
    let hearts = create_selector(move || player().hearts);
    let score = create_selector(move || player().score.to_string());
    view! {
        div(class="w-player", role="group", aria-label=name, aria-current=has_turn().then_some("true")) {
            b { (name) }
            p(class="w-counter") { Hearts(left=hearts) b { (score) } }
            Said(said=said)
        }
    }
}

#[component(inline_props)]
fn Turn(
    game: ReadSignal<MatchView>,
    shown: ReadSignal<MatchView>,
    previous: ReadSignal<Option<String>>,
) -> View {
    // The answer has all of its five seconds. Who found it waits for the row to turn over.
    let ending = create_selector(move || {
        let answer = game.with(|game| game.round.as_ref()?.answer.as_ref().map(capitals))?;
        let ended = |game: &MatchView| {
            game.round.as_ref().filter(|it| it.answer.is_some()).map(round_ending)
        };
        Some((shown.with(ended).unwrap_or(t(texts::LINGO_WORD_LABEL).into()), answer))
    });
    let mover = create_selector(move || {
        game.with(|game| if let Phase::Turn { side, .. } = game.phase { Some(side) } else { None })
    });
    let away_until_ms = create_selector(move || game.with(|game| game.opponent.away_until_ms));
    view! {
        p(class="w-cell") {
            match (ending.get_clone(), mover.get()) {
                (Some((ending, answer)), _) => { span { (ending) } b(data-answer="") { (answer) } }
                (None, Some(Side::You)) => b(data-turn="you") { Text(key=texts::LINGO_YOUR_TURN_NOW) },
                (None, Some(Side::Opponent)) => span(data-turn="opponent") { Text(key=texts::LINGO_THEIR_TURN_NOW) },
                (None, None) => {}
            }
            if let Some(text) = previous.get_clone() { span { (text) } }
            if let Some(until_ms) = away_until_ms.get() { Away(until_ms=until_ms) }
        }
        Clock(game=game)
    }
}

/// A slow match goes on without its player.
#[component(inline_props)]
fn BackButton(game: ReadSignal<MatchView>) -> View {
    let is_slow = create_selector(move || game.with(|game| game.kind == MatchKind::Slow));
    view! { if is_slow.get() { Button(label=t(texts::LINGO_LATER), on_press=|| send(lingo::Event::ShowSlow(None))) } }
}

#[component(inline_props)]
fn Away(until_ms: u64) -> View {
    let left = clock::seconds_left(move || until_ms.saturating_sub(clock::steady_ms()));
    view! { span(class="w-away", role="timer") { Text(key=texts::LINGO_DISCONNECTED) " " (left) " s" } }
}

/// Asks before something that costs a match.
#[component(inline_props)]
pub fn Warning(
    open: Signal<bool>,
    title: &'static str,
    question: &'static str,
    on_yes: impl Fn() + Copy + 'static,
) -> View {
    let content = move || {
        view! {
            div(class="w-legend") {
                Picture(drawing=art::WARNING)
                p { (question) }
            }
        }
    };
    let confirm = move || {
        open.set(false);
        on_yes();
    };
    let buttons = move || {
        view! {
            Button(label=t(texts::LINGO_YES), on_press=confirm)
            DefaultButton(label=t(texts::LINGO_NO), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=title, content=content, buttons=buttons) }
}

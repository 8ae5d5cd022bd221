//! A match: the meeting, the two players over their shared board, and whose turn it is.

use mikla_core::{
    app::lingo::{Board, Event, Versus},
    online::{Contestant, MatchKind, MatchView, Move, Phase, Side},
};

use super::{
    Lingo, art, board,
    chrome::{self, button, default_button, leading_button},
    lobby::card,
    send,
    verdict::{self, summary_line},
    wording::{capitals, opponent_name, round_ending},
};
use crate::{
    clock,
    prelude::*,
    reactive::{each, only_if, part, redraw, when},
};

/// The clock turns red for these last seconds.
const HURRY_SECONDS: u64 = 5;

pub fn play(action: Move) {
    send(Event::Play(action));
}

pub fn versus(lingo: Lingo, versus: ReadSignal<Versus>) -> View {
    let game = part(versus, |versus| versus.game.clone());
    let meeting =
        only_if(move || versus.with(|versus| versus.board.is_none()), move || meeting(game));
    let rounds =
        when(move || versus.with(|versus| versus.board.clone()), move |b| rounds(lingo, game, b));
    View::from((meeting, rounds))
}

/// A timer's role keeps it from being read aloud every second.
fn countdown(game: ReadSignal<MatchView>) -> View {
    let deadline_ms = part(game, |game| game.phase.deadline_ms());
    let left = clock::seconds_left(move || {
        deadline_ms.get().unwrap_or(0).saturating_sub(clock::steady_ms())
    });
    let is_pause = part(game, |game| matches!(game.phase, Phase::Reveal { .. }));
    let is_hurried = move || left.get() <= HURRY_SECONDS && !is_pause.get();
    view! {
        b(class=if is_hurried() { "w-clock w-hurry" } else { "w-clock" }, role="timer") {
            (left.get())
        }
    }
}

fn meeting(game: ReadSignal<MatchView>) -> View {
    let opponent = redraw(
        move || game.with(|game| (opponent_name(game), game.kind, game.opponent.profile.clone())),
        |(name, kind, profile)| {
            card("Pretinieks", name, (kind != MatchKind::Bot).then_some(&profile))
        },
    );
    let kind = move || match game.with(|game| game.kind) {
        MatchKind::Ranked => "Ranžēta spēle",
        MatchKind::Private => "Spēle ar draugu, bez reitinga",
        MatchKind::Bot => "Spēle ar robotu, bez reitinga",
    };
    let state = move || match game.with(|game| (game.you.ready, game.opponent.ready)) {
        (true, _) => "Gaidu pretinieku…",
        (false, true) => "Pretinieks jau gaida!",
        (false, false) => "Vai sākam?",
    };
    let start = only_if(
        move || game.with(|game| !game.you.ready),
        || leading_button("Sākt", || play(Move::Ready)),
    );
    let (clock, decline) = (countdown(game), button("Atteikties", || play(Move::Resign)));
    view! {
        div(class="w-welcome w-lobby") {
            div(class="w-field w-banner") { (opponent) }
            div(class="w-form") {
                b { (kind()) }
                p(class="w-cell") { span(role="status") { (state()) } (clock) }
                div(class="w-buttons") { (start) (decline) }
            }
        }
    }
}

fn rounds(lingo: Lingo, game: ReadSignal<MatchView>, board: ReadSignal<Board>) -> View {
    let told = board::after_flip(game, board);
    let players = [Side::You, Side::Opponent].map(|side| player(game, told, side));
    let field = board::field(lingo, board);
    let is_over = part(told, |game| game.summary().is_some());
    let status = redraw(
        move || is_over.get(),
        move |is_over| if is_over { summary_line(lingo, game) } else { turn(game, told) },
    );
    let verdict = only_if(move || is_over.get(), move || verdict::dialogs(lingo, game));
    let players = Vec::from(players);
    view! {
        div(class="w-play w-match") {
            div(class="w-scores") { (players) }
            (field)
            div(class="w-status") { (status) }
        }
        (verdict)
    }
}

fn player(game: ReadSignal<MatchView>, told: ReadSignal<MatchView>, side: Side) -> View {
    let of = move |game: &MatchView| -> Contestant {
        if side == Side::You { &game.you } else { &game.opponent }.clone()
    };
    let name = move || if side == Side::You { "Tu".into() } else { game.with(opponent_name) };
    let has_turn = part(game, move |g| matches!(g.phase, Phase::Turn { side: s, .. } if s == side));
    let hearts = redraw(move || told.with(of).hearts, art::hearts);
    view! {
        div(class="w-player", role="group", aria-label=name(), aria-current=has_turn.get().then_some("true")) {
            b { (name()) }
            p(class="w-counter") { (hearts) b { (told.with(of).score) } }
        }
    }
}

fn turn(game: ReadSignal<MatchView>, told: ReadSignal<MatchView>) -> View {
    let ending = part(told, |game| {
        let round = game.round.as_ref()?;
        Some((round_ending(round), capitals(round.answer.as_ref()?)))
    });
    let is_yours = part(game, MatchView::is_your_turn);
    let away_until_ms = part(game, |game| game.opponent.away_until_ms);
    let text = redraw(
        move || {
            (
                ending.get_clone(),
                is_yours.get(),
                game.with(|g| matches!(g.phase, Phase::Turn { .. })),
            )
        },
        |state| match state {
            (Some((ending, answer)), ..) => {
                view! { span { (ending) } b(data-answer="") { (answer) } }
            }
            (None, true, _) => view! { b(data-turn="you") { "Tavs gājiens!" } },
            (None, false, true) => view! { span(data-turn="opponent") { "Min pretinieks…" } },
            (None, false, false) => View::new(),
        },
    );
    let away = redraw(
        move || away_until_ms.get(),
        |until_ms| {
            each(until_ms, |until_ms| {
                let left = clock::seconds_left(move || until_ms.saturating_sub(clock::steady_ms()));
                view! { span(class="w-away", role="timer") { "Atvienojies: " (left.get()) " s" } }
            })
        },
    );
    let clock = countdown(game);
    view! { p(class="w-cell") { (text) (away) } (clock) }
}

pub fn resign_dialog(open: Signal<bool>) -> View {
    let content = || {
        view! { div(class="w-legend") { (art::warning_icon()) p { "Vai tiešām padoties? Uzvarēs pretinieks." } } }
    };
    chrome::dialog(open, "Padoties", content, move || {
        let resign = move || {
            open.set(false);
            play(Move::Resign);
        };
        View::from((button("Jā", resign), default_button("Nē", move || open.set(false))))
    })
}

//! A word that is played by itself, a day's or a friend's, and what follows it.

use mikla_core::{
    app::{
        Offer, PuzzleView, Rival,
        lingo::{Ending, Event, SingleWord},
    },
    lingo::Outcome,
    puzzle::{Source, Statistics},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::ExampleRow,
    board::Board,
    chrome::{Dialog, open_after_answer},
    context::Lingo,
    controls::{Button, DefaultButton},
    events::send,
    flip::after_flip,
    solo::DictionaryLink,
    wording::{capitals, row_of_six, spoken_row},
};
use crate::{
    text::{Text, rival_score, t, t_with},
    widgets::controls::Countdown,
};

#[component(inline_props)]
pub fn WordPage(word: ReadSignal<SingleWord>) -> View {
    let board = create_selector(move || word.with(|word| word.board.clone()));
    let shown = after_flip(word, board);
    let title = word.map(|word| title(&word.about));
    let is_daily =
        create_selector(move || word.with(|it| it.about.puzzle.source() == Source::Daily));
    let streak = shown.map(|word| word.about.statistics.current_streak.to_string());
    let ending = create_selector(move || {
        shown.with(|word| word.ending.clone().filter(|_| !word.about.is_own))
    });
    let offer = create_selector(move || word.with(|word| word.about.offer));
    let position = word.map(|word| match &word.about.rival {
        _ if !word.about.is_own => row_of_six(word.board.rows.len() + 1),
        Some(rival) => rival_score(rival.score),
        None => t(texts::LINGO_AWAITING_REPLY).into(),
    });
    view! {
        div(class="w-play w-daily") {
            div(class="w-scores") {
                b { (title) }
                if is_daily.get() { p(class="w-counter") { span { Text(key=texts::LINGO_STREAK) } b(data-streak="") { (streak) } } }
            }
            Board(board=board)
            div(class="w-status") {
                match ending.get_clone() {
                    Some(ending) => End(word=word, ending=ending),
                    None => {
                        p(class="w-cell") { span { (position) } }
                        WayOn(offer=offer, otherwise=t(texts::LINGO_BACK))
                    }
                }
            }
        }
    }
}

fn title(about: &PuzzleView) -> String {
    match about.puzzle.day().map(|day| day.get()) {
        _ if about.is_yesterdays => t(texts::LINGO_YESTERDAYS_WORD).into(),
        Some(day) => t_with(texts::LINGO_DAILY_NUMBER, &[("n", &day)]),
        None if about.is_own => t(texts::LINGO_OWN_WORD).into(),
        None => t(texts::LINGO_FRIENDS_WORD).into(),
    }
}

/// To another day's word, if one is on offer, or else back to the first page.
#[component(inline_props)]
fn WayOn(offer: ReadSignal<Option<Offer>>, otherwise: &'static str) -> View {
    view! {
        match offer.get() {
            Some(offer) => Button(
                label=if offer.is_todays { t(texts::LINGO_TODAYS_WORD) } else { t(texts::LINGO_YESTERDAYS_WORD) },
                on_press=|| send(Event::TakeOffer),
            ),
            None => Button(label=otherwise, on_press=|| send(Event::ShowDaily(false))),
        }
    }
}

#[component(inline_props)]
fn End(word: ReadSignal<SingleWord>, ending: Ending) -> View {
    let (open, set_word) = (create_signal(false), use_context::<Lingo>().open.set_word);
    open_after_answer(open);
    let (is_solved, answer) = (ending.outcome != Outcome::Missed, capitals(&ending.answer));
    let is_challenge = word.with_untracked(|word| word.about.puzzle.source() == Source::Challenge);
    let next_unix_ms = create_selector(move || word.with(|word| word.about.next_daily_unix_ms));
    let offer = create_selector(move || word.with(|word| word.about.offer));
    let content = move || {
        let (SingleWord { about, board, .. }, answer) = (word.get_clone(), ending.answer.clone());
        let PuzzleView { statistics, rival, hangs_on_yesterday, offer, .. } = about;
        let latest = is_solved.then_some(board.rows.len());
        let figures =
            (!is_challenge).then(|| view! { Figures(statistics=statistics, latest=latest) });
        let rival = rival.map(|rival| view! { RivalBoard(rival=rival) });
        view! {
            div(class="w-result") {
                p {
                    if is_solved { b { Text(key=texts::LINGO_CORRECT) } } else { Text(key=texts::LINGO_WORD_WAS) }
                    " " DictionaryLink(label=capitals(&answer), word=answer)
                }
                (rival)
                (figures)
                if hangs_on_yesterday { p { Text(key=texts::STREAK_HANGS) } }
                if !is_challenge && offer.is_none() { p { Text(key=texts::LINGO_NEXT_IN) " " Countdown(until_unix_ms=next_unix_ms) } }
            }
        }
    };
    let reply = move || {
        open.set(false);
        set_word.set(true);
    };
    let buttons = move || {
        view! {
            DefaultButton(label=if is_challenge { t(texts::SEND_BACK) } else { t(texts::LINGO_SHARE) }, on_press=|| send(Event::Share))
            if is_challenge { Button(label=t(texts::LINGO_REPLY), on_press=reply) }
            WayOn(offer=offer, otherwise=t(texts::LINGO_FINISH))
        }
    };
    let title = match word.with_untracked(|word| word.about.is_yesterdays) {
        true => t(texts::LINGO_YESTERDAYS_WORD),
        false if is_challenge => t(texts::LINGO_FRIENDS_WORD),
        false => t(texts::LINGO_DAILY),
    };
    view! {
        p(class="w-cell") {
            span { Text(key=if is_solved { texts::LINGO_CORRECT } else { texts::LINGO_WORD_LABEL }) }
            b(data-answer="") { (answer) }
        }
        DefaultButton(label=t(texts::LINGO_NEXT), on_press=move || open.set(true))
        Dialog(open=open, title=title, content=content, buttons=buttons)
    }
}

#[component(inline_props)]
fn RivalBoard(rival: Rival) -> View {
    let rows = rival.boards.concat();
    let (score, style) =
        (rival_score(rival.score), format!("--letters: {}", rows.first().map_or(0, Vec::len)));
    let has_rows = !rows.is_empty();
    let rows = Vec::from_iter(rows.iter().map(|clues| {
        let (word, marks): (String, Vec<_>) =
            clues.iter().map(|clue| (clue.symbol, clue.mark)).unzip();
        let label = spoken_row(clues);
        view! { div(role="img", aria-label=label) { ExampleRow(letters=word, marks=marks) } }
    }));
    let board = has_rows.then(
        || view! { div(class="w-field") { div(class="w-board", prop:style=style) { (rows) } } },
    );
    view! { div(class="w-replay w-rival") { p { (score) } (board) } }
}

#[component(inline_props)]
fn Figures(statistics: Statistics, #[prop(!optional)] latest: Option<usize>) -> View {
    let win_percent = statistics.win_percent();
    let Statistics { played, current_streak, best_streak, wins_by_guesses, .. } = statistics;
    let figures = [
        (t(texts::LINGO_GAMES), played),
        (t(texts::LINGO_WIN_PERCENT), win_percent),
        (t(texts::LINGO_STREAK), current_streak),
        (t(texts::LINGO_BEST_STREAK), best_streak),
    ];
    let figures =
        Vec::from(figures.map(|(name, value)| view! { div { dt { (name) } dd { (value) } } }));
    let most = wins_by_guesses.iter().copied().max().unwrap_or(0).max(1);
    let bars = Vec::from_iter((1..).zip(wins_by_guesses).map(|(row, wins)| {
        let label = format!("{}: {wins}", t_with(texts::LINGO_IN_ROW, &[("n", &row)]));
        let style = format!("--share: {}%", 100 * wins / most);
        view! {
            div(role="img", aria-label=label, aria-current=(latest == Some(row)).then_some("true")) {
                (row) b(prop:style=style) { (wins) }
            }
        }
    }));
    view! { dl(class="w-figures") { (figures) } div(class="w-bars") { (bars) } }
}

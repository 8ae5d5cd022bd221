//! The archive, the coach and the statistics of words that are played by themselves.

use mikla_core::{
    app::{
        self as core,
        lingo::{Cue, Event, Stage},
        review::Review,
    },
    marks::Clue,
    puzzle::{Puzzle, Source, Statistics},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::ExampleRow,
    chrome::Dialog,
    context::Lingo,
    controls::{Pane, Tab},
    events::send,
    wording::spoken_row,
};
use crate::{
    app,
    guessing::{Calendar, Coaching, Trends},
    text::{Text, t, t_with},
    widgets::{controls::Working, show_let::ShowLet},
};

const SOURCES: [(Source, texts::Text); 3] = [
    (Source::Daily, texts::DAILY),
    (Source::Archive, texts::ARCHIVE),
    (Source::Dealt, texts::PRACTICE),
];

/// The latest of the core's answers that `pick` takes.
fn latest<T: 'static>(pick: impl Fn(Review) -> Option<T> + 'static) -> Signal<Option<T>> {
    let answer = create_signal(None);
    app::on_cue(move |cue| {
        if let core::Cue::Lingo(Cue::Review(review)) = cue
            && let Some(found) = pick(review.clone())
        {
            answer.set(Some(found));
        }
    });
    answer
}

fn shown(lingo: Lingo) -> Option<Puzzle> {
    lingo.view.with_untracked(|it| {
        if let Stage::Word(word) = &it.stage { Some(word.about.puzzle) } else { None }
    })
}

#[component(inline_props)]
pub fn ArchiveDialog(open: Signal<bool>) -> View {
    let month = latest(|review| if let Review::Month(month) = review { Some(month) } else { None });
    // It opens at the month in which it was left.
    create_effect(move || {
        if open.get() {
            send(Event::Browse(month.with_untracked(|month| Some(month.as_ref()?.first))));
        }
    });
    let open_day = move |day| {
        open.set(false);
        send(Event::OpenDay(day));
    };
    let content = move || {
        view! {
            div(class="w-review") {
                ShowLet(
                    value=move || month.get_clone(),
                    view=move |month| view! { Calendar(month=month, browse=|date| send(Event::Browse(Some(date))), open=open_day) },
                )
            }
            p { Text(key=texts::LINGO_ARCHIVE_NOTE) }
        }
    };
    view! { Dialog(open=open, title=t(texts::ARCHIVE), content=content) }
}

#[component(inline_props)]
pub fn CoachDialog(open: Signal<bool>) -> View {
    let lingo = use_context::<Lingo>();
    let analysis = latest(move |review| match review {
        Review::Analysis(puzzle, found) => (shown(lingo) == Some(puzzle)).then_some(found),
        _ => None,
    });
    create_effect(move || {
        if open.get() {
            analysis.set(None);
            send(Event::Coach);
        }
    });
    let content = move || {
        view! {
            Pane(label=t(texts::COACH)) {
                div(class="w-review") {
                    match analysis.get_clone() {
                        Some(analysis) => Coaching(analysis=analysis, row=clue_row),
                        None => Working {},
                    }
                }
            }
        }
    };
    view! { Dialog(open=open, title=t(texts::COACH), content=content) }
}

#[component(inline_props)]
pub fn StatisticsDialog(open: Signal<bool>) -> View {
    let (lingo, source) = (use_context::<Lingo>(), create_signal(Source::Daily));
    let found = latest(|review| {
        if let Review::Insights(figures, trends) = review { Some((figures, *trends)) } else { None }
    });
    let choose = move |chosen| {
        source.set(chosen);
        send(Event::Insights(chosen));
    };
    create_effect(on(open, move || {
        if open.get() {
            found.set(None);
            choose(shown(lingo).map_or(Source::Daily, Puzzle::source));
        }
    }));
    let content = move || {
        let friends = (source.get_untracked() == Source::Challenge)
            .then_some((Source::Challenge, texts::CHALLENGES));
        let tabs = Vec::from_iter(SOURCES.into_iter().chain(friends).map(|(own, name)| {
            view! { Tab(name=t(name), caption=t(name), is_chosen=move || source.get() == own, on_press=move || choose(own)) }
        }));
        let words = lingo.view.with_untracked(|view| view.words.name());
        view! {
            div(class="w-tabs") { (tabs) }
            div(class="w-page") {
                Pane(label=t(texts::STATISTICS)) {
                    match found.get_clone() {
                        Some((statistics, insights)) => {
                            div(class="w-result") { Figures(statistics=statistics, latest=None) }
                            div(class="w-review") { Trends(insights=insights, mode=words.to_string()) }
                        }
                        None => Working {},
                    }
                }
            }
        }
    };
    view! { Dialog(open=open, title=t(texts::STATISTICS), content=content) }
}

pub fn clue_row(clues: Vec<Clue>) -> View {
    let (word, marks): (String, Vec<_>) = clues.iter().map(|clue| (clue.symbol, clue.mark)).unzip();
    let label = spoken_row(&clues);
    view! { div(role="img", aria-label=label) { ExampleRow(letters=word, marks=marks) } }
}

#[component(inline_props)]
pub fn Figures(statistics: Statistics, #[prop(!optional)] latest: Option<usize>) -> View {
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

//! Home: a card for each game, in that game's own look.

mod achievements;

use mikla_core::{
    app::{Event, Place, bubble, home, lingo, numble},
    marks::Mark,
    numble::{Outcome, ROWS},
};

use crate::{
    app,
    bubble::art as bubble_art,
    later,
    lingo::{art as lingo_art, keep_pixels_whole},
    numble::example_row,
    prelude::*,
    reactive::{part, redraw},
    settings,
    text::{t, t_count, t_with},
    widgets::{
        controls::icon_button,
        icons::{self, icon},
    },
};

#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    settings: Signal<bool>,
    achievements: Signal<bool>,
}

pub fn screen(view: ReadSignal<home::View>) -> View {
    app::on_cue(|cue| {
        if cue == mikla_core::app::Cue::BadLink {
            crate::widgets::messages::error_toast(t("bad-link"));
        }
    });
    let open = Dialogs::default();
    let settings = icon_button(icons::SETTINGS, t("settings"), move || open.settings.set(true));
    let trophy = achievements::button(open.achievements, part(view, |v| v.achievements.clone()));
    let dialogs = later::dialogs(
        move || open.settings.get() || open.achievements.get(),
        move |brought| (brought.home)(open, view),
    );
    let cards = redraw(
        move || view.get_clone(),
        |view| {
            View::from((numble_card(view.numble), bubble_card(view.bubble), lingo_card(view.lingo)))
        },
    );
    view! {
        main(class="screen home") {
            header {
                div { h1 { "Mikla" } p { (t("home-tagline")) } }
                (trophy)
                (settings)
            }
            nav(aria-label=t("home-games")) { (cards) }
        }
        (dialogs)
    }
}

pub fn dialogs(open: Dialogs, view: ReadSignal<home::View>) -> View {
    let standings = part(view, |view| view.achievements.clone());
    View::from((
        settings::dialog(open.settings),
        achievements::dialog(open.achievements, standings),
    ))
}

fn card(
    place: Place,
    class: &'static str,
    name: &'static str,
    about: &'static str,
    art: View,
    state: View,
) -> View {
    view! {
        button(class=class, on:click=move |_| app::send(Event::Open(place))) {
            span(class="card-text") {
                strong(class="card-name") { (name) }
                span(class="card-about") { (about) }
                span(class="card-state") { (state) }
            }
            span(class="card-art", aria-hidden="true") { (art) }
        }
    }
}

fn chip(text: String) -> View {
    view! { span(class="chip") { (text) } }
}

fn numble_card(glance: Option<numble::Glance>) -> View {
    let state =
        glance.map_or_else(View::new, |glance| {
            let today = match (glance.outcome, glance.guesses) {
                (Some(Outcome::Won { guesses }), _) => {
                    t_with("solved-in", &[("n", &guesses), ("of", &ROWS)])
                }
                (Some(Outcome::Lost), _) => t("home-not-solved").into(),
                (None, 0) => t_with("puzzle-is-ready", &[("n", &glance.puzzle.get())]),
                (None, guesses) => t_count("home-tries-left", (ROWS - guesses) as u32),
            };
            let streak = (glance.streak > 0).then(|| view! {
            span(class="chip") { (icon(icons::FLAME)) (t_count("home-streak", glance.streak)) }
        });
            View::from((chip(today), streak))
        });
    let art = View::from((
        example_row("7+9", &[Mark::Absent, Mark::Absent, Mark::Present]),
        example_row("9*4", &[Mark::Correct, Mark::Correct, Mark::Absent]),
        example_row("9*8", &[Mark::Correct; 3]),
    ));
    card(Place::Numble, "card card-numble", "Numble", t("home-numble"), art, state)
}

fn bubble_card(glance: bubble::Glance) -> View {
    let best =
        glance.best_rank.map(|rank| chip(t_with("home-best-rank", &[("rank", &rank.name())])));
    let daily = match glance.daily {
        bubble::Daily::Ready => t("home-daily-ready"),
        bubble::Daily::Spent | bubble::Daily::Finished(_) => t("home-daily-played"),
    };
    let state = View::from((best, chip(daily.into())));
    card(
        Place::Bubble,
        "card card-bubble",
        "Number Bubble",
        t("home-bubble"),
        bubble_art::cluster(),
        state,
    )
}

fn lingo_card(glance: lingo::Glance) -> View {
    let state = match (glance.open_score, glance.best_score) {
        _ if glance.in_match => t("home-lingo-match").into(),
        (Some(score), _) => t_with("home-lingo-open", &[("n", &score)]),
        (None, Some(score)) => t_with("home-lingo-best", &[("n", &score)]),
        (None, None) => t("home-lingo-new").into(),
    };
    let rating = glance.rating.map(|rating| chip(t_with("home-lingo-rating", &[("n", &rating)])));
    keep_pixels_whole();
    let class = "card card-lingo win95";
    card(
        Place::Lingo,
        class,
        "Lingo",
        t("home-lingo"),
        lingo_art::logo(),
        (rating, chip(state)).into(),
    )
}

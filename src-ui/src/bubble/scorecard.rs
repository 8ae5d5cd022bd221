//! The end of a round.

use mikla_core::{
    app::{
        self as core,
        bubble::{Check, Event, Grid, Scorecard, Stage},
    },
    bubble::{Level, Loss, Score},
};

use super::{charts, round, send};
use crate::{
    prelude::*,
    reactive::{part, when},
    text::{seconds, t, t_count, t_with},
    widgets::{
        controls::{self, button},
        dialog,
        input::focus,
        sharing::share_button,
    },
};

pub fn dialog(state: ReadSignal<Grid>) -> View {
    let card = move || {
        state.with(|grid| match &grid.stage {
            Stage::Over(card) => Some((grid.level, Scorecard::clone(card))),
            _ => None,
        })
    };
    when(card, move |card| {
        // It opens once the core takes taps again, which lets the last pop or the blast be seen.
        let (open, is_guarded) = (create_signal(false), part(card, |(_, card)| card.guarded));
        create_effect(move || open.set(!is_guarded.get()));
        create_effect(move || {
            if !open.get() && !is_guarded.get_untracked() {
                send(Event::Leave);
            }
        });
        let check = part(card, |(_, card)| card.check);
        let (level, card) = card.get_clone();
        let name = state.with(round::title);
        let (outcome, rank) = (card.outcome, card.rank);
        let label = move || format!("{} {}", headline(outcome), rank.name());
        dialog::dialog(open, "sheet scorecard", label, move || content(level, name, &card, check))
    })
}

fn headline(outcome: Result<Score, Loss>) -> &'static str {
    match outcome {
        Ok(_) => t("bubble-won"),
        Err(Loss::Bomb { .. }) => t("bubble-hit-bomb"),
        Err(Loss::TimeUp) => t("bubble-time-up"),
    }
}

fn content(
    level: Level,
    name: &'static str,
    card: &Scorecard,
    check: ReadSignal<Option<Check>>,
) -> View {
    let (headline, rank) = (headline(card.outcome), card.rank.name());
    let figures = match card.outcome {
        Ok(score) => [
            (t("bubble-time").into(), seconds(score.time_ms)),
            (points_note(score), format!("{}/100", score.points())),
        ],
        Err(_) => [
            (t("bubble-popped").into(), format!("{}/{}", card.splits.len(), level.numbers())),
            (t("bubble-time").into(), seconds(level.limit_ms() - card.left_ms)),
        ],
    };
    let figures = controls::figures::<String>(figures);
    let (note_class, note) =
        (if card.is_new_best { "record-note best" } else { "record-note" }, note(card));
    let splits = charts::splits(level, &card.splits);
    let again = create_node_ref();
    // After the dialog's own first focus.
    on_mount(move || on_mount(move || focus(again)));
    view! {
        div(class="sheet-scrim") {
            div(class="sheet-card") {
                div(class="sheet-body") {
                    div(class="verdict") {
                        p { (headline) " · " (name) }
                        h2 { (rank) }
                        (figures)
                        p(class=note_class) { (note) }
                        p(class="record-note", role="status") { (check.get().map_or("", check_note)) }
                    }
                    (splits)
                    div(class="sheet-actions") {
                        button(class="button primary", r#ref=again, on:click=move |_| send(Event::Start(level))) {
                            (t("bubble-play-again"))
                        }
                        (share_button("button", core::Event::Bubble(Event::Share)))
                        (button("button", t("bubble-levels"), || send(Event::Leave)))
                    }
                }
            }
        }
    }
}

fn check_note(check: Check) -> &'static str {
    match check {
        Check::Waiting => t("bubble-check-waiting"),
        Check::Counted => t("bubble-check-counted"),
        Check::Refused => t("bubble-check-refused"),
    }
}

fn points_note(Score { base, speed_bonus, speed_grade, .. }: Score) -> String {
    t_with("bubble-points", &[("base", &base), ("bonus", &speed_bonus), ("grade", &speed_grade)])
}

fn note(card: &Scorecard) -> String {
    let record = match card.best_before_ms {
        _ if card.is_new_best => Some(t("bubble-new-best").into()),
        _ if card.was_paused && card.outcome.is_ok() => Some(t("bubble-paused-note").into()),
        best_ms => best_ms.map(|ms| t_with("bubble-best-is", &[("time", &seconds(ms))])),
    };
    let wrong = (card.wrong_taps > 0).then(|| t_count("bubble-wrong-taps", card.wrong_taps));
    record.into_iter().chain(wrong).collect::<Vec<_>>().join(" · ")
}

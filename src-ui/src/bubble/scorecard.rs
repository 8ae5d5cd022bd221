//! The end of a round.

use mikla_core::{
    app::bubble::{Check, Event, Scorecard},
    bubble::{Level, Loss, Score},
};
use sycamore::prelude::*;

use super::{charts::SplitCharts, events::send};
use crate::{
    text::{Text, seconds, t, t_count, t_with},
    widgets::{
        controls::{Button, Figure},
        dialog::Modal,
        input::focus,
        sharing::ShareButton,
    },
};

#[component(inline_props)]
pub fn ScorecardDialog(card: ReadSignal<Scorecard>, level: Level, name: &'static str) -> View {
    // It opens once the core takes taps again, which lets the last pop or the blast be seen.
    let is_guarded = create_selector(move || card.with(|card| card.guarded));
    let open = create_signal(false);
    create_effect(move || open.set(!is_guarded.get()));
    create_effect(move || {
        if !open.get() && !is_guarded.get_untracked() {
            send(Event::Leave);
        }
    });
    let label = card.with(|card| format!("{} {}", headline(card.outcome), card.rank.name()));
    let content = move || view! { Content(card=card, level=level, name=name) };
    view! { Modal(open=open, class="sheet scorecard", label=label, content=content) }
}

#[component(inline_props)]
fn Content(card: ReadSignal<Scorecard>, level: Level, name: &'static str) -> View {
    let check = create_selector(move || card.with(|card| card.check.map_or("", check_note)));
    let card = card.get_clone();
    let (headline, rank, note) = (headline(card.outcome), card.rank.name(), record_note(&card));
    let popped = format!("{}/{}", card.splits.len(), level.numbers());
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
                        dl(class="figures") {
                            if let Ok(score) = card.outcome {
                                Figure(name=t("bubble-time"), value=seconds(score.time_ms))
                                Figure(name=points_note(score), value=format!("{}/100", score.points()))
                            } else {
                                Figure(name=t("bubble-popped"), value=popped)
                                Figure(name=t("bubble-time"), value=seconds(level.limit_ms() - card.left_ms))
                            }
                        }
                        p(class=if card.is_new_best { "record-note best" } else { "record-note" }) { (note) }
                        p(class="record-note", role="status") { (check) }
                    }
                    SplitCharts(level=level, splits=card.splits)
                    div(class="sheet-actions") {
                        button(class="button primary", r#ref=again, on:click=move |_| send(Event::Start(level))) {
                            Text(key="bubble-play-again")
                        }
                        ShareButton(class="button", on_press=|| send(Event::Share))
                        Button(class="button", label=t("bubble-levels"), on_press=|| send(Event::Leave))
                    }
                }
            }
        }
    }
}

fn headline(outcome: Result<Score, Loss>) -> &'static str {
    match outcome {
        Ok(_) => t("bubble-won"),
        Err(Loss::Bomb { .. }) => t("bubble-hit-bomb"),
        Err(Loss::TimeUp) => t("bubble-time-up"),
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

fn record_note(card: &Scorecard) -> String {
    let record = match card.best_before_ms {
        _ if card.is_new_best => Some(t("bubble-new-best").into()),
        _ if card.was_paused && card.outcome.is_ok() => Some(t("bubble-paused-note").into()),
        best_ms => best_ms.map(|ms| t_with("bubble-best-is", &[("time", &seconds(ms))])),
    };
    let wrong = (card.wrong_taps > 0).then(|| t_count("bubble-wrong-taps", card.wrong_taps));
    record.into_iter().chain(wrong).collect::<Vec<_>>().join(" · ")
}

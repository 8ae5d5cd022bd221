//! The end of a round.

use mikla_core::{
    app::{
        achievements::Achievement,
        bubble::{Check, Event, Race, Scorecard},
    },
    bubble::{Level, Loss, Score},
    online::{LeaderboardId, Standings},
    texts,
};
use sycamore::prelude::*;

use super::{
    charts::SplitCharts,
    events::send,
    race::{ChallengeButton, verdict},
};
use crate::{
    app::online,
    online::watch,
    reminder::ReminderOffer,
    text::{Text, number, seconds, t, t_count, t_with},
    widgets::{
        achievement::about,
        controls::{Button, Figure},
        dialog::Modal,
        icons::Icon,
        input::focus_first,
        onward::Onward,
        sharing::ShareButton,
    },
};

#[component(inline_props)]
pub fn ScorecardDialog(
    card: ReadSignal<Scorecard>,
    level: Level,
    is_daily: bool,
    #[prop(!optional)] race: Option<Race>,
    earned: ReadSignal<Vec<Achievement>>,
) -> View {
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
    let content = move || view! { Content(card=card, level=level, is_daily=is_daily, race=race, earned=earned) };
    view! { Modal(open=open, class="sheet scorecard", label=label, content=content) }
}

#[component(inline_props)]
fn Content(
    card: ReadSignal<Scorecard>,
    level: Level,
    is_daily: bool,
    #[prop(!optional)] race: Option<Race>,
    earned: ReadSignal<Vec<Achievement>>,
) -> View {
    let check = create_selector(move || card.with(|card| card.check));
    if check.get_untracked().is_some() {
        watch(move || vec![LeaderboardId::Bubble(level)]);
    }
    let check = create_selector(move || {
        check.get().map(|check| check_note(check, level)).unwrap_or_default()
    });
    let name = if is_daily { t(texts::BUBBLE_DAILY) } else { level.name() };
    let card = card.get_clone();
    let (headline, rank, offers_challenge) =
        (headline(card.outcome), card.rank.name(), card.offers_challenge);
    let note = race.map_or_else(|| record_note(&card), |race| verdict(race, &card));
    let event = if race.is_some() { Event::Race(None) } else { Event::Start(level) };
    let popped = format!("{}/{}", card.splits.len(), level.numbers());
    let next_bonus =
        card.outcome.ok().and_then(|score| score.next_bonus(level)).map(|(ms, bonus)| {
            t_with(texts::BUBBLE_NEXT_BONUS, &[("time", &seconds(ms)), ("bonus", &bonus)])
        });
    let again = create_node_ref();
    // The daily grid has one try, so what follows it is an ordinary round.
    let again_label = match is_daily {
        true => t_with(texts::BUBBLE_PLAY_LEVEL, &[("level", &level.name())]),
        false => t(texts::BUBBLE_PLAY_AGAIN).into(),
    };
    // After the dialog's own first focus.
    on_mount(move || on_mount(move || focus_first(again)));
    let play = move |class| {
        let label = again_label.clone();
        view! { button(class=class, on:click=move |_| send(event)) { (label) } }
    };
    let is_reply = race.is_some_and(|race| !race.is_own);
    let share = |class| view! { ShareButton(class=class, is_reply=is_reply, on_press=|| send(Event::Share)) };
    let actions = match card.next {
        Some(next) => vec![view! { Onward(next=next) }, share("button"), play("button")],
        None if is_daily || is_reply => vec![share("button primary"), play("button")],
        None => vec![play("button primary"), share("button")],
    };
    view! {
        div(class="sheet-scrim") {
            div(class="sheet-card") {
                div(class="sheet-body") {
                    div(class="verdict") {
                        p { (headline) " · " (name) }
                        h2 { (rank) }
                        dl(class="figures") {
                            if let Ok(score) = card.outcome {
                                Figure(name=t(texts::BUBBLE_TIME), value=seconds(score.time_ms))
                                Figure(name=points_note(score), value=format!("{}/100", score.points()))
                            } else {
                                Figure(name=t(texts::BUBBLE_POPPED), value=popped)
                                Figure(name=t(texts::BUBBLE_TIME), value=seconds(level.limit_ms() - card.left_ms))
                            }
                        }
                        p(class=if card.is_new_best { "record-note best" } else { "record-note" }) { (note) }
                        if let Some(text) = next_bonus { p(class="record-note") { (text) } }
                        p(class="record-note", role="status") { (check) }
                        Indexed(list=earned, view=|achievement| view! { Earned(achievement=achievement) })
                        if is_daily { ReminderOffer {} }
                    }
                    SplitCharts(level=level, splits=card.splits)
                    div(class="sheet-actions", r#ref=again) {
                        (actions)
                        Button(class="button", label=t(texts::BUBBLE_LEVELS), on_press=|| send(Event::Leave))
                        if offers_challenge { ChallengeButton {} }
                    }
                }
            }
        }
    }
}

fn headline(outcome: Result<Score, Loss>) -> &'static str {
    match outcome {
        Ok(_) => t(texts::BUBBLE_WON),
        Err(Loss::Bomb { .. }) => t(texts::BUBBLE_HIT_BOMB),
        Err(Loss::TimeUp) => t(texts::BUBBLE_TIME_UP),
    }
}

#[component(inline_props)]
fn Earned(achievement: Achievement) -> View {
    let (icon, name, _) = about(achievement);
    view! {
        p(class="earned") {
            span(class="medal") { Icon(path=icon) }
            span { small { Text(key=texts::NEW_ACHIEVEMENT) } " " strong { Text(key=name) } }
        }
    }
}

fn check_note(check: Check, level: Level) -> String {
    let place = online(|online| match online.standings(LeaderboardId::Bubble(level))? {
        Standings::Table { own, players, .. } => Some((own.as_ref()?.place, *players)),
        _ => None,
    });
    match (check, place) {
        (Check::Waiting, _) => t(texts::BUBBLE_CHECK_WAITING).into(),
        (Check::Counted, None) => t(texts::BUBBLE_CHECK_COUNTED).into(),
        (Check::Counted, Some((place, of))) => {
            t_with(texts::BUBBLE_CHECK_PLACE, &[("n", &number(place)), ("of", &number(of))])
        }
        (Check::Refused, _) => t(texts::BUBBLE_CHECK_REFUSED).into(),
    }
}

fn points_note(Score { base, speed_bonus, speed_grade, .. }: Score) -> String {
    t_with(
        texts::BUBBLE_POINTS,
        &[("base", &base), ("bonus", &speed_bonus), ("grade", &speed_grade)],
    )
}

fn record_note(card: &Scorecard) -> String {
    let margin = |key, ms| Some(t_with(key, &[("time", &seconds(ms))]));
    let record = match (card.outcome.map(|score| score.time_ms), card.best_before_ms) {
        (Ok(_), _) if card.was_paused => Some(t(texts::BUBBLE_PAUSED_NOTE).into()),
        (Ok(time_ms), Some(best_ms)) if time_ms < best_ms => {
            margin(texts::BUBBLE_BEST_BY, best_ms - time_ms)
        }
        (Ok(time_ms), Some(best_ms)) if time_ms > best_ms => {
            margin(texts::BUBBLE_BEHIND_BY, time_ms - best_ms)
        }
        (Ok(_), None) => Some(t(texts::BUBBLE_NEW_BEST).into()),
        (_, best_ms) => best_ms.and_then(|best_ms| margin(texts::BUBBLE_BEST_IS, best_ms)),
    };
    let wrong = (card.wrong_taps > 0).then(|| t_count(texts::BUBBLE_WRONG_TAPS, card.wrong_taps));
    record.into_iter().chain(wrong).collect::<Vec<_>>().join(" · ")
}

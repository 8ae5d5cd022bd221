//! The coach: what each guess of a finished game was worth.

use mikla_core::{
    app::{
        self as core,
        numble::{self, Cue, Event},
    },
    numble::{Analysis, Reason, Step},
};

use super::{board::clue_row, send, wording};
use crate::{
    app,
    prelude::*,
    reactive::{each, redraw},
    text::{number, t, t_count, t_with},
    widgets::{controls::figures, dialog::sheet},
};

pub fn dialog(open: Signal<bool>, view: ReadSignal<numble::View>) -> View {
    let analysis = create_signal(None);
    create_effect(move || {
        if open.get() {
            analysis.set(None);
            send(Event::Coach);
        }
    });
    app::on_cue(move |cue| {
        if let core::Cue::Numble(Cue::Analysed { board, analysis: found }) = cue
            && view.with(|view| view.board.as_ref().is_some_and(|shown| shown.serial == board))
        {
            analysis.set(Some(found));
        }
    });
    let waiting = || view! { p(class="waiting", role="status") { (t("working")) } };
    sheet(
        open,
        || t("coach").into(),
        move || {
            redraw(move || analysis.get_clone(), move |found| found.map_or_else(waiting, report))
        },
    )
}

fn report(Analysis { steps, skill, luck }: Analysis) -> View {
    let field = steps.first().map_or(1, |step| step.before);
    let luck = luck.map_or("–".into(), number);
    let figures = figures([
        (t("skill"), number(skill)),
        (t("luck"), luck),
        (t("possible-answers"), number(field)),
    ]);
    let steps = each(steps, |found| step(found, field));
    view! {
        (figures)
        ol(class="steps") { (steps) }
        p(class="note") { (t("coach-note")) }
    }
}

fn step(step: Step, field: u32) -> View {
    // On a plain scale every guess after the first would be too small to see.
    let share = |left: u32| 100.0 * (left as f32 + 1.0).ln() / (field as f32 + 1.0).ln();
    let after = if step.after == 0 { t("solved").into() } else { number(step.after) };
    let left = format!("{} → {after}", number(step.before));
    let meters = View::from((
        meter(t("answers-left"), left, share(step.after) as u32, share(step.before) as u32),
        meter(t("skill"), number(step.skill), step.skill, 0),
        each(step.luck, |luck| meter(t("luck"), number(luck), luck, 0)),
    ));
    let reason: String = match step.reason {
        Reason::Unbeaten => t("coach-unbeaten").into(),
        Reason::SureWin => t("coach-sure-win").into(),
        Reason::SettlesIt => t_count("coach-settles-it", step.before),
        Reason::CouldWin => t("coach-could-win").into(),
        Reason::MoreGroups { best, own } => t_with(
            "coach-more-groups",
            &[("groups", &t_count("groups", best)), ("own", &number(own))],
        ),
    };
    let best = match step.reason {
        Reason::Unbeaten => t("coach-best-guess").into(),
        _ => t_with("coach-best-was", &[("guess", &wording::printed(step.best))]),
    };
    let row = clue_row(&step.clues);
    view! { li { (row) dl(class="meters") { (meters) } p { strong { (best) } " " (reason) } } }
}

/// `before` is drawn as a trail behind the bar.
fn meter(name: &'static str, value: String, percent: u32, before: u32) -> View {
    let style = format!("--share: {percent}%; --before: {before}%");
    view! { div(prop:style=style) { dt { (name) } dd { (value) } } }
}

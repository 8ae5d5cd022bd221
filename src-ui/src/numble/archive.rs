//! The calendar of past puzzles.

use mikla_core::{
    app::{
        numble::{Cue, Event},
        review::{Month, Review},
    },
    numble::Variant,
    texts,
};
use sycamore::prelude::*;

use super::context::{Numble, on_cue, send};
use crate::{
    guessing::Calendar,
    text::{Text, t, variant_name},
    widgets::{controls::Choice, dialog::Sheet, show_let::ShowLet},
};

#[component(inline_props)]
pub fn ArchiveDialog(open: Signal<bool>) -> View {
    let month = create_signal(None::<Month>);
    on_cue(move |cue| {
        if let Cue::Review(Review::Month(next)) = cue {
            month.set(Some(next));
        }
    });
    let (numble, variant) = (use_context::<Numble>(), create_signal(Variant::Classic));
    let browse = move |date| send(Event::Browse(variant.get(), date));
    let open_day = move |day| send(Event::OpenDay(variant.get(), day));
    create_effect(on(open, move || {
        if open.get() {
            variant.set(
                Some(numble.variant()).filter(|it| it.has_daily()).unwrap_or(Variant::Classic),
            );
        }
    }));
    // It opens at the month in which it was left.
    create_effect(move || {
        if open.get() {
            browse(month.with_untracked(|month| Some(month.as_ref()?.first)));
        }
    });
    let content = move || {
        let dailies = Variant::ALL.iter().filter(|it| it.has_daily());
        let series = Vec::from_iter(dailies.map(|&it| (it, variant_name(it))));
        view! {
            Choice(label=t(texts::ARCHIVE), options=series, chosen=*variant, on_choose=move |it| variant.set(it))
            ShowLet(
                value=move || month.get_clone(),
                view=move |month| view! { Calendar(month=month, browse=move |date| browse(Some(date)), open=open_day) },
            )
            p(class="note") { Text(key=texts::ARCHIVE_LEGEND) }
        }
    };
    view! { Sheet(open=open, title=t(texts::ARCHIVE), content=content) }
}

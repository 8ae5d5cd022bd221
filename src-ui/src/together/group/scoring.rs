//! Which dailies count: the owner's choice, and what the members are told of it.

use mikla_core::{
    app::together::{Cue, Done, GroupEvent},
    online::together::Scoring,
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::{Text, t, t_with},
    together::events::{in_group, on_cue},
    widgets::{controls::Switch, dialog::Sheet},
};

/// `Numble, Lingo (English) or Lingo (Latviešu)`
pub fn counted_names(scoring: &Scoring) -> String {
    let (either, each) =
        scoring.dailies.iter().partition::<Vec<_>, _>(|&&it| scoring.is_alternative(it));
    let names = |dailies: Vec<&Ruleset>| Vec::from_iter(dailies.into_iter().map(|it| it.name()));
    let mut names_of_all = names(each);
    let either = names(either)
        .into_iter()
        .reduce(|a, b| t_with(texts::GROUP_EITHER, &[("a", &a), ("b", &b)]));
    names_of_all.extend(either);
    names_of_all.join(", ")
}

#[component(inline_props)]
pub fn ScoringNote(scoring: ReadSignal<Scoring>) -> View {
    let counted = scoring.map(|scoring| {
        let has_either = scoring.first_word_only && scoring.has_several_words();
        let key = if has_either { texts::GROUP_COUNTED_FIRST } else { texts::GROUP_COUNTED };
        t_with(key, &[("dailies", &counted_names(scoring))])
    });
    view! { p(class="note") { (counted) " " Text(key=texts::GROUP_SCORING) } }
}

#[component(inline_props)]
pub fn ScoringDialog(open: Signal<bool>, scoring: ReadSignal<Scoring>) -> View {
    on_cue(move |cue| {
        if matches!(cue, Cue::Done(Done::ScoringSet)) {
            open.set(false);
        }
    });
    let content = move || view! { Choices(now=scoring.get_clone_untracked()) };
    view! { Sheet(open=open, title=t(texts::GROUP_DAILIES), content=content) }
}

#[component(inline_props)]
fn Choices(now: Scoring) -> View {
    let chosen = create_signal(now);
    let switch = |ruleset: Ruleset| {
        let set = move |is_on: bool| {
            chosen.update(|chosen| {
                chosen.dailies.retain(|&it| it != ruleset);
                chosen.dailies.extend(is_on.then_some(ruleset));
            });
        };
        view! { Switch(label=ruleset.name(), is_on=move || chosen.with(|it| it.dailies.contains(&ruleset)), on_change=set) }
    };
    let switches = Vec::from_iter(Ruleset::dailies().map(switch));
    let has_several_words = create_selector(move || chosen.with(Scoring::has_several_words));
    let is_empty = create_selector(move || chosen.with(|it| it.dailies.is_empty()));
    view! {
        p(class="note") { Text(key=texts::GROUP_DAILIES_NOTE) }
        div(class="dailies") {
            (switches)
            if has_several_words.get() {
                Switch(
                    label=t(texts::GROUP_FIRST_WORD),
                    note=t(texts::GROUP_FIRST_WORD_NOTE),
                    is_on=move || chosen.with(|it| it.first_word_only),
                    on_change=move |is_on| chosen.update(|it| it.first_word_only = is_on),
                )
            }
        }
        div(class="buttons") {
            button(class="button primary", disabled=is_empty.get(), on:click=move |_| in_group(GroupEvent::SetScoring(chosen.get_clone()))) {
                (if is_empty.get() { t(texts::GROUP_DAILIES_NONE) } else { t(texts::GROUP_DAILIES_SAVE) })
            }
        }
    }
}

use mikla_core::{
    app::{
        self as core, Route,
        hosting::Stage,
        together::{self, Cue, Event},
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    context::Together,
    events::{on_cue, send},
    invitation::InvitationPage,
    overview::Overview,
    page::Page,
    wording::{done, refusal},
};
use crate::{
    app::{self, hosting},
    hooks::Timer,
    lazy::{Lazy, Slot},
    online::ConnectionStatus,
    text::t,
    widgets::{
        controls::Working,
        messages::{error_toast, toast},
        show_let::ShowLet,
    },
};

/// Less than a toast lasts, so that it stays.
const UNANSWERED_MS: u64 = 1_500;

#[component]
pub fn Screen() -> View {
    let view = || {
        app::screen(
            |it| if let core::Screen::Together(view) = it { Some(view.clone()) } else { None },
        )
    };
    view! { ShowLet(value=view, view=|view| view! { Pages(view=view) }) }
}

#[component(inline_props)]
fn Pages(view: ReadSignal<together::View>) -> View {
    use together::Page::{Invitation, Waiting};
    let invitation = create_selector(move || {
        view.with(|view| if let Invitation(it) = &view.page { Some(it.clone()) } else { None })
    });
    let is_waiting = create_selector(move || view.with(|view| matches!(view.page, Waiting)));
    let overview = create_selector(move || {
        view.with(|view| match &view.page {
            together::Page::Overview { groups, room } => Some((groups.clone(), room.clone())),
            _ => None,
        })
    });
    // The code is the first thing to show of a server that nobody has joined.
    let is_empty =
        || hosting(|it| !matches!(&it.stage, Stage::Serving(it) if !it.guests.is_empty()));
    let shows_code = create_signal(untrack(is_empty) && overview.with_untracked(Option::is_some));
    let serving = create_selector(move || match hosting(|hosting| hosting.stage.clone()) {
        Stage::Serving(serving) if shows_code.get() && overview.with(Option::is_some) => {
            Some(*serving)
        }
        _ => None,
    });
    let (nickname, asking, new_duel, new_group, new_room) = Default::default();
    let together =
        Together { view, nickname, asking, shows_code, serving, new_duel, new_group, new_room };
    provide_context(together);
    let kept_nickname = create_selector(move || view.with(|view| view.nickname.clone()));
    create_effect(move || together.nickname.set(kept_nickname.get_clone()));
    // The overview's sheets are answered by another page.
    let has_overview = create_selector(move || overview.with(Option::is_some));
    create_effect(on(has_overview, move || {
        together.new_duel.set(false);
        together.new_group.set(false);
        together.new_room.set(false);
    }));
    follow_cues(together.asking);
    tell_while_unanswered(together.is_busy());
    let show_overview = move |both: ReadSignal<(Vec<_>, Option<_>)>| {
        let groups = create_selector(move || both.with(|both| both.0.clone()));
        let room = create_selector(move || both.with(|both| both.1.clone()));
        view! { Overview(groups=groups, room=room) }
    };
    view! {
        div(class="screen together") {
            if let Some(invitation) = invitation.get_clone() { InvitationPage(invitation=invitation) }
            ShowLet(value=move || overview.get_clone().filter(|_| serving.with(Option::is_none)), view=show_overview)
            if is_waiting.get() {
                Page(title=t(texts::TOGETHER), on_back=|| send(Event::ShowOverview)) { ConnectionStatus {} Working {} }
            }
            Lazy(slot=Slot::Versus(Route::Together))
        }
    }
}

fn follow_cues(asking: Signal<Option<Signal<String>>>) {
    let tell = move |text: &'static str| match asking.take().filter(|problem| problem.is_alive()) {
        Some(problem) => problem.set(text.into()),
        None => error_toast(text),
    };
    on_cue(move |cue| match cue {
        Cue::Refused(why) => tell(refusal(why)),
        Cue::NoServer => tell(t(texts::CODE_NEEDS_SERVER)),
        Cue::Done(what) => {
            asking.set(None);
            toast(done(what));
        }
        Cue::Lesson(together::LessonCue::Kept(_)) => toast(t(texts::LESSON_KEPT)),
        Cue::Lesson(together::LessonCue::TooMany) => error_toast(t(texts::LESSONS_FULL)),
        _ => {}
    });
}

/// A connection can be dead for some seconds before that is known, and a request outlasts it.
fn tell_while_unanswered(is_busy: ReadSignal<bool>) {
    let (wake, timer, scope) = (create_signal(()), Timer::new(), use_current_scope());
    create_effect(on((is_busy, wake), move || {
        timer.set(UNANSWERED_MS, move || {
            if is_busy.get_untracked() {
                scope.run_in(|| toast(t(texts::TOGETHER_UNANSWERED)));
                wake.set(());
            }
        });
    }));
}

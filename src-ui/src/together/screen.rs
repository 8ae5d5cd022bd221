use mikla_core::app::{
    self as core,
    hosting::Stage,
    together::{self, Cue, Event},
};
use sycamore::prelude::*;

use super::{
    events::{on_cue, send},
    forms::Forms,
    group::GroupPage,
    hosting::HostingPage,
    invitation::InvitationPage,
    overview::Overview,
    page::Page,
    room::{ChangeRoom, RoomPage},
    wording::{done, refusal},
};
use crate::{
    app::{self, hosting},
    hooks::Timer,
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
    let view = || if let core::Screen::Together(view) = app::screen() { Some(view) } else { None };
    view! { ShowLet(value=view, view=|view| view! { Pages(view=view) }) }
}

#[component(inline_props)]
fn Pages(view: ReadSignal<together::View>) -> View {
    use together::Page::{Group, Invitation, Room, Waiting};
    let forms = Forms {
        last_nickname: create_selector(move || view.with(|view| view.nickname.clone())),
        is_busy: create_selector(move || view.with(|view| view.is_busy)),
        own_puzzles: create_selector(move || view.with(|view| view.own_puzzles.clone())),
        asking: create_signal(None),
    };
    provide_context(forms);
    on_cue(move |cue| match cue {
        Cue::Refused(why) => match forms.asking.take().filter(|problem| problem.is_alive()) {
            Some(problem) => problem.set(refusal(why).into()),
            None => error_toast(refusal(why)),
        },
        Cue::Done(what) => {
            forms.asking.set(None);
            toast(done(what));
        }
        Cue::RoomGone => error_toast(t("room-gone")),
        _ => {}
    });
    tell_while_unanswered(forms.is_busy);
    let at_stake = create_selector(move || view.with(|view| view.at_stake));
    let page = move || view.with(|view| view.page.clone());
    let invitation =
        create_selector(move || if let Invitation(it) = page() { Some(it) } else { None });
    let is_waiting = create_selector(move || view.with(|view| view.page == Waiting));
    let overview = create_selector(move || match page() {
        together::Page::Overview { groups, room } => Some((groups, room)),
        _ => None,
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
    let show_overview = move |both: ReadSignal<(Vec<_>, Option<_>)>| {
        let groups = create_selector(move || both.with(|both| both.0.clone()));
        let room = create_selector(move || both.with(|both| both.1.clone()));
        view! { Overview(groups=groups, room=room, shows_code=shows_code) }
    };
    view! {
        div(class="screen together") {
            if let Some(invitation) = invitation.get_clone() { InvitationPage(invitation=invitation) }
            ShowLet(
                value=move || serving.get_clone(),
                view=move |serving| view! { HostingPage(serving=serving, is_shown=shows_code) },
            )
            ShowLet(value=move || overview.get_clone().filter(|_| serving.with(Option::is_none)), view=show_overview)
            ShowLet(
                value=move || if let Group(group) = page() { Some(*group) } else { None },
                view=|page| view! { GroupPage(page=page) },
            )
            ShowLet(
                value=move || if let Room(room) = page() { Some(*room) } else { None },
                view=|page| view! { AnyRoom(page=page) },
            )
            if is_waiting.get() {
                Page(title=t("together"), on_back=|| send(Event::ShowOverview)) { ConnectionStatus {} Working {} }
            }
            ChangeRoom(at_stake=at_stake)
        }
    }
}

/// Another room is another page.
#[component(inline_props)]
fn AnyRoom(page: ReadSignal<together::RoomPage>) -> View {
    let id = create_selector(move || page.with(|page| page.room.id));
    View::from_dynamic(on(id, move || untrack(|| view! { RoomPage(page=page) })))
}

/// A connection can be dead for some seconds before that is known, and a request outlasts it.
fn tell_while_unanswered(is_busy: ReadSignal<bool>) {
    let (wake, timer, scope) = (create_signal(()), Timer::new(), use_current_scope());
    create_effect(on((is_busy, wake), move || {
        timer.set(UNANSWERED_MS, move || {
            if is_busy.get_untracked() {
                scope.run_in(|| toast(t("together-unanswered")));
                wake.set(());
            }
        });
    }));
}

//! Linking, unlinking and how far sync has come.

use mikla_core::{
    app::{
        self as core,
        online::{
            Status,
            devices::{Cue, Event, SyncStatus},
        },
    },
    online::Refusal,
    texts,
};
use sycamore::prelude::*;

use super::{
    device_list::DeviceList,
    prompt::{Prompt, devices, send},
    secrets::{Secret, SecretForm},
};
use crate::{
    app::{self, online},
    online::status,
    text::{Text, t, t_count, t_with},
    widgets::{
        controls::Button,
        dialog::Panel,
        messages::{error_toast, toast},
    },
};

#[component]
pub fn Devices() -> View {
    let (prompt, problem) = (create_signal(None), create_signal(""));
    app::on_cue(move |cue| match *cue {
        core::Cue::Devices(Cue::Linked) => {
            prompt.set(None);
            toast(t(texts::DEVICES_LINKED));
        }
        core::Cue::Devices(Cue::Mistyped) => problem.set(t(texts::DEVICES_MISTYPED)),
        core::Cue::Devices(Cue::Refused(code)) => match prompt.get_clone() {
            Some(Prompt::EnterSecret) => problem.set(refusal(code)),
            _ => error_toast(refusal(code)),
        },
        _ => {}
    });
    // A key cannot be shown again, so it stays until the player is done with it.
    let earlier = untrack(|| devices(|all| all.secrets.clone())).into_iter().map(|it| it.secret);
    earlier.filter(|secret| !secret.is_key()).for_each(|code| send(Event::HideSecret(code)));
    let is_online = create_selector(|| status() == Status::Online);
    let may_join =
        create_selector(|| status() == Status::NotAgreed && !online(|online| online.is_registered));
    // Written only when it changes, so that a screen reader does not repeat it.
    let standing = create_selector(standing);
    let secrets = create_selector(|| devices(|all| all.secrets.clone()));
    view! {
        section(class="devices") {
            h3 { Text(key=texts::DEVICES) }
            p(class="devices-standing", role="status") { (standing) }
            if is_online.get() { DeviceList(prompt=prompt) Actions(prompt=prompt) }
            if may_join.get() { div(class="buttons") { EnterButton(prompt=prompt) } }
            match prompt.get_clone() {
                Some(Prompt::EnterSecret) => SecretForm(prompt=prompt, problem=problem),
                Some(Prompt::ReplaceKey) => Question(
                    title=t(texts::DEVICES_NEW_KEY).into(),
                    text=t(texts::DEVICES_REPLACE_KEY),
                    answer=t(texts::DEVICES_REPLACE),
                    event=Event::MakeKey,
                    prompt=prompt,
                ),
                Some(Prompt::Unlink(device, name)) => Question(
                    title=name,
                    text=if device.you { t(texts::DEVICES_UNLINK_THIS) } else { t(texts::DEVICES_UNLINK_OTHER) },
                    answer=t(texts::DEVICES_UNLINK_CONFIRM),
                    event=Event::Unlink(device.id),
                    prompt=prompt,
                ),
                None => {}
            }
            Keyed(list=secrets, key=|shown| shown.secret.to_string(), view=|shown| view! { Secret(shown=shown) })
            p(class="note") { Text(key=texts::DEVICES_NOTE) }
        }
    }
}

fn standing() -> String {
    match devices(|devices| (devices.standing, devices.was_unlinked)) {
        (Some(SyncStatus::Syncing), _) => t(texts::DEVICES_SYNCING).into(),
        (Some(SyncStatus::InStep { games }), _) => t_count(texts::DEVICES_IN_STEP, games),
        (Some(SyncStatus::AwaitingDevice { games }), _) => {
            t_with(texts::DEVICES_AWAITING, &[("n", &games)])
        }
        (Some(SyncStatus::Partial), _) => t(texts::DEVICES_PARTIAL).into(),
        (Some(SyncStatus::Full), _) => t(texts::DEVICES_FULL).into(),
        (None, true) => t(texts::DEVICES_WAS_UNLINKED).into(),
        (None, false) => match status() {
            Status::Online => t(texts::DEVICES_OFF).into(),
            Status::NotAgreed => t(texts::DEVICES_HAVE_PLAYER).into(),
            _ => t(texts::DEVICES_OFFLINE).into(),
        },
    }
}

pub fn refusal(code: Refusal) -> &'static str {
    match code {
        Refusal::UnknownCode => t(texts::DEVICES_UNKNOWN_CODE),
        Refusal::AlreadyLinked => t(texts::DEVICES_OWN_CODE),
        Refusal::AlreadyPlaying => t(texts::DEVICES_IN_MATCH),
        Refusal::HasReports => t(texts::DEVICES_HAS_REPORTS),
        Refusal::TooManyDevices => t(texts::DEVICES_TOO_MANY),
        Refusal::TooManyRequests => t(texts::DEVICES_TOO_MANY_TRIES),
        Refusal::Unavailable => t(texts::REFUSED_OFFLINE),
        _ => t(texts::DEVICES_REFUSED),
    }
}

#[component(inline_props)]
fn EnterButton(prompt: Signal<Option<Prompt>>) -> View {
    view! { Button(label=t(texts::DEVICES_ENTER), on_press=move || prompt.set(Some(Prompt::EnterSecret))) }
}

#[component(inline_props)]
fn Actions(prompt: Signal<Option<Prompt>>) -> View {
    let ask = move |event| {
        prompt.set(None);
        send(event);
    };
    let has_key = || devices(|all| all.linked.as_ref().is_some_and(|linked| linked.has_key));
    let make_key = move |_| match has_key() {
        true => prompt.set(Some(Prompt::ReplaceKey)),
        false => ask(Event::MakeKey),
    };
    let key_label = create_selector(move || {
        if has_key() { t(texts::DEVICES_NEW_KEY) } else { t(texts::DEVICES_MAKE_KEY) }
    });
    view! {
        div(class="buttons") {
            Button(label=t(texts::DEVICES_SHOW_CODE), on_press=move || ask(Event::ShowCode))
            EnterButton(prompt=prompt)
            button(class="button small", on:click=make_key) { (key_label) }
        }
    }
}

#[component(inline_props)]
fn Question(
    title: String,
    text: &'static str,
    answer: &'static str,
    event: Event,
    prompt: Signal<Option<Prompt>>,
) -> View {
    let confirm = move || {
        send(event.clone());
        prompt.set(None);
    };
    view! {
        Panel {
            strong { (title) }
            p { (text) }
            div(class="buttons") {
                Button(class="button small danger", label=answer, on_press=confirm)
                Button(label=t(texts::CANCEL), on_press=move || prompt.set(None))
            }
        }
    }
}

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
    app::on_cue(move |cue| match cue {
        core::Cue::Devices(Cue::Linked) => {
            prompt.set(None);
            toast(t("devices-linked"));
        }
        core::Cue::Devices(Cue::Mistyped) => problem.set(t("devices-mistyped")),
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
            h3 { Text(key="devices") }
            p(class="devices-standing", role="status") { (standing) }
            if is_online.get() { DeviceList(prompt=prompt) Actions(prompt=prompt) }
            if may_join.get() { div(class="buttons") { EnterButton(prompt=prompt) } }
            match prompt.get_clone() {
                Some(Prompt::EnterSecret) => SecretForm(prompt=prompt, problem=problem),
                Some(Prompt::ReplaceKey) => Question(
                    title=t("devices-new-key").into(),
                    text=t("devices-replace-key"),
                    answer=t("devices-replace"),
                    event=Event::MakeKey,
                    prompt=prompt,
                ),
                Some(Prompt::Unlink(device, name)) => Question(
                    title=name,
                    text=if device.you { t("devices-unlink-this") } else { t("devices-unlink-other") },
                    answer=t("devices-unlink-confirm"),
                    event=Event::Unlink(device.id),
                    prompt=prompt,
                ),
                None => {}
            }
            Keyed(list=secrets, key=|shown| shown.secret.to_string(), view=|shown| view! { Secret(shown=shown) })
            p(class="note") { Text(key="devices-note") }
        }
    }
}

fn standing() -> String {
    match devices(|devices| (devices.standing, devices.was_unlinked)) {
        (Some(SyncStatus::Syncing), _) => t("devices-syncing").into(),
        (Some(SyncStatus::InStep { games }), _) => t_count("devices-in-step", games),
        (Some(SyncStatus::AwaitingDevice { games }), _) => {
            t_with("devices-awaiting", &[("n", &games)])
        }
        (Some(SyncStatus::Partial), _) => t("devices-partial").into(),
        (Some(SyncStatus::Full), _) => t("devices-full").into(),
        (None, true) => t("devices-was-unlinked").into(),
        (None, false) => match status() {
            Status::Online => t("devices-off").into(),
            Status::NotAgreed => t("devices-have-player").into(),
            _ => t("devices-offline").into(),
        },
    }
}

pub fn refusal(code: Refusal) -> &'static str {
    match code {
        Refusal::UnknownCode => t("devices-unknown-code"),
        Refusal::AlreadyLinked => t("devices-own-code"),
        Refusal::AlreadyPlaying => t("devices-in-match"),
        Refusal::TooManyDevices => t("devices-too-many"),
        Refusal::TooManyRequests => t("devices-too-many-tries"),
        Refusal::Unavailable => t("refused-offline"),
        _ => t("devices-refused"),
    }
}

#[component(inline_props)]
fn EnterButton(prompt: Signal<Option<Prompt>>) -> View {
    view! { Button(label=t("devices-enter"), on_press=move || prompt.set(Some(Prompt::EnterSecret))) }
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
    let key_label =
        create_selector(
            move || if has_key() { t("devices-new-key") } else { t("devices-make-key") },
        );
    view! {
        div(class="buttons") {
            Button(label=t("devices-show-code"), on_press=move || ask(Event::ShowCode))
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
                Button(label=t("cancel"), on_press=move || prompt.set(None))
            }
        }
    }
}

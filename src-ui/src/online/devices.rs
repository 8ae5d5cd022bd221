//! The part of Settings about linked devices.

use mikla_core::{
    app::{
        self as core,
        online::{
            self, Status,
            devices::{Cue, Event, SyncStatus, View as Devices},
        },
    },
    online::{Device, Platform, Refusal, ShownSecret},
};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, SubmitEvent};

use super::connection;
use crate::{
    app::{self, online},
    clock,
    text::{Text, day_and_month, minutes, t, t_count, t_with},
    widgets::{
        controls::Button,
        messages::{error_toast, toast},
    },
};

/// What is being asked under the buttons.
#[derive(Clone, PartialEq)]
enum Prompt {
    EnterSecret,
    ReplaceKey,
    Unlink(Device),
}

fn send(event: Event) {
    connection::send(online::Event::Devices(event));
}

fn devices<T>(read: impl FnOnce(&Devices) -> T) -> T {
    online(|online| read(&online.devices))
}

#[component]
pub fn DeviceSettings() -> View {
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
    on_cleanup(|| send(Event::HideSecret));
    let is_online = create_selector(|| connection::status() == Status::Online);
    // Written only when it changes, so that a screen reader does not repeat it.
    let status =
        create_selector(move || match is_online.get() || devices(|all| all.was_unlinked) {
            true => sync_status(),
            false => t("devices-offline").into(),
        });
    let panel = create_selector(move || (prompt.get_clone(), devices(|all| all.secret.clone())));
    view! {
        section(class="devices") {
            h3 { Text(key="devices") }
            p { Text(key="devices-note") }
            p(class="devices-standing", role="status") { (status) }
            if is_online.get() { DeviceList(prompt=prompt) Actions(prompt=prompt) }
            match panel.get_clone() {
                (Some(Prompt::EnterSecret), _) => SecretForm(prompt=prompt, problem=problem),
                (Some(Prompt::ReplaceKey), _) => Question(
                    text=t("devices-replace-key"),
                    answer=t("devices-replace"),
                    event=Event::MakeKey,
                    prompt=prompt,
                ),
                (Some(Prompt::Unlink(device)), _) => Question(
                    text=if device.you { t("devices-unlink-this") } else { t("devices-unlink-other") },
                    answer=t("devices-unlink-confirm"),
                    event=Event::Unlink(device.id),
                    prompt=prompt,
                ),
                (None, Some(secret)) => Secret(shown=secret),
                (None, None) => {}
            }
        }
    }
}

fn sync_status() -> String {
    match devices(|devices| (devices.standing, devices.was_unlinked)) {
        (Some(SyncStatus::Syncing), _) => t("devices-syncing").into(),
        (Some(SyncStatus::InStep { games }), _) => t_count("devices-in-step", games),
        (Some(SyncStatus::Partial), _) => t("devices-partial").into(),
        (Some(SyncStatus::Full), _) => t("devices-full").into(),
        (None, true) => t("devices-was-unlinked").into(),
        (None, false) => t("devices-off").into(),
    }
}

fn refusal(code: Refusal) -> &'static str {
    match code {
        Refusal::UnknownCode => t("devices-unknown-code"),
        Refusal::AlreadyLinked => t("devices-own-code"),
        Refusal::AlreadyPlaying => t("devices-in-match"),
        Refusal::TooManyDevices => t("devices-too-many"),
        Refusal::TooManyRequests => t("devices-too-many-tries"),
        _ => t("devices-refused"),
    }
}

#[component(inline_props)]
fn DeviceList(prompt: Signal<Option<Prompt>>) -> View {
    let listed = create_selector(|| {
        devices(|all| all.linked.as_ref().map(|linked| linked.devices.clone()).unwrap_or_default())
    });
    let has_any = create_selector(move || listed.with(|listed| !listed.is_empty()));
    let can_unlink = create_selector(move || listed.with(Vec::len) > 1);
    let item = move |device: Device| {
        let (name, seen) = (platform_name(device.platform), last_seen(&device));
        let label = format!("{}: {name}, {seen}", t("devices-unlink"));
        let unlink = move || {
            let (label, device) = (label.clone(), device.clone());
            let ask = move |_| prompt.set(Some(Prompt::Unlink(device.clone())));
            view! {
                button(class="button small", aria-label=label, on:click=ask) { Text(key="devices-unlink") }
            }
        };
        view! {
            li(class="setting") {
                span { strong { (name) } small { (seen) } }
                (can_unlink.get().then(&unlink))
            }
        }
    };
    view! { if has_any.get() { ul { Indexed(list=listed, view=item) } } }
}

fn platform_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux => "Linux",
        Platform::Windows => "Windows",
        Platform::Macos => "Mac",
        Platform::Android => "Android",
        Platform::Ios => "iOS",
        Platform::Web => t("devices-browser"),
        Platform::Other => t("devices-other"),
    }
}

fn last_seen(device: &Device) -> String {
    match device {
        Device { you: true, .. } => t("devices-this").into(),
        Device { online: true, .. } => t("devices-online").into(),
        Device { seen_ms, .. } => {
            t_with("devices-seen", &[("date", &day_and_month(clock::date_at(*seen_ms)))])
        }
    }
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
            Button(label=t("devices-enter"), on_press=move || prompt.set(Some(Prompt::EnterSecret)))
            button(class="button small", on:click=make_key) { (key_label) }
        }
    }
}

/// Scrolls into view, and takes the focus or gives it to its field.
#[component(inline_props)]
fn Panel(children: Children) -> View {
    let node = create_node_ref();
    on_mount(move || {
        let Some(panel) = node.try_get().map(JsCast::unchecked_into::<Element>) else { return };
        let field = panel.query_selector("input").ok().flatten();
        let _ = field.as_ref().unwrap_or(&panel).unchecked_ref::<HtmlElement>().focus();
        panel.scroll_into_view_with_bool(false);
    });
    view! { div(r#ref=node, class="online-card", tabindex="-1") { (children) } }
}

#[component(inline_props)]
fn Question(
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
            p { (text) }
            div(class="buttons") {
                Button(class="button small danger", label=answer, on_press=confirm)
                Button(label=t("cancel"), on_press=move || prompt.set(None))
            }
        }
    }
}

#[component(inline_props)]
fn Secret(shown: ShownSecret) -> View {
    let (secret, until_ms) = (shown.secret.to_string(), shown.until_ms);
    let (title, note) = match until_ms {
        Some(_) => (t("devices-code-title"), t("devices-code-note")),
        None => (t("devices-key-title"), t("devices-key-note")),
    };
    view! {
        Panel {
            strong { (title) }
            code(class="devices-secret") { (secret) }
            if let Some(until_ms) = until_ms { Expiry(until_ms=until_ms) }
            p { (note) }
            div(class="buttons") {
                Button(label=t("devices-copy"), on_press=|| send(Event::CopySecret))
                Button(label=t("devices-done"), on_press=|| send(Event::HideSecret))
            }
        }
    }
}

#[component(inline_props)]
fn Expiry(until_ms: u64) -> View {
    let left = clock::seconds_left(move || until_ms.saturating_sub(clock::steady_ms()));
    let text = left.map(|&seconds| match seconds {
        0 => t("devices-code-expired").into(),
        _ => t_with("devices-code-left", &[("time", &minutes(seconds))]),
    });
    view! { p(role="timer") { (text) } }
}

#[component(inline_props)]
fn SecretForm(prompt: Signal<Option<Prompt>>, problem: Signal<&'static str>) -> View {
    problem.set("");
    let typed = create_signal(String::new());
    let link = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set("");
        send(Event::Link(typed.get_clone()));
    };
    let name = online(|online| online.profile.as_ref().map(|profile| profile.name.clone()));
    let linked = devices(|all| all.linked.clone());
    let survives = linked.is_some_and(|linked| linked.has_key || linked.devices.len() > 1);
    let fate = if survives { "devices-player-stays" } else { "devices-player-goes" };
    let fate = t_with(fate, &[("name", &name.unwrap_or_default())]);
    view! {
        Panel {
            p(id="devices-fate") { (fate) }
            form(class="online-address", on:submit=link) {
                label(r#for="devices-secret") { Text(key="devices-secret") }
                input(
                    id="devices-secret",
                    aria-describedby="devices-fate",
                    aria-invalid=(!problem.get().is_empty()).to_string(),
                    autocomplete="off",
                    autocapitalize="characters",
                    "spellcheck"="false",
                    bind:value=typed,
                )
                button(class="button small primary", aria-busy=devices(|all| all.is_busy).to_string()) {
                    Text(key="devices-link")
                }
                p(class="devices-problem", role="alert") { (problem) }
            }
            Button(class="online-link", label=t("cancel"), on_press=move || prompt.set(None))
        }
    }
}

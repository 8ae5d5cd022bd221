//! Link codes and recovery keys: showing one, and entering one.

use mikla_core::{app::online::devices::Event, online::ShownSecret, texts};
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::prompt::{Prompt, devices, send};
use crate::{
    app::online,
    clock,
    online::address,
    text::{Text, minutes, t, t_with},
    widgets::{controls::Button, dialog::Panel, qr::Qr},
};

#[component(inline_props)]
pub fn Secret(shown: ShownSecret) -> View {
    let ShownSecret { secret, until_ms } = shown;
    let link = untrack(|| devices(|all| all.link.clone())).filter(|_| !secret.is_key());
    let (text, copy, hide) =
        (secret.to_string(), Event::CopySecret(secret.clone()), Event::HideSecret(secret));
    let (title, note) = match until_ms {
        Some(_) => (t(texts::DEVICES_CODE_TITLE), t(texts::DEVICES_CODE_NOTE)),
        None => (t(texts::DEVICES_KEY_TITLE), t(texts::DEVICES_KEY_NOTE)),
    };
    view! {
        Panel {
            strong { (title) }
            if let Some(link) = link { Qr(link=link) }
            code(class="devices-secret", translate="no") { (text) }
            if let Some(until_ms) = until_ms { Expiry(until_ms=until_ms) }
            p { (note) }
            div(class="buttons") {
                Button(label=t(texts::DEVICES_COPY), on_press=move || send(copy.clone()))
                Button(label=t(texts::DEVICES_DONE), on_press=move || send(hide.clone()))
            }
        }
    }
}

#[component(inline_props)]
fn Expiry(until_ms: u64) -> View {
    let left = clock::seconds_left(move || until_ms.saturating_sub(clock::steady_ms()));
    let text = left.map(|&seconds| match seconds {
        0 => t(texts::DEVICES_CODE_EXPIRED).into(),
        _ => t_with(texts::DEVICES_CODE_LEFT, &[("time", &minutes(seconds))]),
    });
    view! { p(role="timer") { (text) } }
}

#[component(inline_props)]
pub fn SecretForm(prompt: Signal<Option<Prompt>>, problem: Signal<&'static str>) -> View {
    problem.set("");
    let typed = create_signal(String::new());
    let link = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set("");
        send(Event::Link(typed.get_clone()));
    };
    let fate = fate();
    view! {
        Panel {
            p(id="devices-fate") { (fate) }
            form(class="online-address", on:submit=link) {
                label(r#for="devices-secret") { Text(key=texts::DEVICES_SECRET) }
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
                    Text(key=texts::DEVICES_LINK)
                }
                p(class="devices-problem", role="alert") { (problem) }
            }
            Button(class="online-link", label=t(texts::CANCEL), on_press=move || prompt.set(None))
        }
    }
}

/// What linking does to this device and to its own player, if it has one.
fn fate() -> String {
    let Some(name) = online(|online| online.profile.as_ref().map(|profile| profile.name.clone()))
    else {
        return t_with(texts::DEVICES_JOIN, &[("server", &address())]);
    };
    let linked = devices(|all| all.linked.clone());
    let survives = linked.is_some_and(|linked| linked.has_key || linked.devices.len() > 1);
    t_with(
        if survives { texts::DEVICES_PLAYER_STAYS } else { texts::DEVICES_PLAYER_GOES },
        &[("name", &name)],
    )
}

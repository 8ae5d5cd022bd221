//! The linked devices, each under a name of its own.

use mikla_core::{
    online::{Browser, BrowserName, Device, Platform},
    texts,
};
use sycamore::prelude::*;

use super::prompt::{Prompt, devices};
use crate::{
    clock,
    text::{Text, day_and_month, t, t_with},
};

#[component(inline_props)]
pub fn DeviceList(prompt: Signal<Option<Prompt>>) -> View {
    let listed = create_selector(|| {
        devices(|all| all.linked.as_ref().map(|linked| named(&linked.devices)).unwrap_or_default())
    });
    let has_any = create_selector(move || listed.with(|listed| !listed.is_empty()));
    let can_unlink = create_selector(move || listed.with(Vec::len) > 1);
    let item = move |(device, name): (Device, String)| {
        let (title, seen) = (name.clone(), last_seen(&device));
        let label = format!("{}: {name}, {seen}", t(texts::DEVICES_UNLINK));
        let unlink = move || {
            let (label, question) = (label.clone(), Prompt::Unlink(device.clone(), name.clone()));
            let ask = move |_| prompt.set(Some(question.clone()));
            view! {
                button(class="button small", aria-label=label, on:click=ask) { Text(key=texts::DEVICES_UNLINK) }
            }
        };
        view! {
            li(class="setting") {
                span { strong { (title) } small { (seen) } }
                (can_unlink.get().then(&unlink))
            }
        }
    };
    view! { if has_any.get() { ul { Indexed(list=listed, view=item) } } }
}

/// Those of a kind are numbered, and each shows the same number for itself.
fn named(devices: &[Device]) -> Vec<(Device, String)> {
    let kinds = Vec::from_iter(devices.iter().map(kind));
    let name =
        |index: usize| match kinds[..index].iter().filter(|&kind| *kind == kinds[index]).count() {
            0 => kinds[index].clone(),
            earlier => format!("{} ({})", kinds[index], earlier + 1),
        };
    devices.iter().enumerate().map(|(index, device)| (device.clone(), name(index))).collect()
}

fn kind(device: &Device) -> String {
    let Some(Browser { name, system }) = device.browser else {
        return platform_name(device.platform).into();
    };
    let name = match name {
        BrowserName::Chrome => "Chrome",
        BrowserName::Edge => "Edge",
        BrowserName::Firefox => "Firefox",
        BrowserName::Opera => "Opera",
        BrowserName::Safari => "Safari",
        BrowserName::Samsung => "Samsung Internet",
        BrowserName::Other => t(texts::DEVICES_BROWSER),
    };
    if system == Platform::Other {
        name.into()
    } else {
        format!("{name} · {}", platform_name(system))
    }
}

fn platform_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux => "Linux",
        Platform::Windows => "Windows",
        Platform::Macos => "Mac",
        Platform::Android => "Android",
        Platform::Ios => "iOS",
        Platform::Web => t(texts::DEVICES_BROWSER),
        Platform::Other => t(texts::DEVICES_OTHER),
    }
}

fn last_seen(device: &Device) -> String {
    match device {
        Device { you: true, .. } => t(texts::DEVICES_THIS).into(),
        Device { online: true, .. } => t(texts::DEVICES_ONLINE).into(),
        &Device { seen_ms, .. } => {
            let when =
                format!("{}, {}", day_and_month(clock::date_at(seen_ms)), clock::time_at(seen_ms));
            t_with(texts::DEVICES_SEEN, &[("date", &when)])
        }
    }
}

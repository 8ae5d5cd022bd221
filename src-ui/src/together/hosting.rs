//! What a host shows the room: a code to scan, an address, and who has joined.

use mikla_core::{
    app::hosting::{Event, Network, Serving},
    texts,
};
use sycamore::prelude::*;
use web_sys::SubmitEvent;

use super::{events::host, page::Page};
use crate::{
    app::{self, hosting},
    text::{Text, t, t_count, t_with},
    widgets::{
        controls::{Button, IconButton, Switch},
        dialog::Sheet,
        icons,
        qr::Qr,
    },
};

#[component(inline_props)]
pub fn HostingPage(serving: ReadSignal<Serving>, is_shown: Signal<bool>) -> View {
    let link = create_selector(move || serving.with(|serving| serving.link.clone()));
    let guests = create_selector(move || serving.with(|serving| serving.guests.clone()));
    let count = guests.map(|guests| t_count(texts::HOSTING_JOINED, guests.len() as u32));
    let (name, options) = (serving.map(|serving| serving.name.clone()), create_signal(false));
    let actions = view! { IconButton(icon=icons::SETTINGS, label=t(texts::HOSTING_OPTIONS), on_press=move || options.set(true)) };
    view! {
        Page(title=move || name.get_clone(), class="stage", actions=actions, on_back=move || is_shown.set(false)) {
            match link.get_clone() {
                Some(link) => Qr(link=link),
                None => p(class="advice", role="alert") { Text(key=texts::HOSTING_NO_NETWORK) },
            }
            div(class="stage-text") {
                if link.with(Option::is_some) { Address(serving=serving) }
                div(role="status") { h2 { (count) } }
                ul(class="crowd", translate="no") { Indexed(list=guests, view=|name| view! { li { (name) } }) }
                Advice(serving=serving)
                div(class="buttons") {
                    Button(class="button primary", label=t(texts::PLAY), on_press=move || is_shown.set(false))
                    Button(class="button", label=t(texts::HOSTING_STOP), on_press=|| host(Event::Stop))
                }
            }
        }
        Sheet(open=options, title=t(texts::HOSTING_OPTIONS), content=move || view! { Options(name=name.get_clone()) })
    }
}

#[component(inline_props)]
fn Address(serving: ReadSignal<Serving>) -> View {
    let by_name = serving.map(|serving| format!("{}:{}", serving.host, serving.port));
    let by_number = serving.map(|serving| {
        let address = serving.networks.first().map(|it| format!("{}:{}", it.address, serving.port));
        t_with(texts::HOSTING_BY_NUMBER, &[("address", &address.unwrap_or_default())])
    });
    view! {
        p(class="lead") { Text(key=texts::HOSTING_SCAN) }
        code(class="stage-code", translate="no") { (by_name) }
        p(class="note") { (by_number) }
    }
}

#[component(inline_props)]
fn Advice(serving: ReadSignal<Serving>) -> View {
    let networks = create_selector(move || serving.with(|serving| serving.networks.clone()));
    let is_unvisited =
        create_selector(move || serving.with(|it| it.is_unvisited && it.link.is_some()));
    let firewall =
        serving.map(|serving| t_with(serving.firewall_advice(), &[("port", &serving.port)]));
    view! {
        match networks.get_clone() { networks => Networks(networks=networks) }
        div(role="status") {
            if is_unvisited.get() {
                div(class="advice") {
                    strong { Text(key=texts::HOSTING_NOBODY) }
                    ul {
                        li { Text(key=texts::HOSTING_SAME_NETWORK) }
                        li { (firewall) }
                        li { Text(key=texts::HOSTING_ISOLATED) }
                    }
                }
            }
        }
    }
}

/// Nothing for the usual case of one real network.
#[component(inline_props)]
fn Networks(networks: Vec<Network>) -> View {
    let (used, others) = match &networks[..] {
        [only] if !only.is_virtual() => return View::new(),
        [used, others @ ..] => (used, others),
        [] => return View::new(),
    };
    let text = match others {
        [] => t_with(texts::HOSTING_ONLY_VIRTUAL, &[("name", &used.name)]),
        _ => t_with(texts::HOSTING_SEVERAL_NETWORKS, &[("name", &used.name)]),
    };
    let buttons = Vec::from_iter(others.iter().cloned().map(|Network { name, address }| {
        let label = format!("{name} · {address}");
        let choose = move |_| host(Event::ChooseNetwork(name.clone()));
        view! { button(class="button small", on:click=choose) { (label) } }
    }));
    view! { div(class="advice quiet") { p { (text) } div(class="online-actions") { (buttons) } } }
}

#[component(inline_props)]
fn Options(name: String) -> View {
    let name = create_signal(name);
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        host(Event::Rename(name.get_clone()));
    };
    let is_in_tray_anyway = app::reminder().choices.tray;
    view! {
        form(class="online-address", on:submit=rename) {
            label(r#for="hosting-name") { Text(key=texts::HOSTING_NAME) }
            input(id="hosting-name", maxlength="40", autocomplete="off", bind:value=name)
            button(class="button small") { Text(key=texts::RENAME) }
        }
        Switch(
            label=t(texts::HOSTING_RESUME),
            note=t(texts::HOSTING_RESUME_NOTE),
            is_on=|| hosting(|hosting| hosting.resume),
            on_change=|on| host(Event::Resume(on)),
        )
        if is_in_tray_anyway {
            p(class="note") { Text(key=texts::HOSTING_IN_TRAY) }
        } else {
            Switch(
                label=t(texts::HOSTING_TRAY),
                note=t(texts::HOSTING_TRAY_NOTE),
                is_on=|| hosting(|hosting| hosting.tray),
                on_change=|on| host(Event::Tray(on)),
            )
        }
    }
}

//! Hosting a server, or joining one.

use mikla_core::{
    app::{
        hosting::{Event, Failure, Stage},
        online::{self, Status},
    },
    online::NearbyServer,
    texts,
};
use sycamore::prelude::*;

use super::{context::Together, events::host};
use crate::{
    app::{self, hosting, online},
    lazy::{Lazy, Slot},
    online::{AddressForm, ConnectionStatus, address, send, status},
    text::{Text, t, t_count, t_with},
    widgets::{
        controls::{Button, Way},
        icons,
    },
};

#[component]
pub fn Servers() -> View {
    let Together { shows_code, .. } = use_context();
    let guests = create_selector(|| {
        hosting(|hosting| match &hosting.stage {
            Stage::Serving(serving) => Some((serving.name.clone(), serving.guests.len() as u32)),
            _ => None,
        })
    });
    view! {
        match guests.get_clone() {
            Some((name, guests)) => section(class="ways") {
                Way(icon=icons::SCREEN, name=name, note=t_count(texts::HOSTING_JOINED, guests), on_press=move || shows_code.set(true))
            },
            None => Choices {},
        }
    }
}

#[component]
fn Choices() -> View {
    let has_server = create_selector(|| status() != Status::NoServer);

    view! {
        if has_server.get() { Current {} } else { p(class="lead") { Text(key=texts::TOGETHER_LEAD) } }
        Lazy(slot=Slot::Hosting)
        details {
            summary { Text(key=texts::TOGETHER_BY_ADDRESS) }

            AddressForm {}
        }
    }
}

#[component]
fn Current() -> View {
    let is_online = create_selector(|| status() == Status::Online);
    create_effect(move || {
        if is_online.get() {
            send(online::Event::Test);
        }
    });
    let line = create_selector(|| {
        let (server, name) = online(|online| (online.server_name.clone(), online.name.clone()));
        let (server, name) = (server.unwrap_or_else(address), name.unwrap_or_default());
        t_with(texts::TOGETHER_ONLINE, &[("server", &server), ("name", &name)])
    });
    view! {
        ConnectionStatus {}
        if is_online.get() { p(class="together-online", role="status") { (line) } }
    }
}

#[component]
pub fn Hosting() -> View {
    let abilities = untrack(|| hosting(|hosting| hosting.abilities));
    view! {
        if abilities.can_host { HostButton {} }
        if abilities.can_look { Nearby {} }
    }
}

#[component]
fn HostButton() -> View {
    let Together { shows_code, .. } = use_context();
    let stage = create_selector(|| hosting(|hosting| hosting.stage.clone()));
    let start = move || {
        shows_code.set(true);
        host(Event::Start);
    };
    view! {
        section(class="ways") {
            Way(icon=icons::SCREEN, name=t(texts::HOSTING_START), note=t(texts::HOSTING_START_NOTE), on_press=start)
        }
        div(role="status") {
            match stage.get_clone() {
                Stage::Starting => p(class="note") { Text(key=texts::HOSTING_STARTING) },
                Stage::Failed(failure) => Failed(failure=failure),
                _ => {}
            }
        }
    }
}

#[component(inline_props)]
fn Failed(failure: Failure) -> View {
    let why: String = match failure {
        Failure::PortInUse(port) => t_with(texts::HOSTING_PORT_IN_USE, &[("port", &port)]),
        Failure::NotInstalled => t(texts::HOSTING_NOT_INSTALLED).into(),
        Failure::Ended => t(texts::HOSTING_ENDED).into(),
    };
    let has_remedy = matches!(failure, Failure::PortInUse(_));
    view! {
        div(class="advice") {
            p { (why) }
            if has_remedy { Button(label=t(texts::HOSTING_ANOTHER_PORT), on_press=|| host(Event::UseAnotherPort)) }
        }
    }
}

/// Discovery runs for as long as this is on screen.
#[component]
fn Nearby() -> View {
    host(Event::Look(true));
    on_cleanup(|| host(Event::Look(false)));
    let others = create_selector(|| {
        let joined =
            online(|online| online.database.clone().filter(|_| online.status == Status::Online));
        let mut nearby = app::hosting(|hosting| hosting.nearby.clone());
        nearby.retain(|server| Some(&server.database) != joined.as_ref());
        nearby
    });
    let is_empty = create_selector(move || others.with(Vec::is_empty));
    let item = |NearbyServer { name, database, .. }| {
        let join = move || host(Event::Join(database.clone()));
        view! { Way(icon=icons::WIFI, name=name, note=t(texts::TOGETHER_JOIN), on_press=join) }
    };
    view! {
        h2 { Text(key=texts::TOGETHER_NEARBY) }
        if is_empty.get() {
            p(class="note looking") { Text(key=texts::TOGETHER_LOOKING) }
        } else {
            section(class="ways nearby") { Indexed(list=others, view=item) }
            p(class="note") { Text(key=texts::TOGETHER_JOIN_NOTE) " " Text(key=texts::ONLINE_WHAT_IS_SENT) }
        }
    }
}

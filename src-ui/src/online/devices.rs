//! The part of Settings about linked devices.

use mikla_core::{
    app::{
        self as core,
        online::{
            self, Status,
            devices::{Cue, Event, Standing, View as Devices},
        },
    },
    online::{Device, Platform, Refusal, ShownSecret},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, SubmitEvent};

use crate::{
    app::{self, online},
    clock,
    prelude::*,
    reactive::{each, only_if, redraw},
    text::{day_and_month, minutes, t, t_count, t_with},
    widgets::{
        controls::button,
        messages::{error_toast, toast},
    },
};

/// The card that is open under the buttons.
#[derive(Clone, PartialEq)]
enum Card {
    Enter,
    ReplaceKey,
    Unlink(Device),
}

fn send(event: Event) {
    super::send(online::Event::Devices(event));
}

fn devices<T>(read: impl FnOnce(&Devices) -> T) -> T {
    online(|online| read(&online.devices))
}

pub fn section() -> View {
    let (card, problem) = (create_signal(None), create_signal(""));
    app::on_cue(move |cue| match cue {
        core::Cue::Devices(Cue::Linked) => {
            card.set(None);
            toast(t("devices-linked"));
        }
        core::Cue::Devices(Cue::Mistyped) => problem.set(t("devices-mistyped")),
        core::Cue::Devices(Cue::Refused(code)) if card.get_clone() == Some(Card::Enter) => {
            problem.set(refusal(code));
        }
        core::Cue::Devices(Cue::Refused(code)) => error_toast(refusal(code)),
        _ => {}
    });
    on_cleanup(|| send(Event::HideSecret));
    let open = redraw(
        move || (card.get_clone(), devices(|devices| devices.secret.clone())),
        move |open| match open {
            (Some(Card::Enter), _) => entry(card, problem),
            (Some(Card::ReplaceKey), _) => {
                question(t("devices-replace-key"), t("devices-replace"), Event::MakeKey, card)
            }
            (Some(Card::Unlink(device)), _) => {
                let text =
                    if device.you { t("devices-unlink-this") } else { t("devices-unlink-other") };
                question(text, t("devices-unlink-confirm"), Event::Unlink(device.id), card)
            }
            (None, secret) => secret.map(shown_secret).unwrap_or_default(),
        },
    );
    let is_online = || online(|online| online.status == Status::Online);
    // Written only when it changes, so that a screen reader does not repeat it.
    let status =
        create_selector(move || if is_online() { standing() } else { t("devices-offline").into() });
    let controls = only_if(is_online, move || View::from((list(card), buttons(card))));
    view! {
        section(class="devices") {
            h3 { (t("devices")) }
            p { (t("devices-note")) }
            p(class="devices-standing", role="status") { (status.get_clone()) }
            (controls)
            (open)
        }
    }
}

fn standing() -> String {
    match devices(|devices| (devices.standing, devices.was_unlinked)) {
        (Some(Standing::Syncing), _) => t("devices-syncing").into(),
        (Some(Standing::InStep { games }), _) => t_count("devices-in-step", games),
        (Some(Standing::Partial), _) => t("devices-partial").into(),
        (Some(Standing::Full), _) => t("devices-full").into(),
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

fn list(card: Signal<Option<Card>>) -> View {
    let listed = || devices(|d| d.linked.as_ref().map(|linked| linked.devices.clone()));
    redraw(listed, move |listed| {
        let Some(listed) = listed else { return View::new() };
        let can_unlink = listed.len() > 1;
        let rows = each(listed, |device| {
            let (name, seen) = (name(device.platform), seen(&device));
            let label = format!("{}: {name}, {seen}", t("devices-unlink"));
            let ask = move |_| card.set(Some(Card::Unlink(device.clone())));
            let unlink = can_unlink.then(|| {
                view! { button(class="button small", aria-label=label, on:click=ask) { (t("devices-unlink")) } }
            });
            view! { li(class="setting") { span { strong { (name) } small { (seen) } } (unlink) } }
        });
        view! { ul { (rows) } }
    })
}

fn name(platform: Platform) -> &'static str {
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

fn seen(device: &Device) -> String {
    match device {
        Device { you: true, .. } => t("devices-this").into(),
        Device { online: true, .. } => t("devices-online").into(),
        Device { seen_ms, .. } => {
            t_with("devices-seen", &[("date", &day_and_month(clock::date_at(*seen_ms)))])
        }
    }
}

fn buttons(card: Signal<Option<Card>>) -> View {
    let ask = move |event| {
        card.set(None);
        send(event);
    };
    let has_key = || devices(|d| d.linked.as_ref().is_some_and(|linked| linked.has_key));
    let make_key = move |_| match has_key() {
        true => card.set(Some(Card::ReplaceKey)),
        false => ask(Event::MakeKey),
    };
    let code = button("button small", t("devices-show-code"), move || ask(Event::ShowCode));
    let enter = button("button small", t("devices-enter"), move || card.set(Some(Card::Enter)));
    view! {
        div(class="buttons") {
            (code) (enter)
            button(class="button small", on:click=make_key) {
                (if has_key() { t("devices-new-key") } else { t("devices-make-key") })
            }
        }
    }
}

/// A card that comes into sight, and takes the focus or gives it to its field.
fn card_of(content: View) -> View {
    let node = create_node_ref();
    on_mount(move || {
        let Some(card) = node.try_get().map(JsCast::unchecked_into::<Element>) else {
            return;
        };
        let field = card.query_selector("input").ok().flatten();
        let _ = field.as_ref().unwrap_or(&card).unchecked_ref::<HtmlElement>().focus();
        card.scroll_into_view_with_bool(false);
    });
    view! { div(r#ref=node, class="online-card", tabindex="-1") { (content) } }
}

fn question(
    text: &'static str,
    answer: &'static str,
    event: Event,
    card: Signal<Option<Card>>,
) -> View {
    let confirm = button("button small danger", answer, move || {
        send(event.clone());
        card.set(None);
    });
    let cancel = button("button small", t("cancel"), move || card.set(None));
    card_of(view! { p { (text) } div(class="buttons") { (confirm) (cancel) } })
}

fn shown_secret(ShownSecret { secret, until_ms }: ShownSecret) -> View {
    let (title, note) = match until_ms {
        Some(_) => (t("devices-code-title"), t("devices-code-note")),
        None => (t("devices-key-title"), t("devices-key-note")),
    };
    let life = until_ms.map(|until_ms| {
        let left = clock::seconds_left(move || until_ms.saturating_sub(clock::steady_ms()));
        let text = move || match left.get() {
            0 => t("devices-code-expired").into(),
            s => t_with("devices-code-left", &[("time", &minutes(s))]),
        };
        view! { p(role="timer") { (text) } }
    });
    let copy = button("button small", t("devices-copy"), || send(Event::CopySecret));
    let done = button("button small", t("devices-done"), || send(Event::HideSecret));
    let secret = secret.to_string();
    card_of(view! {
        strong { (title) }
        code(class="devices-secret") { (secret) }
        (life)
        p { (note) }
        div(class="buttons") { (copy) (done) }
    })
}

fn entry(card: Signal<Option<Card>>, problem: Signal<&'static str>) -> View {
    problem.set("");
    let typed = create_signal(String::new());
    let link = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set("");
        send(Event::Link(typed.get_clone()));
    };
    let name = online(|online| online.profile.as_ref().map(|profile| profile.name.clone()));
    let survives = devices(|d| d.linked.as_ref().is_some_and(|l| l.has_key || l.devices.len() > 1));
    let fate = if survives { "devices-player-stays" } else { "devices-player-goes" };
    let fate = t_with(fate, &[("name", &name.unwrap_or_default())]);
    let cancel = button("online-link", t("cancel"), move || card.set(None));
    card_of(view! {
        p(id="devices-fate") { (fate) }
        form(class="online-address", on:submit=link) {
            label(r#for="devices-secret") { (t("devices-secret")) }
            input(
                id="devices-secret",
                aria-describedby="devices-fate",
                aria-invalid=(!problem.get().is_empty()).to_string(),
                autocomplete="off",
                "autocapitalize"="characters",
                "spellcheck"="false",
                bind:value=typed,
            )
            button(class="button small primary", aria-busy=devices(|d| d.is_busy).to_string()) { (t("devices-link")) }
            p(class="devices-problem", role="alert") { (problem.get()) }
        }
        (cancel)
    })
}

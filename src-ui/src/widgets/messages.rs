//! Passing messages: toasts for the eye, announcements for a screen reader.

use sycamore::prelude::*;

use crate::hooks::Timer;

const TOAST_MS: u64 = 2_400;
/// A screen reader has taken the line by then. Left in the page, it would be found when it is stale.
const ANNOUNCEMENT_MS: u64 = 5_000;

#[derive(Clone, Copy)]
struct Latest {
    /// Its text and its class.
    toast: Signal<Option<(String, &'static str)>>,
    toast_timer: Timer,
    announcement: Signal<String>,
    announcement_timer: Timer,
}

pub fn provide() {
    provide_context(Latest {
        toast: create_signal(None),
        toast_timer: Timer::new(),
        announcement: create_signal(String::new()),
        announcement_timer: Timer::new(),
    });
}

pub fn toast(text: impl Into<String>) {
    show(text.into(), "toast");
}

pub fn error_toast(text: impl Into<String>) {
    show(text.into(), "toast error");
}

fn show(text: String, class: &'static str) {
    let Latest { toast, toast_timer, .. } = use_context();
    toast.set(Some((text.clone(), class)));
    toast_timer.set(TOAST_MS, move || toast.set(None));
    announce(text);
}

pub fn announce(text: String) {
    let Latest { announcement, announcement_timer, .. } = use_context();
    announcement.set(text);
    announcement_timer.set(ANNOUNCEMENT_MS, move || announcement.set(String::new()));
}

#[component]
pub fn Messages() -> View {
    let Latest { toast, announcement, .. } = use_context();
    // What was said before a dialog opened is not said again in it.
    announcement.set_silent(String::new());
    view! {
        div(class="messages") {
            if let Some((text, class)) = toast.get_clone() {
                p(class=class, aria-hidden="true") { (text) }
            }
            div(class="unseen", role="status") {
                // A new node each time, so that the same words are announced twice.
                match announcement.get_clone() { text => p { (text) } }
            }
        }
    }
}

//! Modal dialogs. The `<dialog>` element keeps the focus inside, closes on Escape, and gives the
//! focus back.

use sycamore::{prelude::*, web::StringAttribute};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{callback::Callback, controls::IconButton, icons, messages::Messages};
use crate::{
    hooks::{Timer, listen},
    styles,
    text::t,
};

/// As long as the fade in dialog.css.
const FADE_MS: u64 = 300;

pub fn is_any_open() -> bool {
    document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some())
}

/// Closes the dialog on top, as Escape would. False if none is open.
pub fn close_topmost() -> bool {
    let open = document().query_selector_all("dialog[open]").ok();
    let topmost = open.and_then(|open| open.get(open.length().checked_sub(1)?));
    topmost.map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close()).is_some()
}

/// A bare dialog. It is in the page only while it is open or fading, and its `content` is drawn
/// afresh each time.
#[component(inline_props)]
pub fn Modal(
    open: Signal<bool>,
    class: &'static str,
    #[prop(setter(into))] label: StringAttribute,
    #[prop(setter(into))] content: Callback<View>,
) -> View {
    let (is_wanted, fade) = (create_signal(false), Timer::new());
    create_effect(move || match open.get() {
        true => is_wanted.set(true),
        false => fade.set(FADE_MS, move || is_wanted.set(open.get_untracked())),
    });
    let is_in_page = create_selector(move || is_wanted.get());
    let element = move || {
        styles::sweep();
        let (node, label, content) = (create_node_ref(), label.clone(), content.call());
        on_mount(move || follow(node.get().unchecked_into(), open));
        // The rest of the page is inert meanwhile, so a dialog has messages of its own.
        view! { dialog(r#ref=node, class=class, aria-label=label) { (content) Messages {} } }
    };
    view! { (is_in_page.get().then(|| untrack(&element))) }
}

fn follow(element: HtmlDialogElement, open: Signal<bool>) {
    let closed = element.clone();
    listen(&element, "close", move |_: &web_sys::Event| open.set(closed.open()));
    create_effect(move || {
        let _ = element.toggle_attribute_with_force("inert", !open.get());
        match (open.get(), element.open()) {
            (true, false) => drop(element.show_modal()),
            (false, true) => element.close(),
            _ => {}
        }
    });
}

/// A dialog with a title and a close button. A click beside it closes it too.
#[component(inline_props)]
pub fn Sheet(
    open: Signal<bool>,
    #[prop(setter(into))] title: StringAttribute,
    #[prop(setter(into))] content: Callback<View>,
) -> View {
    let label = title.clone();
    let close_if_beside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    let card = move || {
        let (title, content) = (title.clone(), content.call());
        view! {
            div(class="sheet-scrim", on:click=close_if_beside) {
                div(class="sheet-card") {
                    div(class="sheet-title") {
                        h2 { (move || title.to_string()) }
                        IconButton(icon=icons::CLOSE, label=t("close"), on_press=move || open.set(false))
                    }
                    div(class="sheet-body", tabindex="0", autofocus=true) { (content) }
                }
            }
        }
    };
    view! { Modal(open=open, class="sheet", label=label, content=card) }
}

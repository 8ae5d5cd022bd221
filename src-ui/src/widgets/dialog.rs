//! Modal dialogs. The `<dialog>` element keeps the focus inside, closes on Escape, and gives the
//! focus back.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{controls::icon_button, icons, messages};
use crate::{
    prelude::*,
    reactive::{Timer, listen, only_if},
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

/// A bare dialog. It is in the page only while it is open or fading.
pub fn dialog(
    open: Signal<bool>,
    class: &'static str,
    label: impl Fn() -> String + 'static,
    content: impl Fn() -> View + 'static,
) -> View {
    any_dialog(open, class, Rc::new(label), Rc::new(content))
}

fn any_dialog(
    open: Signal<bool>,
    class: &'static str,
    label: Rc<dyn Fn() -> String>,
    content: Rc<dyn Fn() -> View>,
) -> View {
    let (in_page, fade) = (create_signal(false), Timer::new());
    create_effect(move || match open.get() {
        true => in_page.set(true),
        false => fade.set(FADE_MS, move || in_page.set(open.get_untracked())),
    });
    only_if(
        move || in_page.get(),
        move || {
            styles::sweep();
            let (node, label) = (create_node_ref(), label.clone());
            on_mount(move || follow(node.get().unchecked_into(), open));
            // The rest of the page is inert meanwhile, so a dialog has messages of its own.
            let children = (content(), messages::messages());
            view! { dialog(r#ref=node, class=class, aria-label=label()) { (children) } }
        },
    )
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
pub fn sheet(
    open: Signal<bool>,
    title: impl Fn() -> String + 'static,
    content: impl Fn() -> View + 'static,
) -> View {
    any_sheet(open, Rc::new(title), Rc::new(content))
}

fn any_sheet(
    open: Signal<bool>,
    title: Rc<dyn Fn() -> String>,
    content: Rc<dyn Fn() -> View>,
) -> View {
    any_dialog(
        open,
        "sheet",
        title.clone(),
        Rc::new(move || {
            let close = icon_button(icons::CLOSE, t("close"), move || open.set(false));
            let close_if_beside = move |event: MouseEvent| {
                if event.target() == event.current_target() {
                    open.set(false);
                }
            };
            let (title, content) = (title.clone(), content());
            view! {
                div(class="sheet-scrim", on:click=close_if_beside) {
                    div(class="sheet-card") {
                        div(class="sheet-title") { h2 { (title()) } (close) }
                        div(class="sheet-body", tabindex="0", autofocus=true) { (content) }
                    }
                }
            }
        }),
    )
}

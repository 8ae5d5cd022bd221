//! Modal dialogs. The `<dialog>` element keeps the focus inside, closes on Escape, and gives the
//! focus back.

use mikla_core::texts;
use sycamore::{prelude::*, web::StringAttribute};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, InputEvent};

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

/// The open dialogs, the topmost last.
#[derive(Clone, Copy, Default)]
struct Stack(Signal<Vec<HtmlDialogElement>>);

pub fn provide() {
    provide_context(Stack::default());
}

impl Stack {
    fn set(self, element: &HtmlDialogElement, is_open: bool) {
        self.0.update_silent(|stack| {
            stack.retain(|other| other != element);
            stack.extend(is_open.then(|| element.clone()));
            for (above, dialog) in stack.iter().rev().enumerate() {
                let _ = dialog.toggle_attribute_with_force("data-covered", above > 0);
            }
        });
    }
}

fn follow(element: HtmlDialogElement, open: Signal<bool>) {
    let (stack, removed) = (use_context::<Stack>(), element.clone());
    on_cleanup(move || stack.set(&removed, false));
    let closed = element.clone();
    listen(&element, "close", move |_: &Event| open.set(closed.open()));
    create_effect(move || {
        let _ = element.toggle_attribute_with_force("inert", !open.get());
        if open.get() != element.open() || !open.get() {
            stack.set(&element, open.get());
        }
        match (open.get(), element.open()) {
            (true, false) => drop(element.show_modal()),
            (false, true) => element.close(),
            _ => {}
        }
    });
}

/// A dialog with a title and a close button. A click beside it closes it too, until something is
/// typed in it.
#[component(inline_props)]
pub fn Sheet(
    open: Signal<bool>,
    #[prop(setter(into))] title: StringAttribute,
    #[prop(setter(into))] content: Callback<View>,
) -> View {
    let label = title.clone();
    let is_beside = |event: &Event| event.target() == event.current_target();
    // A drag that begins on the card, as one that selects text does, ends in a click beside it too.
    let [began_beside, has_text]: [Signal<bool>; 2] = Default::default();
    let note_text = move |event: Event| {
        has_text.set(has_text.get() || event.is_instance_of::<InputEvent>());
    };
    let note_start = move |event: web_sys::PointerEvent| began_beside.set(is_beside(&event));
    let close_if_beside = move |event: web_sys::MouseEvent| {
        if began_beside.replace(false) && is_beside(&event) && !has_text.get() {
            open.set(false);
        }
    };
    let card = move || {
        has_text.set(false);
        let (title, content) = (title.clone(), content.call());
        view! {
            div(class="sheet-scrim", on:pointerdown=note_start, on:click=close_if_beside, on:input=note_text) {
                div(class="sheet-card") {
                    div(class="sheet-title") {
                        h2 { (move || title.to_string()) }
                        IconButton(icon=icons::CLOSE, label=t(texts::CLOSE), on_press=move || open.set(false))
                    }
                    div(class="sheet-body", tabindex="0", autofocus=true) { (content) }
                }
            }
        }
    };
    view! { Modal(open=open, class="sheet", label=label, content=card) }
}

/// A question or an answer in a sheet. It scrolls into view, and takes the focus or gives it to its
/// field.
#[component(inline_props)]
pub fn Panel(children: Children) -> View {
    let node = create_node_ref();
    on_mount(move || {
        let Some(panel) = node.try_get().map(JsCast::unchecked_into::<Element>) else { return };
        let field = panel.query_selector("input").ok().flatten();
        let _ = field.as_ref().unwrap_or(&panel).unchecked_ref::<HtmlElement>().focus();
        panel.scroll_into_view_with_bool(false);
    });
    view! { div(r#ref=node, class="online-card panel", tabindex="-1") { (children) } }
}

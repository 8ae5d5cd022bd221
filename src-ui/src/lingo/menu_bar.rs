//! A menu bar that behaves as Windows' did: press and drag or click and click, Alt or F10, the
//! arrows, and each label's underlined letter.

use std::rc::Rc;

use mikla_core::texts;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::sounds;
use crate::{
    hooks::{listen, listen_to_document, listen_to_window},
    sound,
    text::t,
    widgets::{callback::Callback, dialog::is_any_open},
};

pub struct Menu {
    pub label: &'static str,
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub struct Item {
    label: &'static str,
    shortcut: Option<&'static str>,
    after_line: bool,
    is_checked: Option<Rc<dyn Fn() -> bool>>,
    is_enabled: Rc<dyn Fn() -> bool>,
    action: Rc<dyn Fn()>,
}

impl Item {
    pub fn new(label: &'static str, action: impl Fn() + 'static) -> Self {
        let (is_enabled, action) = (Rc::new(|| true), Rc::new(action));
        Self { label, shortcut: None, after_line: false, is_checked: None, is_enabled, action }
    }

    pub fn switch(
        label: &'static str,
        is_on: impl Fn() -> bool + Copy + 'static,
        set: impl Fn(bool) + 'static,
    ) -> Self {
        Self { is_checked: Some(Rc::new(is_on)), ..Self::new(label, move || set(!is_on())) }
    }

    pub fn with_shortcut(self, key: &'static str) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    pub fn after_line(self) -> Self {
        Self { after_line: true, ..self }
    }

    pub fn enabled_if(self, is_enabled: impl Fn() -> bool + 'static) -> Self {
        Self { is_enabled: Rc::new(is_enabled), ..self }
    }
}

/// Where the highlight is. The focus follows it.
#[derive(Clone, Copy, PartialEq)]
enum Highlight {
    Nowhere,
    /// On a title, with its menu shut.
    Title(usize),
    Open(usize, Option<usize>),
}

#[derive(Clone, Copy)]
struct Bar {
    menus: Signal<Vec<Menu>>,
    highlight: Signal<Highlight>,
    on_leave: Signal<Callback>,
}

impl Bar {
    fn open_menu(self) -> Option<usize> {
        if let Highlight::Open(menu, _) = self.highlight.get() { Some(menu) } else { None }
    }

    fn items(self, menu: usize) -> Vec<Item> {
        self.menus.with(|menus| menus[menu].items.clone())
    }

    fn go(self, highlight: Highlight) {
        if self.highlight.get() == highlight {
            return;
        }
        self.highlight.set(highlight);
        let id = match highlight {
            Highlight::Nowhere => {
                let focused =
                    document().active_element().map(Element::unchecked_into::<HtmlElement>);
                let _ = focused.map(|focused| focused.blur());
                return self.on_leave.get_clone().call();
            }
            Highlight::Title(menu) | Highlight::Open(menu, None) => format!("menu-{menu}"),
            Highlight::Open(menu, Some(item)) => format!("menu-{menu}-{item}"),
        };
        if let Some(element) = document().get_element_by_id(&id) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    }

    fn choose(self, item: &Item) {
        if (item.is_enabled)() {
            sound::play(sounds::MENU_CLICK);
            self.go(Highlight::Nowhere);
            (item.action)();
        }
    }

    /// Whether the key was the bar's.
    fn take_key(self, key: &str, with_alt: bool) -> bool {
        let count = self.menus.with(Vec::len);
        let titled = self.menus.with(|menus| menus.iter().position(|m| has_key(m.label, key)));
        let mut all = (0..count).flat_map(|menu| self.items(menu));
        if let Some(item) = all.find(|item| item.shortcut == Some(key)) {
            self.choose(&item);
            return true;
        }
        let beside = |menu| (menu + if key == "ArrowLeft" { count - 1 } else { 1 }) % count;
        let next = match (self.highlight.get(), key, titled) {
            (_, _, Some(menu)) if with_alt => Highlight::Open(menu, Some(0)),
            (Highlight::Nowhere, "F10", _) => Highlight::Title(0),
            (Highlight::Nowhere, ..) => return false,
            (_, "F10" | "Tab", _) | (Highlight::Title(_), "Escape", _) => Highlight::Nowhere,
            (Highlight::Title(menu), "ArrowLeft" | "ArrowRight", _) => {
                Highlight::Title(beside(menu))
            }
            (Highlight::Title(menu), "ArrowDown" | "ArrowUp" | "Enter" | " ", _)
            | (Highlight::Title(_), _, Some(menu)) => Highlight::Open(menu, Some(0)),
            (Highlight::Title(_), ..) => return true,
            (Highlight::Open(menu, _), "Escape", _) => Highlight::Title(menu),
            (Highlight::Open(menu, _), "ArrowLeft" | "ArrowRight", _) => {
                Highlight::Open(beside(menu), Some(0))
            }
            (Highlight::Open(menu, item), ..) => {
                self.take_key_in_menu(menu, item, key);
                return true;
            }
        };
        self.go(next);
        true
    }

    fn take_key_in_menu(self, menu: usize, highlighted: Option<usize>, key: &str) {
        let items = self.items(menu);
        let last = items.len() - 1;
        let next = match (key, highlighted) {
            ("ArrowDown", Some(item)) if item < last => item + 1,
            ("ArrowUp", Some(item)) if item > 0 => item - 1,
            ("ArrowDown" | "Home", _) => 0,
            ("ArrowUp" | "End", _) => last,
            ("Enter" | " ", Some(item)) => return self.choose(&items[item]),
            _ => {
                let keyed = items.iter().find(|item| has_key(item.label, key));
                return keyed.into_iter().for_each(|item| self.choose(item));
            }
        };
        self.go(Highlight::Open(menu, Some(next)));
    }

    fn follow_keys(self) {
        let is_alt_alone = create_signal(false);
        // On the body, so that the bar hears a key before the game, which listens on the document.
        let Some(body) = document().body() else { return };
        listen(&body, "keydown", move |event: &KeyboardEvent| {
            let is_plain = !(event.ctrl_key() || event.meta_key() || is_any_open());
            is_alt_alone.set(is_plain && event.key() == "Alt");
            if is_plain && self.take_key(&event.key(), event.alt_key()) {
                event.prevent_default();
            }
        });
        listen(&body, "keyup", move |event: &KeyboardEvent| {
            if is_alt_alone.replace(false) && event.key() == "Alt" {
                self.take_key("F10", false);
            }
        });
        listen_to_window("blur", move || {
            is_alt_alone.set(false);
            self.go(Highlight::Nowhere);
        });
    }
}

fn has_key(label: &str, key: &str) -> bool {
    let access = label.split_once('&').map_or(label, |(_, rest)| rest).get(..1);
    access.is_some_and(|access| access.eq_ignore_ascii_case(key))
}

/// A label with its access key underlined: the letter after `&`, or else the first.
#[component(inline_props)]
fn Label(text: &'static str) -> View {
    let (before, rest) = text.split_once('&').unwrap_or(("", text));
    let (key, after) = rest.split_at_checked(1).unwrap_or(("", rest));
    view! { span { (before) u { (key) } (after) } }
}

/// `on_leave` gives the focus back to the game.
#[component(inline_props)]
pub fn MenuBar(menus: Vec<Menu>, #[prop(setter(into))] on_leave: Callback) -> View {
    let labels: Vec<_> = menus.iter().map(|menu| menu.label).collect();
    let bar = Bar {
        menus: create_signal(menus),
        highlight: create_signal(Highlight::Nowhere),
        on_leave: create_signal(on_leave),
    };
    on_mount(move || bar.follow_keys());
    listen_to_document("pointerdown", move |event: &PointerEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.and_then(|target| target.closest(".w-menu").ok()?).is_none() {
            bar.go(Highlight::Nowhere);
        }
    });
    let dropdown = |(menu, label)| view! { Dropdown(bar=bar, menu=menu, label=label) };
    let menus = Vec::from_iter(labels.into_iter().enumerate().map(dropdown));
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        nav(class="w-menu-bar", aria-label=t(texts::LINGO_MENU)) {
            div(role="menubar", on:mousedown=keep_focus) { (menus) }
        }
    }
}

#[component(inline_props)]
fn Dropdown(bar: Bar, menu: usize, label: &'static str) -> View {
    let is_open = create_selector(move || bar.open_menu() == Some(menu));
    let toggle = move || {
        sound::play(sounds::MENU_CLICK);
        bar.go(if is_open.get() { Highlight::Nowhere } else { Highlight::Open(menu, None) });
    };
    // A keyboard or a screen reader clicks with no pointer.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            toggle();
        }
    };
    let slide_over = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" && bar.open_menu().is_some() {
            bar.go(Highlight::Open(menu, None));
        }
    };
    view! {
        div(class="w-menu", role="none") {
            button(
                id=format!("menu-{menu}"),
                role="menuitem",
                aria-haspopup="menu",
                aria-expanded=is_open.get().to_string(),
                on:pointerdown=move |_| toggle(),
                on:pointerenter=slide_over,
                on:click=click,
            ) { Label(text=label) }
            if is_open.get() { Items(bar=bar, menu=menu) }
        }
    }
}

#[component(inline_props)]
fn Items(bar: Bar, menu: usize) -> View {
    let item = |(index, item)| view! { MenuItem(bar=bar, menu=menu, index=index, item=item) };
    let items = Vec::from_iter(bar.items(menu).into_iter().enumerate().map(item));
    view! { div(class="w-window", role="menu", aria-labelledby=format!("menu-{menu}")) { (items) } }
}

#[component(inline_props)]
fn MenuItem(bar: Bar, menu: usize, index: usize, item: Item) -> View {
    let Item { label, shortcut, after_line, is_checked, is_enabled, .. } = item.clone();
    let role = if is_checked.is_some() { "menuitemcheckbox" } else { "menuitem" };
    let checked = is_checked.map(|is_checked| is_checked().to_string());
    let is_disabled = (!is_enabled()).then_some("true");
    let released = item.clone();
    // A mouse chooses where it is let go, even if it was pressed on the title.
    let release = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            bar.choose(&released);
        }
    };
    view! {
        if after_line { hr {} }
        button(
            id=format!("menu-{menu}-{index}"),
            role=role,
            tabindex="-1",
            aria-checked=checked,
            aria-disabled=is_disabled,
            aria-keyshortcuts=shortcut,
            on:pointermove=move |_| bar.go(Highlight::Open(menu, Some(index))),
            on:pointerup=release,
            on:click=move |_| bar.choose(&item),
        ) { Label(text=label) }
    }
}

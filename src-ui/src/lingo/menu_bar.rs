//! A menu bar that behaves as Windows' did: press and drag or click and click, Alt or F10, the
//! arrows, and each label's underlined letter.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::sounds;
use crate::{
    prelude::*,
    reactive::{each, listen, only_if},
    sound,
    widgets::dialog::is_any_open,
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
enum Spot {
    Nowhere,
    /// On a title, with its menu shut.
    Title(usize),
    Open(usize, Option<usize>),
}

#[derive(Clone, Copy)]
struct Bar {
    menus: Signal<Vec<Menu>>,
    spot: Signal<Spot>,
    give_focus_back: Signal<Rc<dyn Fn()>>,
}

impl Bar {
    fn open_menu(self) -> Option<usize> {
        if let Spot::Open(menu, _) = self.spot.get() { Some(menu) } else { None }
    }

    fn items(self, menu: usize) -> Vec<Item> {
        self.menus.with(|menus| menus[menu].items.clone())
    }

    fn go(self, spot: Spot) {
        if self.spot.get() == spot {
            return;
        }
        self.spot.set(spot);
        let id = match spot {
            Spot::Nowhere => {
                let focused =
                    document().active_element().map(Element::unchecked_into::<HtmlElement>);
                let _ = focused.map(|focused| focused.blur());
                return self.give_focus_back.get_clone()();
            }
            Spot::Title(menu) | Spot::Open(menu, None) => format!("menu-{menu}"),
            Spot::Open(menu, Some(item)) => format!("menu-{menu}-{item}"),
        };
        if let Some(element) = document().get_element_by_id(&id) {
            let _ = element.unchecked_into::<HtmlElement>().focus();
        }
    }

    fn choose(self, item: &Item) {
        if (item.is_enabled)() {
            sound::play(sounds::MENU_CLICK);
            self.go(Spot::Nowhere);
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
        let next = match (self.spot.get(), key, titled) {
            (_, _, Some(menu)) if with_alt => Spot::Open(menu, Some(0)),
            (Spot::Nowhere, "F10", _) => Spot::Title(0),
            (Spot::Nowhere, ..) => return false,
            (_, "F10" | "Tab", _) | (Spot::Title(_), "Escape", _) => Spot::Nowhere,
            (Spot::Title(menu), "ArrowLeft" | "ArrowRight", _) => Spot::Title(beside(menu)),
            (Spot::Title(menu), "ArrowDown" | "ArrowUp" | "Enter" | " ", _)
            | (Spot::Title(_), _, Some(menu)) => Spot::Open(menu, Some(0)),
            (Spot::Title(_), ..) => return true,
            (Spot::Open(menu, _), "Escape", _) => Spot::Title(menu),
            (Spot::Open(menu, _), "ArrowLeft" | "ArrowRight", _) => {
                Spot::Open(beside(menu), Some(0))
            }
            (Spot::Open(menu, item), ..) => {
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
        self.go(Spot::Open(menu, Some(next)));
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
        listen(&window(), "blur", move |_: &web_sys::Event| {
            is_alt_alone.set(false);
            self.go(Spot::Nowhere);
        });
    }
}

fn has_key(label: &str, key: &str) -> bool {
    let access = label.split_once('&').and_then(|(_, rest)| rest.get(..1));
    access.is_some_and(|access| access.eq_ignore_ascii_case(key))
}

fn underlined(label: &'static str) -> View {
    let (before, rest) = label.split_once('&').unwrap_or(("", label));
    let (key, after) = rest.split_at_checked(1).unwrap_or(("", rest));
    view! { span { (before) u { (key) } (after) } }
}

pub fn menu_bar(menus: Vec<Menu>, give_focus_back: impl Fn() + 'static) -> View {
    let labels: Vec<_> = menus.iter().map(|menu| menu.label).collect();
    let bar = Bar {
        menus: create_signal(menus),
        spot: create_signal(Spot::Nowhere),
        give_focus_back: create_signal(Rc::new(give_focus_back)),
    };
    bar.follow_keys();
    listen(&document(), "pointerdown", move |event: &PointerEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.and_then(|target| target.closest(".w-menu").ok()?).is_none() {
            bar.go(Spot::Nowhere);
        }
    });
    let menus = each(labels.into_iter().enumerate(), |(index, label)| menu(bar, index, label));
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        nav(class="w-menu-bar", aria-label="Izvēlne") {
            div(role="menubar", on:mousedown=keep_focus) { (menus) }
        }
    }
}

fn menu(bar: Bar, menu: usize, label: &'static str) -> View {
    let is_open = move || bar.open_menu() == Some(menu);
    let toggle = move || {
        sound::play(sounds::MENU_CLICK);
        bar.go(if is_open() { Spot::Nowhere } else { Spot::Open(menu, None) });
    };
    // A keyboard or a screen reader clicks with no pointer.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            toggle();
        }
    };
    let slide_over = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" && bar.open_menu().is_some() {
            bar.go(Spot::Open(menu, None));
        }
    };
    let list = only_if(is_open, move || {
        let items = each(bar.items(menu).into_iter().enumerate(), |(index, one)| {
            item(bar, menu, index, one)
        });
        view! { div(class="w-window", role="menu", aria-labelledby=format!("menu-{menu}")) { (items) } }
    });
    view! {
        div(class="w-menu", role="none") {
            button(
                id=format!("menu-{menu}"),
                role="menuitem",
                aria-haspopup="menu",
                aria-expanded=is_open().to_string(),
                on:pointerdown=move |_| toggle(),
                on:pointerenter=slide_over,
                on:click=click,
            ) { (underlined(label)) }
            (list)
        }
    }
}

fn item(bar: Bar, menu: usize, index: usize, item: Item) -> View {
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
    let line = after_line.then(|| view! { hr() });
    view! {
        (line)
        button(
            id=format!("menu-{menu}-{index}"),
            role=role,
            tabindex="-1",
            aria-checked=checked,
            aria-disabled=is_disabled,
            aria-keyshortcuts=shortcut,
            on:pointermove=move |_| bar.go(Spot::Open(menu, Some(index))),
            on:pointerup=release,
            on:click=move |_| bar.choose(&item),
        ) { (underlined(label)) }
    }
}

//! Buttons, options and panes.

use sycamore::{prelude::*, web::use_stable_counter};
use web_sys::MouseEvent;

use super::sounds;
use crate::{
    sound,
    widgets::{callback::Callback, input::focus},
};

#[component(inline_props)]
pub fn Button(
    label: &'static str,
    #[prop(setter(into))] on_press: Callback,
    is_greyed: Option<ReadSignal<bool>>,
) -> View {
    let (is_greyed, press) = (move || is_greyed.is_some_and(ReadSignal::get), with_click(on_press));
    let press = move |event| {
        if !is_greyed() {
            press(event);
        }
    };
    // Not `disabled`, which would drop the focus.
    view! {
        button(class="w-button", aria-disabled=is_greyed().then_some("true"), on:click=press) { span { (label) } }
    }
}

/// The button with the heavy outline. In a dialog it starts with the focus.
#[component(inline_props)]
pub fn DefaultButton(label: &'static str, #[prop(setter(into))] on_press: Callback) -> View {
    view! {
        button(class="w-button w-default", "autofocus"="", on:click=with_click(on_press)) { span { (label) } }
    }
}

/// A default button outside a dialog, which takes the focus as it appears.
#[component(inline_props)]
pub fn FocusedButton(label: &'static str, #[prop(setter(into))] on_press: Callback) -> View {
    let node = create_node_ref();
    on_mount(move || focus(node));
    view! {
        button(r#ref=node, class="w-button w-default", on:click=with_click(on_press)) { span { (label) } }
    }
}

#[component(inline_props)]
pub fn LinkButton(
    #[prop(setter(into))] label: String,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! { button(class="w-link", role="link", on:click=move |_| on_press.call()) { (label) } }
}

#[component(inline_props)]
pub fn Tab(
    #[prop(setter(into))] name: String,
    caption: &'static str,
    #[prop(setter(into))] is_chosen: MaybeDyn<bool>,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! {
        button(aria-label=name, aria-pressed=is_chosen.get().to_string(), on:click=with_click(on_press)) {
            span { (caption) }
        }
    }
}

fn with_click(press: Callback) -> impl Fn(MouseEvent) {
    move |_| {
        sound::play(sounds::MENU_CLICK);
        press.call();
    }
}

/// Option buttons in a group box.
#[component(inline_props)]
pub fn Options<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: Vec<(T, String)>,
    chosen: Signal<T>,
) -> View {
    let group = format!("options-{}", use_stable_counter());
    let options = Vec::from_iter(options.into_iter().map(|(option, text)| {
        let (group, name, is_first_choice) = (group.clone(), text.clone(), chosen.get() == option);
        view! {
            label(class="w-option") {
                input(
                    r#type="radio",
                    name=group,
                    aria-label=name,
                    checked=is_first_choice,
                    prop:checked=chosen.get() == option,
                    on:change=move |_| chosen.set(option),
                )
                span { (text) }
            }
        }
    }));
    view! { fieldset(class="w-group") { legend { (legend) } (options) } }
}

#[component(inline_props)]
pub fn CheckBox(label: &'static str, checked: Signal<bool>) -> View {
    view! {
        label(class="w-option") {
            input(r#type="checkbox", aria-label=label, bind:checked=checked)
            span { (label) }
        }
    }
}

/// For a code or a word, in capitals. In a dialog it starts with the focus.
#[component(inline_props)]
pub fn LargeField(label: &'static str, value: Signal<String>) -> View {
    view! {
        label {
            (label)
            input(
                class="w-input w-code",
                "autofocus"="",
                autocomplete="off",
                autocapitalize="characters",
                "spellcheck"="false",
                bind:value=value,
            )
        }
    }
}

/// A white, sunken pane that scrolls, by keyboard too.
#[component(inline_props)]
pub fn Pane(label: &'static str, children: Children) -> View {
    view! { div(class="w-pane") { div(role="region", aria-label=label, tabindex="0") { (children) } } }
}

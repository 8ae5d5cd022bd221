//! Builds Sycamore's nodes from the steps that `view!` has written down.
//!
//! A step ends with a zero, and starts with its kind: `<tag` opens an element and `^tag` one of
//! SVG, `"text` adds a text, `@name=value` sets an attribute, and `>` closes the element. `?name`
//! is a hole, which the next method call fills.

use std::mem::take;

use sycamore::web::{
    AsHtmlNode, BoolAttribute, HtmlNode, StringAttribute, ViewHtmlNode, ViewNode,
    bind::BindDescriptor, events::EventDescriptor,
};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::{prelude::*, reactive::Call};

const SVG: &str = "http://www.w3.org/2000/svg";

pub struct Drawing {
    steps: &'static str,
    /// The elements that are open, outermost first.
    open: Vec<HtmlNode>,
    done: View,
}

impl Drawing {
    #[inline(never)]
    pub fn new(steps: &'static str) -> Self {
        Self { steps, open: Vec::new(), done: View::new() }
    }

    #[inline(never)]
    pub fn child(&mut self, view: View) {
        self.go_to_hole();
        self.add(view);
    }

    pub fn changing_child(&mut self, mut draw: impl FnMut() -> View + 'static) {
        self.child(changing(Box::new(move |()| draw())));
    }

    #[inline(never)]
    pub fn attribute(&mut self, value: StringAttribute) {
        let name = self.go_to_hole();
        self.as_html_node().set_attribute(name.into(), value);
    }

    #[inline(never)]
    pub fn flag(&mut self, value: BoolAttribute) {
        let name = self.go_to_hole();
        self.as_html_node().set_bool_attribute(name.into(), value);
    }

    #[inline(never)]
    pub fn property(&mut self, value: MaybeDyn<JsValue>) {
        let name = self.go_to_hole();
        self.as_html_node().set_property(name.into(), value);
    }

    #[inline(never)]
    pub fn node_ref(&mut self, node: NodeRef) {
        self.go_to_hole();
        node.set(Some(self.as_html_node().as_web_sys().clone()));
    }

    pub fn bind<B: BindDescriptor>(&mut self, property: B, signal: Signal<B::ValueTy>) {
        self.go_to_hole();
        Innermost(self.as_html_node()).bind(property, signal);
    }

    pub fn on<E: EventDescriptor>(&mut self, _: E, mut handle: impl FnMut(E::EventTy) + 'static) {
        self.listen(Box::new(move |event: Event| handle(event.unchecked_into())));
    }

    #[inline(never)]
    fn listen(&mut self, mut handle: Box<dyn Call<Event, ()>>) {
        let (name, scope) = (self.go_to_hole(), use_current_scope());
        let handle = move |event| scope.run_in(|| (*handle).call(event));
        self.as_html_node().set_event_handler(name.into(), handle);
    }

    #[inline(never)]
    pub fn finish(&mut self) -> View {
        self.go_to_hole();
        take(&mut self.done)
    }

    /// Follows the steps as far as the next hole, and gives its name.
    fn go_to_hole(&mut self) -> &'static str {
        while let Some((step, rest)) = self.steps.split_once('\0') {
            self.steps = rest;
            match step.split_at(1) {
                ("<", tag) => self.open.push(HtmlNode::create_element(tag.into())),
                ("^", tag) => self.open.push(HtmlNode::create_element_ns(SVG, tag.into())),
                ("\"", text) => self.add(text.into()),
                ("@", attribute) => {
                    let (name, value) = attribute.split_once('=').unwrap_or_default();
                    self.as_html_node().set_attribute(name.into(), value.into());
                }
                (">", _) => {
                    let closed = self.open.pop().map(View::from_node);
                    self.add(closed.into());
                }
                (_, name) => return name,
            }
        }
        ""
    }

    fn add(&mut self, view: View) {
        match self.open.last_mut() {
            Some(parent) => parent.append_view(view),
            None => self.done = (take(&mut self.done), view).into(),
        }
    }

    fn as_html_node(&mut self) -> &mut HtmlNode {
        self.open.last_mut().expect("view! puts attributes in elements")
    }
}

/// Draws afresh whenever a signal that `draw` reads has changed.
#[inline(never)]
pub fn changing(mut draw: Box<dyn Call<(), View>>) -> View {
    View::from_dynamic(move || (*draw).call(()))
}

/// Lends an open element to Sycamore's own methods.
struct Innermost<'a>(&'a mut HtmlNode);

impl AsHtmlNode for Innermost<'_> {
    fn as_html_node(&mut self) -> &mut HtmlNode {
        self.0
    }
}

impl GlobalProps for Innermost<'_> {}

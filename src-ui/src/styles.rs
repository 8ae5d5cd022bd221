//! Keeps WebKit's cache of styles from growing with every game.
//!
//! It holds a style for good for each new set of custom properties, which comes to a megabyte a
//! board (WebKit bug 312236). It is emptied when the root's line height changes, as base.css has it
//! do for this attribute. A change to the style sheet would empty it too, but leaks the fonts.

use sycamore::{prelude::*, web::is_not_ssr};

/// Costs a restyle of the page, so it is for moments that have one anyway.
pub fn sweep() {
    if is_not_ssr!() {
        let _ = document().document_element().map(|root| root.toggle_attribute("data-swept"));
    }
}

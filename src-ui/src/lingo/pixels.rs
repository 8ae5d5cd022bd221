//! Fitting a pixel design to the real screen.

use sycamore::{prelude::*, web::is_ssr};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::hooks::{listen, listen_to_window};

/// At this many CSS pixels to one of Windows, its 11-pixel text reads well on a phone.
const SCALE: f64 = 1.5;

/// Sets `--dot`, one pixel of the screen, and `--px`, the whole number of them nearest to
/// [`SCALE`]. Zooming and moving to another monitor both count as a resize.
pub fn keep_whole() {
    let measure = || {
        let Some(root) = document().document_element() else { return };
        let style = root.unchecked_into::<HtmlElement>().style();
        let ratio = window().device_pixel_ratio();
        for (name, dots) in [("--dot", 1.0), ("--px", (SCALE * ratio).round().max(1.0))] {
            let _ = style.set_property(name, &pixels(dots / ratio));
        }
    };
    if !is_ssr!() {
        measure();
    }
    listen_to_window("resize", measure);
}

/// The style that keeps the screen above an iPhone's keyboard, which covers the page instead of
/// resizing it.
pub fn above_keyboard() -> ReadSignal<String> {
    let style = create_signal(String::new());
    if !is_ssr!()
        && let Some(viewport) = window().visual_viewport()
    {
        for event in ["resize", "scroll"] {
            let seen = viewport.clone();
            listen(&viewport, event, move |_: &Event| {
                // A pinch shrinks the viewport too, and must leave the layout alone.
                style.set(match seen.scale() > 1.01 {
                    true => String::new(),
                    false => {
                        format!(
                            "top: {}; max-height: {}",
                            pixels(seen.offset_top()),
                            pixels(seen.height())
                        )
                    }
                });
            });
        }
    }
    *style
}

/// The browser writes the number, so that no page has to load Rust's code for that.
fn pixels(length: f64) -> String {
    js_sys::Number::from(length).to_string_with_radix(10).map(String::from).unwrap_or_default()
        + "px"
}

//! A link as a QR code.

use std::fmt::Write;

use mikla_core::texts;
use qrcode::{Color, QrCode};
use sycamore::prelude::*;

use crate::text::t;

/// The light border that a scanner needs, in modules.
const QUIET: usize = 4;

/// Black on white in every theme, since not every scanner reads it the other way round.
#[component(inline_props)]
pub fn Qr(link: String) -> View {
    let Ok(code) = QrCode::new(&link) else { return View::new() };
    let (width, mut dark) = (code.width(), String::new());
    for (index, _) in code.to_colors().iter().enumerate().filter(|(_, it)| **it == Color::Dark) {
        let _ = write!(dark, "M{} {}h1v1h-1z", QUIET + index % width, QUIET + index / width);
    }
    let area = format!("0 0 {0} {0}", width + 2 * QUIET);
    view! {
        svg(class="qr", viewBox=area, "role"="img", aria-label=t(texts::QR_CODE), data-link=link) { path(d=dark) }
    }
}

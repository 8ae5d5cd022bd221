//! Somebody's rows as colours, with no symbols.

use mikla_core::{marks::Mark, online::together::Marks, texts};
use sycamore::prelude::*;

use crate::{text::t_with, widgets::marks::mark_name};

#[component(inline_props)]
pub fn Squares(rows: Vec<Marks>) -> View {
    let Some(Marks(last)) = rows.last() else { return view! { span(class="squares") } };
    let correct = last.iter().filter(|&&mark| mark == Mark::Correct).count();
    let label =
        t_with(texts::SQUARES, &[("row", &rows.len()), ("n", &correct), ("of", &last.len())]);
    let style = format!("--tiles: {}", last.len());
    let marks = rows.into_iter().flat_map(|row| row.0).map(mark_name);
    let squares = Vec::from_iter(marks.map(|mark| view! { i(data-mark=mark) }));
    view! { span(class="squares", role="img", aria-label=label, prop:style=style) { (squares) } }
}

//! Sycamore's prelude, with smaller stand-ins for what is used hundreds of times.

pub use mikla_view_macro::view;
pub use sycamore::prelude::*;

pub use crate::reactive::{create_effect, create_selector, on_mount};

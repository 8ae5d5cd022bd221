//! The host's choices of how a room is run.

use mikla_core::online::together::RoomSettings;
use sycamore::prelude::*;

#[component(inline_props)]
pub fn RoomSettingsFields(settings: Signal<RoomSettings>) -> View {
    _ = settings;
    view! {}
}

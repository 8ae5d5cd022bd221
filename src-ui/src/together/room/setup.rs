//! What a host chooses for a new room.

use sycamore::prelude::*;

use super::lessons::{Draft, LessonPicker, OpenRoomForm};

#[component]
pub fn RoomSetup() -> View {
    let draft = Draft::create();
    view! { LessonPicker(draft=draft) OpenRoomForm(draft=draft) }
}

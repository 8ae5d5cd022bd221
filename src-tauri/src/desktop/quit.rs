//! Quitting, which ends the games of any guests.

use mikla_core::app::hosting::QuitQuestion;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

use crate::host::Host;

/// False if there are no guests. Otherwise the app quits if the player says so.
pub fn ask_first(app: &AppHandle) -> bool {
    let question = app.try_state::<Host>().and_then(|host| host.quit_question());
    let Some(QuitQuestion { text, quit, stay }) = question else { return false };
    let buttons = MessageDialogButtons::OkCancelCustom(quit.into(), stay.into());
    let dialog = app.dialog().message(text).title(quit).kind(MessageDialogKind::Warning);
    let app = app.clone();
    dialog.buttons(buttons).show(move |is_sure| {
        if is_sure {
            app.exit(0);
        }
    });
    true
}

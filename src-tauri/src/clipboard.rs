use mikla_core::app::Report;
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

pub fn copy(handle: &AppHandle, text: String) -> Report {
    match handle.clipboard().write_text(&text) {
        Ok(()) => Report::Copied,
        Err(error) => {
            tracing::warn!(%error, "the clipboard is unavailable");
            Report::NotCopied(text)
        }
    }
}

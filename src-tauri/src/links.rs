//! Links that the system hands to the app, and those that the app hands to the browser.

use mikla_core::app::Report;
use tauri::AppHandle;
use tauri_plugin_opener::OpenerExt;

/// Through the plugin: its free function starts a program, which a phone does not allow.
pub fn browse(app: &AppHandle, url: String) -> Report {
    Report::Browsed(app.opener().open_url(&url, None::<&str>).map_err(|error| {
        tracing::warn!(%error, "no browser opened");
        url
    }))
}

/// Holds a link until there is a host. The one that starts the app can come before its set-up.
#[cfg(any(mobile, target_os = "macos", test))]
#[derive(Default)]
pub struct Inbox(Option<String>);

#[cfg(any(mobile, target_os = "macos", test))]
impl Inbox {
    /// Only the last link counts, since each replaces the screen of the one before.
    pub fn push(&mut self, urls: &[tauri::Url]) {
        if let Some(url) = urls.last() {
            self.0 = Some(url.to_string());
        }
    }

    /// Call it after every event of the app's.
    pub fn take_for<H>(&mut self, host: Option<H>) -> Option<(H, String)> {
        Some((host?, self.0.take()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_comes_before_the_host_is_delivered_once() {
        let (mut inbox, link) = (Inbox::default(), "mikla://numble/ABC");
        inbox.push(&[link.parse().unwrap()]);
        assert_eq!(inbox.take_for(None::<()>), None);
        assert_eq!(inbox.take_for(Some(())), Some(((), link.into())));
        assert_eq!(inbox.take_for(Some(())), None);
    }
}

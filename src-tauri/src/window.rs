use std::{env, error::Error, fs, path::Path};

use mikla_core::save::Theme;
use tauri::{AppHandle, Manager, WebviewWindowBuilder, window::Color};

use crate::{host::Host, recovery};

pub fn open(app: &AppHandle, folder: &Path) -> Result<(), Box<dyn Error>> {
    let config = app.config().app.windows.first().ok_or("no window is configured")?;
    let mut builder = WebviewWindowBuilder::from_config(app, config)?;

    // The web view keeps nothing of ours, but does not start without a folder of its own.
    let cache = [folder.join("webview"), env::temp_dir().join("mikla-webview")]
        .into_iter()
        .find(|cache| fs::create_dir_all(cache).is_ok());
    builder = builder.data_directory(cache.unwrap_or_else(env::temp_dir));

    // The page's own background, so that nothing white shows before its first paint.
    let theme = app.state::<Host>().settings().theme;
    let dark = Color(0x12, 0x12, 0x13, 0xff);
    if theme == Theme::Dark {
        builder = builder.background_color(dark);
    }
    let window = builder.build()?;
    recovery::watch(&window)?;
    if cfg!(desktop) && theme == Theme::System && window.theme()? == tauri::Theme::Dark {
        window.set_background_color(Some(dark))?;
    }
    Ok(())
}

//! How WebKitGTK draws.

use std::{env, path::Path};

const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// With no graphics card WebKitGTK still composites, through an OpenGL that runs on the processor.
/// Painting straight into the window is then faster, and loads no shader compiler.
///
/// Call it before any thread is started.
#[allow(unsafe_code, reason = "WebKitGTK reads this setting from the environment alone")]
pub fn choose() {
    if !Path::new("/dev/dri").exists() && env::var_os(NO_COMPOSITING).is_none() {
        // SAFETY: there is no other thread to read the environment.
        unsafe { env::set_var(NO_COMPOSITING, "1") };
    }
}

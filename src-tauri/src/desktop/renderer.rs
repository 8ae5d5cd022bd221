//! How WebKitGTK draws, and runs wasm.

use std::{env, path::Path};

/// JavaScriptCore's compiler thread sends the page's thread a signal after each wasm function, and its
/// wasm interpreters do not always survive one: they trap, or crash the process. With this, the page's
/// thread waits for the compiler, and so is not in an interpreter then. Turning off `useWasmOSR` does
/// not help, and turning off `useWasmIPInt` makes it worse.
const COMPILE_IN_TURN: (&str, &str) = ("JSC_useConcurrentJIT", "0");
/// The optimising compiler would then hold up a key now and then, for longer than its code saves.
const QUICK_COMPILER_ONLY: (&str, &str) = ("JSC_useOMGJIT", "0");

/// Call it before any thread is started. What the player has set stays.
#[allow(unsafe_code, reason = "WebKitGTK reads these settings from the environment alone")]
pub fn choose() {
    let drawing = workaround(|path| Path::new(path).exists()).map(|variable| (variable, "1"));
    for (variable, value) in drawing.into_iter().chain([COMPILE_IN_TURN, QUICK_COMPILER_ONLY]) {
        if env::var_os(variable).is_none() {
            // SAFETY: there is no other thread to read the environment.
            unsafe { env::set_var(variable, value) };
        }
    }
}

fn workaround(exists: impl Fn(&str) -> bool) -> Option<&'static str> {
    if !exists("/dev/dri") {
        // With no graphics card WebKitGTK still composites, through an OpenGL that runs on the
        // processor. Painting straight into the window is faster, and loads no shader compiler.
        Some("WEBKIT_DISABLE_COMPOSITING_MODE")
    } else {
        // With NVIDIA's own driver, shared buffers can leave the window blank.
        exists("/sys/module/nvidia").then_some("WEBKIT_DISABLE_DMABUF_RENDERER")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_no_card_or_nvidia_s_driver_changes_how_it_draws() {
        let with = |paths: &[&str]| workaround(|path| paths.contains(&path));
        assert_eq!(with(&[]), Some("WEBKIT_DISABLE_COMPOSITING_MODE"));
        assert_eq!(with(&["/dev/dri"]), None);
        assert_eq!(
            with(&["/dev/dri", "/sys/module/nvidia"]),
            Some("WEBKIT_DISABLE_DMABUF_RENDERER")
        );
    }
}

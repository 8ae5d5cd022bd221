# shellcheck shell=bash
# Builds for Windows on Linux, and runs the result under Wine.

windows=x86_64-pc-windows-gnu

need_mingw() {
    need_app
    need_programs x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64 makensis:nsis
    rust_has_target "$windows" || rustup target add "$windows" ||
        fail "Run: rustup target add $windows"
}

# Tauri's bundler is not used: it downloads its NSIS plugins while it runs.
package_for_windows() {
    local built=${CARGO_TARGET_DIR:-$PWD/target}/$windows/release
    need_mingw
    (hide_builder_paths && cargo build --locked --release --target "$windows")
    check_for_builder_paths "$built"/mikla{,-server}.exe
    write_notices
    mkdir -p "$built/bundle/nsis"
    makensis -V2 -WX -DVERSION="$(app_version)" -DROOT="$PWD" -DBUILT="$built" \
        tools/packaging/windows/installer.nsi
    say "Done: $built has mikla.exe and mikla-server.exe, and the installer in bundle/nsis"
}

need_wine() {
    need_debian wine wine64
    # Without the overrides, Wine offers to download Mono and Gecko.
    export WINEPREFIX=$MIKLA_TOOLS/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
    # Started by a test, Wine's own processes would hold its pipes open, and be killed with it.
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill' EXIT
    { wineserver --persistent && wine wineboot --init; } &>"$WINEPREFIX.log" </dev/null ||
        fail "Wine did not start: see $WINEPREFIX.log"
    # Rust's standard library draws its random numbers from a DLL that came with Wine 8.15.
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $random ]] ||
        x86_64-w64-mingw32-gcc -shared -Wall -Wextra -Werror -o "$random" tools/packaging/windows/wine-random.c
}

test_under_wine() {
    local target=${CARGO_TARGET_DIR:-$PWD/target}
    need_mingw
    need_wine
    # No test here opens a window, so none needs the UI.
    MIKLA_SKIP_UI=1 CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine WINEPATH=$target/$windows/debug \
        cargo test --locked --target "$windows" --lib --tests -p mikla-core -p mikla-client -p mikla
}

# shellcheck shell=bash
# Type-checks and lints Mikla for systems that this machine cannot link for.

stub_compiler=$PWD/tools/scripts/stub-compiler
cross_targets=(
    x86_64-pc-windows-msvc
    aarch64-apple-darwin
    x86_64-apple-darwin
    aarch64-apple-ios
    aarch64-linux-android
)

need_cross_tools() {
    need_app
    # For the icon and the manifest of a Windows program.
    need_programs llvm-rc:llvm
}

# Call it in a subshell: it may change the toolchain.
cross_check() {
    local platform=$1 packages=() features=()
    if has rustup && rustup target add "$platform" 2>/dev/null; then
        PATH=$(dirname "$(rustup which cargo)"):$PATH
        # The server's build turns it on. Without it, a phone's check would compile the bundler again.
        features=(--features mikla-bundler/site)
    else
        # The newest that conda-forge has for iOS, and for Android. The app alone builds on them.
        local version=$conda_rust
        [[ $platform != *-ios ]] || version=1.94.0
        [[ $platform != *-android ]] || version=1.93.1
        use_conda_rust "$version" "$platform" || fail "Run: rustup target add $platform"
    fi

    export MIKLA_SKIP_UI=1 TARGET_CC=$stub_compiler TARGET_AR=$stub_compiler
    # DOCS_RS keeps Tauri's build scripts from calling Apple's tools.
    [[ $platform != *-apple-* ]] || export DOCS_RS=1 SDKROOT=$PWD
    # A desktop gets the default members, as `./x run`, `build` and `package` do there.
    [[ $platform != *-ios && $platform != *-android ]] || packages=(--package mikla "${features[@]}")
    say "Checking for $platform"
    cargo clippy --locked --ignore-rust-version "${packages[@]}" --target "$platform" -- -D warnings
    [[ $platform != *-msvc ]] || check_static_vc_runtime "$platform"
}

# Nothing is linked here, so it reads what each program's build script has told the linker.
check_static_vc_runtime() {
    local package scripts=${CARGO_TARGET_DIR:-$PWD/target}/$1/debug/build
    for package in mikla mikla-server; do
        # shellcheck disable=SC2012 # Cargo's names are plain, and only the newest counts.
        grep -q DEFAULTLIB:libvcruntime.lib "$(ls -t "$scripts/$package"-????????????????/output | head -n 1)" ||
            fail "$package.exe would need VCRUNTIME140.dll, which a clean Windows lacks."
    done
}

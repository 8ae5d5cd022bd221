# shellcheck shell=bash
# Type-checks and lints the app for systems that this machine cannot link for.

cross_targets=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-apple-ios aarch64-linux-android)

# Call it in a subshell: it may change the toolchain.
cross_check() {
    local platform=$1 stubs=$PWD/tools/scripts/stub-sdk
    if has rustup && rustup target add "$platform" 2>/dev/null; then
        PATH=$(dirname "$(rustup which cargo)"):$PATH
    else
        # The newest that conda-forge has for iOS, and for Android. The app alone builds on them.
        local version=1.94.0
        [[ $platform != *-android ]] || version=1.93.1
        use_conda_rust "$version" "$platform" || fail "Run: rustup target add $platform"
    fi

    # ring compiles C even for a check. Clang does it with no SDK, given the two stub headers.
    export MIKLA_SKIP_UI=1 TARGET_CC=clang TARGET_AR=llvm-ar
    export TARGET_CFLAGS="-nostdlibinc -DRING_CORE_NOSTDLIBINC -I$stubs"
    case $platform in
        # DOCS_RS keeps Tauri's build scripts from calling Apple's tools.
        *-apple-*) export DOCS_RS=1 SDKROOT=$stubs ;;
        *-msvc) export TARGET_AR=llvm-lib ;;
    esac
    say "Checking for $platform"
    cargo clippy --locked --ignore-rust-version -p mikla --target "$platform" -- -D warnings
}

# shellcheck shell=bash
# Installers and phone apps. docs/platforms.md says which of this has been run.

tauri() { "$tools/node/node_modules/.bin/tauri" "$@"; }

# The notices are made, so they are named here: in tauri.conf.json every build would need them.
with_notices='{"bundle":{"resources":{"gen/NOTICES.txt":"NOTICES.txt"}}}'

prepare_bundle() {
    need_python
    need_node_tool @tauri-apps/cli
    mkdir -p gen
    PYTHONUTF8=1 python3 tools/packaging/notices.py >gen/NOTICES.txt
}

# Into the phone projects. Android's adaptive icon is our icon without its backing plate.
make_phone_icons() {
    grep -v 'id="plate"' icons/icon.svg >gen/foreground.svg
    cat >gen/icons.json <<'END'
{"default":"../icons/icon.svg","bg_color":"#17181c","android_fg":"foreground.svg","android_fg_scale":70}
END
    tauri icon gen/icons.json --output gen/icons
}

# Takes what is missing, one sentence each, and fails if there is any.
require_nothing_missing() {
    (($#)) || return 0
    printf '  - %s\n' "$@" >&2
    fail "The things above are missing."
}

build_android() {
    local missing=()
    [[ -d ${ANDROID_HOME:-}/platforms ]] ||
        missing+=("The Android SDK. Install Android Studio, and set ANDROID_HOME to its SDK folder.")
    [[ -f ${NDK_HOME:-}/source.properties ]] ||
        missing+=("The NDK. Run: sdkmanager 'ndk;28.2.13676358', and set NDK_HOME to its folder.")
    has javac || missing+=("A JDK, 17 or later. On Debian, run: apt-get install default-jdk")
    has rustup || missing+=("rustup, which adds the Android targets. See https://rustup.rs")
    require_nothing_missing ${missing[@]+"${missing[@]}"}

    need_rust
    hide_builder_paths
    prepare_bundle
    [[ -d gen/android ]] || tauri android init --ci
    cp tools/packaging/MainActivity.kt gen/android/app/src/main/java/games/mikla/app/
    make_phone_icons
    cp -R gen/icons/android/. gen/android/app/src/main/res/
    tauri android build --ci --config "$with_notices" "$@"
}

build_ios() {
    local missing=()
    [[ $(uname -s) == Darwin ]] || missing+=("A Mac: Apple's tools run nowhere else.")
    xcodebuild -version &>/dev/null || missing+=("Xcode, from the App Store.")
    has pod || missing+=("CocoaPods. Run: brew install cocoapods")
    [[ -n ${APPLE_DEVELOPMENT_TEAM:-} ]] || missing+=("Your team's id in APPLE_DEVELOPMENT_TEAM.")
    require_nothing_missing ${missing[@]+"${missing[@]}"}

    need_rust
    hide_builder_paths
    prepare_bundle
    # Tauri's Xcode template lists src/ as a group of files to browse, and needs it to exist.
    mkdir -p src
    [[ -d gen/apple ]] || tauri ios init --ci
    make_phone_icons
    cp gen/icons/ios/*.png gen/apple/Assets.xcassets/AppIcon.appiconset/
    tauri ios build --ci --config "$with_notices" "$@"
}

# The web build's icons, and the picture beside a shared link.
make_web_pictures() {
    need_programs rsvg-convert:librsvg2-bin convert:imagemagick
    need_debian fonts-inter
    mkdir -p icons/web
    draw() { rsvg-convert --width "$2" "icons/$1.svg" | convert - "${@:4}" -strip "icons/web/$3.png"; }
    local plain=(-background '#17181c' -gravity center -alpha remove)
    draw icon 192 icon-192 -colors 255
    draw icon 512 icon-512
    draw icon 400 icon-maskable "${plain[@]}" -extent 512x512
    draw icon 180 apple-touch-icon "${plain[@]}"
    draw preview 1200 preview -alpha off
}

# The web build as static files, into the folder $1. The rest of the arguments are cargo's.
export_web() {
    need_python
    local built
    built=$(cargo build --locked "${@:2}" --message-format=json-render-diagnostics |
        sed -n '/"build-script-executed".*mikla-server/s/.*"out_dir":"\([^"]*\)".*/\1/p')
    python3 tools/packaging/web.py "$built/site" "$1"
}

# shellcheck shell=bash
# The phone apps. Their projects are generated in gen/, and then given our own files.

# Android's adaptive icon is our icon without its backing plate.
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

# Takes arguments for `tauri android init`.
generate_android() {
    local sources=gen/android/app/src kind
    # Every time: it writes Gradle's way back to the CLI afresh, and keeps the other files.
    tauri android init --ci "$@"
    cp tools/packaging/android/MainActivity.kt "$sources/main/java/games/mikla/app/"
    for kind in debug release; do
        mkdir -p "$sources/$kind"
        cp tools/packaging/android/AndroidManifest.xml "$sources/$kind/"
    done
    make_phone_icons
    cp -R gen/icons/android/. "$sources/main/res/"
}

# For CI. The generator only looks for the SDK's folders and a Java, so empty ones will do.
generate_android_without_sdk() {
    local empty=$MIKLA_TOOLS/no-android-sdk
    need_node_tool @tauri-apps/cli
    need_programs java:default-jre-headless
    mkdir -p gen "$empty"/{platforms,cmdline-tools,ndk/none}
    echo 'Pkg.Revision = 28.2.13676358' >"$empty/ndk/none/source.properties"
    ANDROID_HOME=$empty NDK_HOME=$empty/ndk/none generate_android --skip-targets-install
}

# Android installs no unsigned APK. The debug key is the one that Android Studio makes too.
sign_apks() {
    local signers=("$ANDROID_HOME"/build-tools/*/apksigner) apk
    if [[ -z ${ANDROID_KEYSTORE_FILE:-} ]]; then
        export ANDROID_KEYSTORE_FILE=$HOME/.android/debug.keystore ANDROID_KEYSTORE_PASSWORD=android
        say "Signing with the debug key. ANDROID_KEYSTORE_FILE names another."
        mkdir -p "$HOME/.android"
        [[ -f $ANDROID_KEYSTORE_FILE ]] ||
            keytool -genkeypair -keystore "$ANDROID_KEYSTORE_FILE" -storepass android -keyalg RSA \
                -alias androiddebugkey -validity 10000 -dname 'CN=Android Debug,O=Android,C=US'
    fi
    for apk in gen/android/app/build/outputs/apk/*/release/*-unsigned.apk; do
        [[ -f $apk ]] || continue
        "${signers[${#signers[@]} - 1]}" sign --ks "$ANDROID_KEYSTORE_FILE" \
            --ks-pass env:ANDROID_KEYSTORE_PASSWORD --out "${apk%-unsigned.apk}.apk" "$apk"
        say "Done: ${apk%-unsigned.apk}.apk"
    done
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
    generate_android
    tauri_with_notices android build --ci "$@"
    sign_apks
}

# Xcode calls the CLI back from the project's folder, which this takes. A link there is right
# wherever the tools are, and whatever path the generator has written.
point_xcode_at_tauri() {
    ln -sf "$tools/node/node_modules/@tauri-apps/cli/tauri.js" "$1/tauri"
    sed -i.old 's/node .* ios xcode-script/node tauri ios xcode-script/' \
        "$1/project.yml" "$1"/*.xcodeproj/project.pbxproj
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
    # Tauri's Xcode template lists src/ as a group of files to browse, and needs it to exist. What
    # is in mikla_iOS when the project is made goes into the app.
    mkdir -p src gen/apple/mikla_iOS
    cp tools/packaging/apple/PrivacyInfo.xcprivacy gen/apple/mikla_iOS/
    [[ -f gen/apple/project.yml ]] || tauri ios init --ci
    point_xcode_at_tauri gen/apple
    make_phone_icons
    cp gen/icons/ios/*.png gen/apple/Assets.xcassets/AppIcon.appiconset/
    TAURI_MIKLA_SERVER_URL=${MIKLA_SERVER_URL:-} tauri_with_notices ios build --ci "$@"
}

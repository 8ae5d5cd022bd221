# shellcheck shell=bash
# Installers and the web build. The README says which of this has been run.

# Started under npm, it would have the phones' projects call it back by `npm run`.
tauri() { env -u npm_execpath "$tools/node/node_modules/.bin/tauri" "$@"; }

# The notices are made, so they are named here: in tauri.conf.json every build would need them.
tauri_with_notices() {
    local notices='{"bundle":{"resources":{"gen/NOTICES.txt":"NOTICES.txt"}}}'
    # A phone's command has two words, and the arguments may end in some for cargo.
    local words=1
    [[ $1 == bundle ]] || words=2
    tauri "${@:1:words}" --config "$notices" "${@:words+1}"
}

app_version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }

write_notices() {
    need_python
    mkdir -p gen
    PYTHONUTF8=1 python3 tools/packaging/notices.py >gen/NOTICES.txt
}

prepare_bundle() {
    need_node_tool @tauri-apps/cli
    write_notices
}

# Bundles the release build for this system. Takes arguments for `tauri bundle`.
bundle_app() {
    prepare_bundle
    case $(uname -s) in
        Darwin) bundle_universal "$@" ;;
        Linux) bundle_for_linux "$@" ;;
        *) bundle_with_server "${CARGO_TARGET_DIR:-$PWD/target}/release/mikla-server.exe" \
            "$(rustc --print host-tuple).exe" "$@" ;;
    esac
}

# Takes the server, which goes beside the app, and the ending that Tauri wants its name to have.
bundle_with_server() {
    cp "$1" "gen/mikla-server-$2"
    tauri_with_notices bundle --ci --config '{"bundle":{"externalBin":["gen/mikla-server"]}}' "${@:3}"
}

# One app and one server for Apple silicon and Intel.
bundle_universal() {
    local target=${CARGO_TARGET_DIR:-$PWD/target} other=x86_64-apple-darwin program
    local universal=$target/universal-apple-darwin/release
    [[ $(rustc --print host-tuple) != "$other" ]] || other=aarch64-apple-darwin
    rust_has_target "$other" || rustup target add "$other"
    cargo build --locked --release --target "$other"
    mkdir -p "$universal"
    for program in mikla mikla-server; do
        lipo -create -output "$universal/$program" "$target"/{.,"$other"}/release/"$program"
    done
    bundle_with_server "$universal/mikla-server" universal-apple-darwin --target universal-apple-darwin "$@"
    cp -R "$universal/bundle" "$target/release/"
}

bundle_for_linux() {
    local package
    # Tauri would put it in a folder of the product's name, and Debian wants the package's.
    gzip -9n <tools/packaging/linux/changelog >gen/changelog.gz
    strip -o gen/mikla-server "${CARGO_TARGET_DIR:-$PWD/target}/release/mikla-server"
    tauri_with_notices bundle --ci "$@"
    has dpkg-query || return 0
    need_programs lintian:lintian
    for package in "${CARGO_TARGET_DIR:-$PWD/target}"/release/bundle/deb/*.deb; do
        [[ ! -f $package ]] || lintian --allow-root --fail-on error "$package"
    done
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

# shellcheck shell=bash
# Installs what ./x needs. Each need_ function does nothing when its tools are there.

export MIKLA_TOOLS=${MIKLA_TOOLS:-$HOME/.cache/mikla}
tools=$MIKLA_TOOLS
wasm=wasm32-unknown-unknown
least_rust=1.95.0
# For a machine where rustup cannot work. conda-forge has no wasm32 library for 1.95.
conda_rust=1.96.0

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}
has() { command -v "$1" >/dev/null; }

need_debian() {
    local package missing=() sudo=()
    has dpkg-query || fail "Please install your system's equivalent of these Debian packages: $*"
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    {
        "${sudo[@]}" apt-get update -qq &&
            "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    } || fail "Could not install them. As root, run: apt-get install ${missing[*]}"
}

# Takes PROGRAM:PACKAGE pairs.
need_programs() {
    local pair missing=()
    for pair; do has "${pair%:*}" || missing+=("${pair#*:}"); done
    ((${#missing[@]} == 0)) || need_debian "${missing[@]}"
}

need_app() {
    case $(uname -s) in
        Linux)
            { has cc && pkg-config --exists webkit2gtk-4.1 dbus-1; } 2>/dev/null ||
                need_debian build-essential pkg-config libwebkit2gtk-4.1-dev libdbus-1-dev \
                    gstreamer1.0-plugins-good
            ;;
        Darwin) xcode-select -p >/dev/null || fail "Apple's tools are missing. Run: xcode-select --install" ;;
    esac
    need_rust
}

# The desktop on which tests drive the real window.
need_desktop() {
    [[ $(uname -s) == Linux ]] ||
        fail "The window tests need Linux. Elsewhere, run: ./x test-portable"
    need_programs WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb openbox:openbox dbus-daemon:dbus \
        xclip:xclip xdotool:xdotool setxkbmap:x11-xkb-utils faketime:faketime import:imagemagick \
        setpriv:util-linux pgrep:procps dunst:dunst weston:weston ip:iproute2 zbarimg:zbar-tools
    ! has dpkg-query || need_debian fonts-dejavu-core fonts-noto-color-emoji gstreamer1.0-plugins-good
}

need_browsers() { need_programs chromium:chromium chromedriver:chromium-driver firefox-esr:firefox-esr; }

# An ACME authority for tests, and what they make and read certificates with.
need_authority() { need_programs pebble:pebble openssl:openssl curl:curl; }

# Tests start a PostgreSQL and a PgBouncer of their own, and leave the system's alone.
need_databases() {
    need_programs sqlite3:sqlite3 pgrep:procps
    has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || need_debian postgresql
    has pgbouncer || [[ -x /usr/sbin/pgbouncer ]] || install_pgbouncer
}

install_pgbouncer() {
    local sudo=()
    need_debian pgbouncer
    ((EUID == 0)) || sudo=(sudo)
    # The package starts a service, which nothing here uses.
    [[ ! -d /run/systemd/system ]] || "${sudo[@]}" systemctl disable --now --quiet pgbouncer || true
}

rust_is_recent() {
    local version
    version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) && [[ -n $version ]] &&
        [[ $(printf '%s\n' "$least_rust" "$version" | sort -V | head -n 1) == "$least_rust" ]]
}

rust_has_target() { [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]; }

# Puts conda-forge's Rust of this version on PATH, with the library for each target.
use_conda_rust() {
    local version=$1 prefix=$tools/rust-$1 name missing=() action=create
    for name in "${@:2}"; do
        [[ -d $prefix/lib/rustlib/$name ]] || missing+=("rust-std-$name=$version")
    done
    if ((${#missing[@]})); then
        has micromamba || return 1
        say "Installing Rust $version for ${*:2} from conda-forge into $prefix"
        [[ ! -d $prefix/conda-meta ]] || action=install
        micromamba "$action" -y -q -p "$prefix" -c conda-forge "rust=$version" "${missing[@]}" || return 1
    fi
    export PATH=$prefix/bin:$PATH
}

install_with_rustup() {
    if ! has rustup; then
        need_programs curl:curl
        say "Installing Rust with rustup"
        curl --proto '=https' -sSf --max-time 60 https://sh.rustup.rs | sh -s -- -y --no-modify-path || return 1
    fi
    if ! rust_is_recent; then
        say "Installing the current stable Rust"
        rustup toolchain install stable --no-self-update && export RUSTUP_TOOLCHAIN=stable
    fi
    say "Adding the $wasm target"
    rust_is_recent && rustup target add "$wasm"
}

need_rust() {
    export PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    # Once the fallback has been needed it stays in use, which keeps the build cache valid.
    if [[ ! -d $tools/rust-$conda_rust ]]; then
        if { rust_is_recent && rust_has_target "$wasm"; } || install_with_rustup; then return; fi
    fi
    use_conda_rust "$conda_rust" "$wasm" ||
        fail "Mikla needs Rust $least_rust or later with the $wasm target. Install rustup, then run: rustup update && rustup target add $wasm"
}

need_cargo_tools() {
    { cargo fmt --version && cargo clippy --version; } &>/dev/null ||
        rustup component add rustfmt clippy ||
        fail "rustfmt or clippy is missing. Run: rustup component add rustfmt clippy"
}

need_node_tool() {
    local version folder=${2:-$tools/node}
    case $1 in
        axe-core) version=4.14.1 ;;
        @biomejs/biome) version=2.6.11 ;;
        bgio-postgres) version=1.0.16 ;;
        boardgame.io) version=0.50.2 ;;
        lighthouse) version=12.8.2 ;;
        typescript) version=7.1.2 ;;
        socket.io-client) version=4.8.4 ;;
        stylelint) version=17.16.0 ;;
        stylelint-browser-compat) version=1.0.0-beta.180 ;;
        tslib) version=2.8.1 ;;
        @tauri-apps/cli) version=2.13 ;;
    esac
    ! grep -qs "\"version\": \"$version" "$folder/node_modules/$1/package.json" || return 0
    need_programs npm:npm
    say "Installing $1 $version into $folder"
    mkdir -p "$folder"
    npm install --silent --save-exact --prefix "$folder" "$1@$version" ||
        fail "Could not install $1. Run: npm install --prefix $folder $1@$version"
}

# Takes the program, and another way to install it.
need_conda_program() {
    export PATH=$PATH:$tools/$1/bin
    ! has "$1" || return 0
    say "Installing $1 from conda-forge into $tools/$1"
    micromamba create -y -q -p "$tools/$1" -c conda-forge "$1" || fail "$1 is missing. Run: $2"
}

need_nextest() {
    export PATH=$PATH:$tools/cargo/bin:$tools/cargo-nextest/bin
    has cargo-nextest || { has micromamba && (need_conda_program cargo-nextest ""); } ||
        cargo install --locked --debug --root "$tools/cargo" cargo-nextest@0.9.143
}

need_python() { need_programs python3:python3; }

need_python_tools() {
    local folder=$tools/python packages=(ruff==0.17.8 mypy==2.5.0)
    [[ $(cat "$folder/installed" 2>/dev/null) != "${packages[*]}" ]] || return 0
    need_python
    python3 -c 'import ensurepip' 2>/dev/null || need_debian python3-venv
    say "Installing ${packages[*]} into $folder"
    { python3 -m venv "$folder" && "$folder/bin/pip" install --quiet "${packages[@]}"; } ||
        fail "Could not install them. Run: python3 -m venv $folder && $folder/bin/pip install ${packages[*]}"
    echo "${packages[*]}" >"$folder/installed"
}

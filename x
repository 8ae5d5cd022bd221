#!/usr/bin/env bash
# The one entry point for work on Mikla. `./x help` lists the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source tools/scripts/setup.sh
source tools/scripts/ci.sh
source tools/scripts/cross-check.sh
source tools/scripts/lint.sh
source tools/scripts/package.sh
source tools/scripts/phones.sh
source tools/scripts/probe.sh
source tools/scripts/release.sh
source tools/scripts/server-package.sh
source tools/scripts/test.sh
source tools/scripts/windows.sh

target=${CARGO_TARGET_DIR:-$PWD/target}
# The crates that are built for wasm32 alone.
pages=(mikla-ui mikla-page mikla-web empty-window-ui)
# The rest. The bundler is left to the build scripts, which compile it in any case.
native=(--workspace "${pages[@]/#/--exclude=}" --exclude=mikla-bundler)
# The default members.
shipped=(--package={mikla,mikla-core,mikla-client,mikla-server,mikla-spreadsheet})
# With the test rigs, which need Linux.
tested=("${shipped[@]}" --package={mikla-e2e,mikla-load,mikla-rig})
# `./x ci` has built them with this.
tested+=(${MIKLA_CARGO_FLAG:+"$MIKLA_CARGO_FLAG"})

command_help() {
    cat <<'END'
Usage: ./x COMMAND

  run [--release] [ARGUMENTS]  build, serve the web build on loopback, and open the app
  test [FILTER]                run the tests, those in the real window and in browsers too
  test-portable                run the tests that need no Linux: the rules, the client and saving
  lint                         check formats and lints, with warnings denied
  ci                           do all of lint, test and cross, in less time than in turn
  build                        make release binaries in target/release/
  package                      make this system's installers and the web build, in target/release/bundle/
  package windows              on Linux, make the Windows programs and their installer
  wine                         do that, and run them and the portable tests under Wine
  android, ios [ARGUMENTS]     build for a phone, or say what is missing
  cross [TARGET...]            type-check what is built on Windows and macOS, and for iOS and Android
  bench [PART...]              measure the speed targets (docs/performance.md)
  bench server [PART...]       the same for the server, with load and faults
  bench web                    the same for the web build, with Lighthouse
  fuzz [SECONDS [TARGET...]]   fuzz what Mikla parses, for a minute each unless told
  mutate [ARGUMENTS]           run cargo-mutants on the core
  pictures                     take the manual's screenshots
  web-icons                    draw the web build's icons and link picture again
  words [ARGUMENTS]            rebuild Lingo's word lists (docs/words.md)
  help                         show this

Each command first installs what it needs. Tools go in ~/.cache/mikla, or in $MIKLA_TOOLS.
END
}

command_run() {
    local profile=dev folder=debug address=127.0.0.1:7878
    if [[ ${1:-} == --release ]]; then
        profile=release folder=release
        shift
    fi
    need_app
    [[ $profile == dev ]] || hide_builder_paths
    say "Building. The first build takes several minutes."
    # Built in, not passed as a flag, so that the app still asks before it goes online.
    MIKLA_SERVER_URL=${MIKLA_SERVER_URL:-http://$address} cargo build --locked --profile "$profile"

    say "Starting a server; its database and log are in $tools/server"
    say "To play in a browser, open http://$address"
    mkdir -p "$tools/server"
    (cd "$tools/server" && exec "$target/$folder/mikla-server" --listen "$address" 2>>server.log) &
    server=$!
    # It is gone already if another ./x run has the port; the app then uses that one.
    trap 'kill "$server" 2>/dev/null && wait "$server" || true' EXIT

    say "Opening Mikla"
    "$target/$folder/mikla" "$@"
}

command_test() {
    need_test_tools
    if (($#)); then run_tests "$@"; else run_all_tests; fi
}

command_test-portable() {
    need_app
    cargo build --locked
    cargo test --locked -p mikla-core -p mikla-client -p mikla
}

command_wine() {
    package_for_windows
    test_under_wine
    need_desktop
    need_databases
    need_nextest
    unset MIKLA_SERVER_URL
    cargo build --locked "${tested[@]}" --bins --tests
    MIKLA_WINDOWS=$target/$windows/release cargo nextest run --locked "${tested[@]}" --test wine
}

command_lint() {
    need_linters
    lint_without_compiling
    say "Rust"
    cargo clippy --locked "${native[@]}" --all-targets -- -D warnings
    lint_pages_and_fuzzers
}

command_cross() {
    need_cross_tools
    (($#)) || set -- "${cross_targets[@]}"
    for platform; do (cross_check "$platform"); done
}

command_ci() { run_ci; }

command_build() {
    need_app
    say "Building for release. The first build takes about a quarter of an hour on two cores."
    hide_builder_paths
    cargo build --locked --release
    check_for_builder_paths "$target"/release/mikla{,-server}
    check_stripped "$target"/release/mikla{,-server}
    [[ $(rustc --print host-tuple) != *-msvc ]] || check_for_vc_runtime "$target"/release/mikla{,-server}.exe
    say "Done: $target/release/mikla and $target/release/mikla-server"
}

command_package() {
    if [[ ${1:-} == windows ]]; then
        package_for_windows
        return
    fi
    command_build
    export_web "$target/release/bundle/web" --release
    say "The web build is in $target/release/bundle/web"
    bundle_app "$@"
    package_server "$target/release"
}

command_android() { build_android "$@"; }

command_ios() { build_ios "$@"; }

command_bench() {
    if [[ ${1:-} == server ]]; then
        bench_server "${@:2}"
        return
    fi
    command_build
    need_desktop
    need_browsers
    need_node_tool lighthouse "$tools/lighthouse"
    build_beside_release empty-window empty-window
    # By itself, since its features would have Tauri and the server compiled again.
    cargo build --locked --release --package mikla-e2e --bin bench
    "$target/release/bench" "$@"
}

bench_server() {
    need_databases
    local tool
    for tool in boardgame.io bgio-postgres socket.io-client; do need_node_tool "$tool" "$tools/peer"; done
    command_build
    build_beside_release mikla-load bench-server
    NODE_PATH=$tools/peer/node_modules "$target/release/bench-server" "$@"
}

# Takes a package and its program. Cargo chooses features and the kind of code for all that is built
# together, so only beside the shipped programs does it find the dependencies of `./x build` compiled.
build_beside_release() {
    cargo build --locked --release "${shipped[@]}" --bin={mikla,mikla-server} --package "$1" --bin "$2"
}

command_pictures() {
    need_app
    need_desktop
    need_browsers
    cargo build --locked "${tested[@]}" --bins --tests
    mkdir -p docs/pictures
    "$target/debug/pictures"
}

command_web-icons() { make_web_pictures; }

command_fuzz() {
    need_rust
    need_programs c++:g++
    fuzz "$@"
}

command_mutate() {
    need_rust
    mutate "$@"
}

command_words() {
    need_debian hunspell-lv scowl
    need_python_tools
    "$tools/python/bin/pip" install --quiet -r tools/words/requirements.txt
    "$tools/python/bin/python" tools/words/build.py "$@"
}

command=${1:-help}
[[ $command != -h && $command != --help ]] || command=help
if ! declare -F "command_$command" >/dev/null; then
    command_help >&2
    fail "There is no command '$command'."
fi
"command_$command" "${@:2}"

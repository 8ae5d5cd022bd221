# shellcheck shell=bash
# The parts of `./x test`.

need_test_tools() {
    need_app
    need_desktop
    need_browsers
    need_databases
    need_authority
    need_python
    need_node_tool axe-core
    need_node_tool @tauri-apps/cli
    need_nextest
}

need_packaging_test_tools() { need_programs appstreamcli:appstream java:default-jre-headless; }

# Takes nextest's arguments.
run_tests() {
    say "Building"
    unset MIKLA_SERVER_URL
    # With the tests, whose features would otherwise have many crates built twice.
    cargo build --locked "${tested[@]}" --bins --tests
    say "Testing"
    local ignored=default
    [[ -z ${MIKLA_COLOURING_VECTORS:-} ]] || ignored=all
    cargo nextest run --locked "${tested[@]}" --run-ignored "$ignored" "$@"
}

run_all_tests() {
    export MIKLA_OPTIMISE_WEB=1
    run_tests
    cargo nextest run --locked "${tested[@]}" --run-ignored only --no-capture under_its_ceiling
    cargo test --locked "${tested[@]}" --doc
    cargo nextest run --locked -p mikla-core --lib --cargo-profile heavy solver
    python3 -m unittest discover -s tools/words
    need_packaging_test_tools
    generate_android_without_sdk
    python3 -m unittest discover -s tools/packaging
}

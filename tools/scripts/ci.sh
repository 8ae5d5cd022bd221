# shellcheck shell=bash
# All that `./x lint`, `test` and `cross` check, arranged to keep two cores busy.

run_ci() {
    need_linters
    need_test_tools
    need_packaging_test_tools
    need_cross_tools
    lint_without_compiling

    say "Building and linting"
    unset MIKLA_SERVER_URL
    # clippy and rustc would undo each other's incremental caches.
    export CARGO_INCREMENTAL=0
    export MIKLA_CARGO_FLAG="--config=build.rustc-workspace-wrapper='$PWD/tools/scripts/linting-compiler'"
    MIKLA_OPTIMISE_WEB=1 cargo build --locked "$MIKLA_CARGO_FLAG" "${native[@]}" --bins --tests

    # The tests wait for much of their time, and the other checks get what they leave.
    local log=$target/lint-and-cross.log status=0
    # In a process group of their own, so that they can be stopped.
    set -m
    {
        renice -n 19 -p "$BASHPID" >/dev/null
        lint_pages_and_fuzzers
        command_cross
    } &>"$log" </dev/null &
    other_checks=$!
    set +m
    trap 'kill -- "-$other_checks" 2>/dev/null || true' EXIT
    ./x test

    say "The tests have passed. Waiting for the checks that write to $log"
    wait "$other_checks" || status=$?
    trap - EXIT
    cat "$log"
    ((status == 0)) || fail "A lint or a check for another system failed."
    say "All passed, in $((SECONDS / 60)) min $((SECONDS % 60)) s"
}

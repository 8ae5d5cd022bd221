# shellcheck shell=bash
# Looks for what the tests miss: by fuzzing the parsers, and by mutating the rules.

fuzz_targets=(answer challenge equation import lesson link request save)

# Takes CRATE@VERSION.
need_cargo_program() {
    export PATH=$PATH:$MIKLA_TOOLS/cargo/bin
    has "${1%@*}" || cargo install --locked --debug --root "$MIKLA_TOOLS/cargo" "$1"
}

# The fixtures and the manual's examples are where each target starts.
seed_fuzz_corpus() {
    local corpus=tests/fuzz/corpus fixtures=core/tests/fixtures target
    for target in "${fuzz_targets[@]}"; do mkdir -p "$corpus/$target"; done
    cp "$fixtures"/export-* "$corpus/import"
    cp "$fixtures"/save-* "$fixtures"/history-* "$corpus/save"
    sed -n 's/^→ //p' docs/protocol.md | split -l 1 - "$corpus/request/manual-"
    sed -n 's/^← //p' docs/protocol.md >"$corpus/answer/manual"
    printf '12+34=46' >"$corpus/equation/sum"
    printf 'mikla://lingo/BCD234?server=http%%3A//[::1]:7878/a' >"$corpus/link/match"
    printf 'mikla://numble/85XS-0BGY-A0AM-MQ' | tee "$corpus/link/challenge" >"$corpus/challenge/link"
}

fuzz() {
    local seconds=${1:-60} targets=("${@:2}") target
    ((${#targets[@]})) || targets=("${fuzz_targets[@]}")
    need_cargo_program cargo-fuzz@0.13.2
    seed_fuzz_corpus
    for target in "${targets[@]}"; do
        say "Fuzzing $target for $seconds s"
        # The code has no unsafe, so it needs no sanitizer, and thus no nightly Rust.
        cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions "$target" -- \
            -max_total_time="$seconds" -timeout=10 -verbosity=0 -print_final_stats=1
    done
}

mutate() {
    need_cargo_program cargo-mutants@27.1.0
    cargo mutants --package mikla-core --output "${CARGO_TARGET_DIR:-target}" "$@"
}

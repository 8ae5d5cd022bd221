# shellcheck shell=bash
# The parts of `./x lint`.

need_linters() {
    need_app
    need_cargo_tools
    need_programs shellcheck:shellcheck
    need_conda_program actionlint "go install github.com/rhysd/actionlint/cmd/actionlint@latest"
    need_conda_program cargo-deny "cargo install --locked cargo-deny"
    need_conda_program cargo-machete "cargo install --locked cargo-machete"
    local tool
    for tool in typescript @biomejs/biome stylelint stylelint-browser-compat tslib; do
        need_node_tool "$tool"
    done
    need_python_tools
}

lint_without_compiling() {
    say "Rust's format"
    cargo fmt --all --check
    cargo fmt --manifest-path tests/fuzz/Cargo.toml --check
    say "Dependencies"
    cargo deny --locked check licenses
    cargo machete
    say "Shell"
    shellcheck --external-sources x .ci/run tools/scripts/{linting,stub}-compiler \
        tools/packaging/server/{backup,postinst,postrm,prerm}
    say "Workflows"
    actionlint
    say "CSS and JavaScript"
    "$tools/node/node_modules/.bin/biome" ci --error-on-warnings
    "$tools/node/node_modules/.bin/stylelint" --config .config/stylelint.yaml \
        --config-basedir "$tools/node" '{src-ui,crates/web}/src/**/*.css'
    "$tools/node/node_modules/.bin/tsc" --project crates/web/tsconfig.json
    "$tools/node/node_modules/.bin/tsc" --project crates/web/tsconfig.worker.json
    say "Python"
    "$tools/python/bin/ruff" check
    "$tools/python/bin/ruff" format --check
    for folder in tools/words tools/font; do
        "$tools/python/bin/mypy" --strict --config-file "$folder/pyproject.toml" "$folder"
    done
    "$tools/python/bin/mypy" --strict tools/packaging
}

lint_pages_and_fuzzers() {
    # In the folder of the UI's own build, which has compiled the macros.
    cargo clippy --locked "${pages[@]/#/--package=}" --target "$wasm" --target-dir "$target/ui" -- -D warnings
    HOST_CXX=$stub_compiler HOST_AR=$stub_compiler \
        cargo clippy --locked --manifest-path tests/fuzz/Cargo.toml --target-dir "$target/fuzz" -- -D warnings
}

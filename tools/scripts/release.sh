# shellcheck shell=bash
# Release builds: keeping the builder's paths out of them, and building the last release again.

# Where sources are, for the compilers. Panics and C's assertions name their files.
builder_paths() {
    printf '%s\n' "${CARGO_HOME:-$HOME/.cargo}" "$(rustc --print sysroot)" "${CARGO_TARGET_DIR:-$PWD/target}"
}

# The encoded flags override RUSTFLAGS, and unlike those they allow a space in a path.
hide_builder_paths() {
    local flags path
    read -ra flags <<<"${RUSTFLAGS:-}"
    while read -r path; do
        ! has cygpath || path=$(cygpath --windows "$path")
        flags+=("--remap-path-prefix=$path=/build")
    done < <(builder_paths)
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    export CARGO_ENCODED_RUSTFLAGS
}

# Takes built files.
check_for_builder_paths() {
    local found
    found=$(grep -aoFf <(builder_paths && echo "$PWD/") "$@" | sort -u) || true
    [[ -z $found ]] || fail "A built file holds a path of this machine: $found"
}

# Builds the last release in a folder of its own. Takes cargo's arguments.
build_released() {
    local folder=$MIKLA_TOOLS/release-$released_commit
    say "Building release $released_commit in $folder"
    if [[ ! -f $folder/Cargo.toml ]]; then
        mkdir -p "$folder"
        git archive "$released_commit" | tar -x -C "$folder"
    fi
    # The recorder is newer than the release that it is written against.
    mkdir -p "$folder/client/examples"
    cp -u crates/client/examples/record.rs "$folder/client/examples"
    grep -q dev-dependencies "$folder/client/Cargo.toml" ||
        printf '\n[dev-dependencies]\nserde_json.workspace = true\n' >>"$folder/client/Cargo.toml"
    (cd "$folder" && CARGO_TARGET_DIR=$folder/target cargo build "$@")
}

# For `./x bench release`.
need_released_app() {
    export MIKLA_RELEASED_APP=$MIKLA_TOOLS/release-$released_commit/target/release/mikla
    [[ -x $MIKLA_RELEASED_APP ]] || build_released --release -p mikla
}

# For `./x compat`.
need_released_programs() {
    export MIKLA_RELEASED=$MIKLA_TOOLS/release-$released_commit/target/debug
    build_released -p mikla -p mikla-server -p mikla-client --bins --example record
}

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

# Builds the app of the last release, for `./x bench release`.
need_released_app() {
    local folder=$MIKLA_TOOLS/release-$released_commit
    export MIKLA_RELEASED_APP=$folder/target/release/mikla
    [[ ! -x $MIKLA_RELEASED_APP ]] || return 0
    say "Building the app of release $released_commit in $folder"
    mkdir -p "$folder"
    git archive "$released_commit" | tar -x -C "$folder"
    (cd "$folder" && CARGO_TARGET_DIR=$folder/target cargo build --locked --release -p mikla)
}

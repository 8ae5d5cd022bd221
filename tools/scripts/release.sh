# shellcheck shell=bash
# Keeps what only the builder has out of release builds.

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

# Takes built files. It knows the symbol table by its name in ELF, so Linux checks for all.
check_stripped() {
    local found
    found=$(grep -alF .symtab "$@") || true
    [[ -z $found ]] || fail "This still has its symbols: $found"
}

# Takes built files. A Windows with no Visual Studio lacks that library.
check_for_vc_runtime() {
    local found
    found=$(grep -ali 'vcruntime140.dll' "$@") || true
    [[ -z $found ]] || fail "This would not start on a clean Windows, for want of VCRUNTIME140.dll: $found"
}

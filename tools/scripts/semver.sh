# shellcheck shell=bash
# Checks that the public Rust items of the last release are all still there.

released_commit=56081fa
released_packages=(mikla-core mikla-client mikla-server)
semver_checks_version=0.51.0
# New variants and new fields. Given rustdoc's files, the tool reads no lint table from Cargo.toml.
allowed_semver_lints=(
    enum_variant_added
    enum_struct_variant_field_added
    enum_tuple_variant_field_added
    constructible_struct_adds_field
    constructible_struct_adds_private_field
)

need_semver_checks() {
    semver_checks=$MIKLA_TOOLS/cargo/bin/cargo-semver-checks
    [[ $("$semver_checks" --version 2>/dev/null) != *" $semver_checks_version" ]] || return 0
    say "Installing cargo-semver-checks $semver_checks_version into $MIKLA_TOOLS/cargo"
    # Its own profiles optimise, which takes far longer than all its runs.
    cargo install --locked --debug --root "$MIKLA_TOOLS/cargo" \
        --config profile.dev.debug=false --config profile.dev.incremental=false \
        --config 'profile.dev.package."*".opt-level=0' \
        --config 'profile.dev.package."*".debug-assertions=false' \
        "cargo-semver-checks@$semver_checks_version"
}

# Writes JSON into the target's doc/ for the packages named in $1. The rest goes to cargo.
write_rustdoc() {
    MIKLA_SKIP_UI=1 MIKLA_DOCUMENTED=$1 RUSTDOC=$PWD/tools/scripts/rustdoc-json \
        cargo doc --quiet --locked --no-deps --lib "${@:2}"
}

# Takes the folder that keeps the release's JSON, and packages.
need_released_rustdoc() {
    local folder=$1 package missing=()
    for package in "${@:2}"; do
        [[ -f $folder/${package//-/_}.json ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    git cat-file -e "$released_commit^{commit}" 2>/dev/null ||
        fail "The release, commit $released_commit, is not in this clone. Run: git fetch --unshallow"
    say "Reading the API of release $released_commit into $folder"
    local source=$folder/source
    mkdir -p "$source"
    git archive "$released_commit" | tar -x -C "$source"
    # The server's build script makes only the web build, which is no part of the API.
    rm "$source/server/build.rs"
    touch "$source/web.rs"
    OUT_DIR=$source CARGO_TARGET_DIR=$source/target write_rustdoc "${missing[*]}" \
        --manifest-path "$source/Cargo.toml" --all-features "${missing[@]/#/--package=}"
    mv "$source"/target/doc/*.json "$folder"
    rm -rf "$source"
}

# Takes a package, the release's JSON and today's.
compare_api() {
    local report status=0 lints breaks
    # As a minor release whatever the version says: deprecations pass, and breaks do not.
    report=$("$semver_checks" semver-checks --color never --release-type minor \
        --baseline-rustdoc "$2" --current-rustdoc "$3" 2>&1) || status=$?
    lints=$(sed -En 's/^--- (failure|warning) ([a-z_]+):.*/\2/p' <<<"$report")
    breaks=$(grep -vxFf <(printf '%s\n' "${allowed_semver_lints[@]}") <<<"$lints" || true)
    if [[ -n $breaks ]]; then
        echo "$report" >&2
        fail "$1 breaks release $released_commit: ${breaks//$'\n'/, }"
    elif ((status != 0)) && [[ -z $lints ]]; then
        echo "$report" >&2
        fail "cargo-semver-checks could not check $1."
    fi
    echo "$1 keeps the API of release $released_commit"
}

# Takes the packages to check as one word, and then cargo's arguments that select them.
check_semver() {
    local packages package docs=${CARGO_TARGET_DIR:-target}/doc released
    read -ra packages <<<"$1"
    for package in "${packages[@]}"; do
        [[ " ${released_packages[*]} " == *" $package "* ]] ||
            fail "There is no released package '$package'. They are: ${released_packages[*]}"
        rm -f "$docs/${package//-/_}.json"
    done
    need_semver_checks
    # Both sides must come from one rustdoc.
    released=$MIKLA_TOOLS/api-$released_commit-rust-$(rustc --version | cut -d ' ' -f 2)
    need_released_rustdoc "$released" "${packages[@]}"
    write_rustdoc "$@"
    for package in "${packages[@]}"; do
        compare_api "$package" {"$released","$docs"}/"${package//-/_}.json"
    done
}

name: Tests

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, as in the README. Ubuntu's browsers are snaps, which cannot be driven.
          - { os: ubuntu-24.04, container: "rust:1-bookworm", command: "CARGO_TARGET_DIR=$PWD/target .ci/run" }
          - { os: windows-2025, command: ./x test-portable }
          - { os: macos-15, command: ./x test-portable }
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.container }}
      # The tests between several computers make network namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - if: runner.os == 'Linux'
        run: git config --global --add safe.directory "$PWD"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      # It keeps the dependencies in target/, under a key made of the toolchain and the lock files.
      - uses: Swatinem/rust-cache@v2
        with:
          cache-on-failure: true
          # One copy for each system fills much of a repository's room. Branches read that of main.
          save-if: ${{ github.ref_name == github.event.repository.default_branch }}
      - run: ${{ matrix.command }}

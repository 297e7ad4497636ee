name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  released-api:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: cargo xtask compat

  same-bits:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      # Each test that pins output has "pin" in its name.
      - run: cargo test --locked --tests pin

  # The peers and Bevy take minutes to compile, so `.ci/run` leaves them out.
  other-workspaces:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo check --workspace --manifest-path benchmarks/Cargo.toml
      - run: cargo check --manifest-path benchmarks/procgen/quick-noise/Cargo.toml
      - run: cargo check --manifest-path examples/bevy/Cargo.toml

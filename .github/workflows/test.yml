name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # This image has Rust, Java, Swift and conda; `cargo xtask test` fetches the rest.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          # `cargo install --git` cannot fetch from a shallow clone.
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/reversi
            ~/.cargo/registry
            ~/.gradle/caches
          key: test-${{ hashFiles('Cargo.lock', 'android/**/libs.versions.toml') }}
          restore-keys: test-
      - name: Add the phone targets
        run: rustup target add aarch64-linux-android armv7-linux-androideabi aarch64-apple-ios aarch64-unknown-linux-gnu
      - name: Let the full-disk tests mount a small disk
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

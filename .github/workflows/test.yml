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

# xtask passes over the runner's own Java, Gradle, Swift, linters and conda.
env:
  REVERSI_PINNED: "1"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          # `cargo install --git` cannot fetch from a shallow clone.
          fetch-depth: 0
      - uses: ./.github/actions/rust
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/reversi/target
            ~/.cargo/registry
            ~/.gradle/caches
          key: test-${{ hashFiles('Cargo.lock', 'android/**/libs.versions.toml') }}
          restore-keys: test-
      - name: Make room for the toolchains
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup "$ANDROID_HOME"
      - name: Let the full-disk tests mount a small disk
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # The Android workflow runs that stage, with the real SDK.
      - run: bash .ci/run --except android

name: Laptops

# The README's two commands, with nothing but Rust and a C compiler, and no cache.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

# xtask passes over the runner's own Java, Gradle, Swift, linters and conda.
env:
  REVERSI_PINNED: "1"

jobs:
  laptop:
    name: ${{ matrix.container || matrix.runner }} on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        # `skipped` names the stages that a system cannot run. Any other skipped stage fails the job.
        include:
          - { runner: macos-26, skipped: arm }
          - { runner: macos-26-intel, skipped: arm }
          - { runner: windows-2025, skipped: arm swift }
          - { runner: windows-11-arm, skipped: android arm swift }
          # A container may not mount the root that Swift runs in, so the Test workflow runs that stage.
          - { runner: ubuntu-24.04, container: "ubuntu:24.04", options: --except swift }
          - { runner: ubuntu-24.04, container: "debian:12", options: --except swift }
          - { runner: ubuntu-24.04-arm, container: "ubuntu:24.04", options: --except swift, skipped: android }
          - { runner: ubuntu-24.04-arm, container: "debian:13", options: --except swift, skipped: android }
    defaults:
      run:
        shell: bash
    env:
      DEVELOPER_DIR: /Applications/Xcode_26.6.app/Contents/Developer
    steps:
      - name: Install a C compiler and a display
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git gcc libc6-dev xvfb xauth libxi6 libxrender1 libxtst6
          echo "DISPLAY_RUNNER=xvfb-run" >>"$GITHUB_ENV"
      - uses: actions/checkout@v7
        with:
          # `cargo install --git` cannot fetch from a shallow clone.
          fetch-depth: 0
      - name: Trust the checkout, which another user made
        if: matrix.container
        run: git config --global --add safe.directory '*'
      - uses: ./.github/actions/rust
      - name: cargo xtask test
        env:
          OPTIONS: ${{ matrix.options }}
          EXPECTED: ${{ matrix.skipped }}
        run: |
          unset CI
          read -ra options <<<"$OPTIONS"
          ANDROID_HOME="$RUNNER_TEMP/no-sdk" cargo xtask test --yes "${options[@]}" | tee "$RUNNER_TEMP/test.log"
          test "$(awk '$2 == "SKIPPED" && $4 == "s" { print $1 }' "$RUNNER_TEMP/test.log" | xargs)" = "$EXPECTED"
      - name: cargo xtask run
        if: ${{ !cancelled() }}
        run: ${DISPLAY_RUNNER:+"$DISPLAY_RUNNER"} bash .ci/opens-window --yes

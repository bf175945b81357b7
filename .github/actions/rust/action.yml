name: Rust
description: Selects the one Rust that every workflow uses, since each release of clippy has new lints.

runs:
  using: composite
  steps:
    - shell: bash
      run: |
        if ! command -v rustup; then
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
        fi
    - shell: bash
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --no-self-update
        rustup default 1.95.0

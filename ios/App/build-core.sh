#!/bin/sh
# The Xcode project's first step.
set -eu
cd "$SRCROOT/../.."

# Xcode's variables would make Cargo link its build scripts for the phone, and Xcode's PATH has no Cargo.
exec env -i HOME="$HOME" DEVELOPER_DIR="$DEVELOPER_DIR" \
  PATH="$HOME/.cargo/bin:/opt/homebrew/opt/rustup/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin" \
  cargo xtask ios-core "$PLATFORM_NAME" "$ARCHS" "$IPHONEOS_DEPLOYMENT_TARGET" "$BUILT_PRODUCTS_DIR"

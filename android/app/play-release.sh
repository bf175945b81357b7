#!/usr/bin/env bash
# Plays f5 in the app on the connected phone or emulator, which must be showing a new game.
# A running process proves nothing: when R8 has broken the way to the core, the app stays up to show the error.
set -euo pipefail

# Prints what a screen reader would find on f5, once that matches the pattern.
await_f5() {
  for _ in $(seq 20); do
    screen="$(adb exec-out uiautomator dump /dev/tty || true)"
    if grep -o '<node [^>]*content-desc="f5[^>]*>' <<<"$screen" | grep "$1"; then
      return
    fi
    sleep 1
  done
  echo "f5 never matched $1. The screen held: $screen" >&2
  adb logcat -d '*:E' >&2
  return 1
}

square="$(await_f5 'clickable="true"')"
read -r left top right bottom <<<"$(grep -o 'bounds="[^"]*"' <<<"$square" | tr -c '0-9' ' ')"
adb shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
await_f5 'content-desc="f5, \(Dark\|Light\)'

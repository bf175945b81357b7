name: Android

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
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The oldest Android that the app supports, and the newest that it targets.
        api-level: [26, 36]
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - name: Make room for the emulator
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL "$ANDROID_HOME/ndk"
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "21"
          cache: gradle
      - uses: Swatinem/rust-cache@v2
      - name: Install the SDK packages
        run: >-
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager"
          platform-tools 'platforms;android-36' 'ndk;29.0.14206865'
      - name: Build, lint and test with the real SDK and NDK
        run: cargo xtask test android
      - name: Check that the core's symbols are in the bundle, and that the 64-bit libraries suit 16 KB pages
        run: |
          unzip -q android/app/build/outputs/bundle/release/app-release.aab -d "$RUNNER_TEMP/bundle"
          cd "$RUNNER_TEMP/bundle/base/lib"
          for abi in arm64-v8a armeabi-v7a x86_64; do
            readelf --sections "../../BUNDLE-METADATA/com.android.tools.build.debugsymbols/$abi/libreversi_core.so.sym" | grep -F .symtab
            test "$(readelf --sections "$abi/libreversi_core.so" | grep -cF .symtab)" = 0
          done
          for library in arm64-v8a/*.so x86_64/*.so; do
            for alignment in $(readelf --segments --wide "$library" | awk '$1 == "LOAD" { print $NF }'); do
              if (( alignment < 16384 )); then
                echo "$library is aligned to $alignment"
                exit 1
              fi
            done
          done
      - uses: actions/upload-artifact@v7
        if: matrix.api-level == 36
        with:
          name: reversi-android-debug-key
          path: |
            android/app/build/outputs/apk/release/app-release.apk
            android/app/build/outputs/bundle/release/app-release.aab
            android/app/build/outputs/screenshots
          if-no-files-found: error
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Play in an emulator, then play the release build there
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api-level }}
          arch: x86_64
          profile: pixel_6
          script: |
            cargo xtask android --test --install
            android/app/play-release.sh

name: Release

# Needs three repository secrets: see docs/building/publishing.md.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

# xtask passes over the runner's own Java, Gradle, Swift, linters and conda.
env:
  REVERSI_PINNED: "1"

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - name: Check that the tag is the version in Cargo.toml
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "21"
      - name: Install the SDK packages
        run: >-
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager"
          platform-tools 'platforms;android-36' 'ndk;29.0.14206865'
      - name: Build and sign
        env:
          REVERSI_KEYSTORE_BASE64: ${{ secrets.REVERSI_KEYSTORE_BASE64 }}
          REVERSI_KEYSTORE_PASSWORD: ${{ secrets.REVERSI_KEYSTORE_PASSWORD }}
          REVERSI_KEY_ALIAS: ${{ secrets.REVERSI_KEY_ALIAS }}
          REVERSI_KEY_PASSWORD: ${{ secrets.REVERSI_KEY_PASSWORD }}
        run: |
          : "${REVERSI_KEYSTORE_BASE64:?this secret is not set}" "${REVERSI_KEYSTORE_PASSWORD:?this secret is not set}"
          : "${REVERSI_KEY_ALIAS:?this secret is not set}"
          export REVERSI_KEYSTORE="$RUNNER_TEMP/release.jks"
          trap 'rm -f "$REVERSI_KEYSTORE"' EXIT
          base64 --decode <<<"$REVERSI_KEYSTORE_BASE64" >"$REVERSI_KEYSTORE"
          cargo xtask android
          mkdir signed
          for abi in arm64-v8a armeabi-v7a x86_64; do
            cp "android/app/build/outputs/apks/reversi-$abi.apk" "signed/reversi-$GITHUB_REF_NAME-$abi.apk"
          done
          cp android/app/build/outputs/bundle/release/app-release.aab "signed/reversi-$GITHUB_REF_NAME.aab"
      - uses: actions/upload-artifact@v7
        with:
          name: signed
          path: signed
          if-no-files-found: error

  # A job of its own, so that the build's tools never hold a token that can write.
  attach:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: signed
      - name: Attach the APKs to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.apk --clobber

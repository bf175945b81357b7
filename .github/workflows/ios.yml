name: iOS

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
  ios:
    runs-on: macos-26
    timeout-minutes: 75
    env:
      DEVELOPER_DIR: /Applications/Xcode_26.6.app/Contents/Developer
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/rust
      - uses: Swatinem/rust-cache@v2
      - name: Build the app, play in a simulator and photograph every screen
        run: |
          simulator="$(xcrun simctl list devices available --json |
            jq -r '[.devices | to_entries | sort_by(.key)[].value[].name | select(startswith("iPhone"))] | last')"
          cargo xtask ios --simulator "$simulator"
      - name: Take the screenshots out of the results
        if: ${{ !cancelled() }}
        run: |
          xcrun xcresulttool export attachments --path target/ios/tests.xcresult --output-path attachments
          mkdir screenshots
          jq -r '.[].attachments[] | select(.suggestedHumanReadableName | test("^[A-Za-z]+-(light|dark)"))
            | "\(.exportedFileName) \(.suggestedHumanReadableName | sub("[_.].*"; ""))"' attachments/manifest.json |
            while read -r file name; do cp "attachments/$file" "screenshots/$name.png"; done
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: ios-screenshots
          path: screenshots
          if-no-files-found: error
      - name: Build for iPhones, unsigned
        run: >-
          xcodebuild -project ios/App/Reversi.xcodeproj -scheme Reversi -configuration Release
          -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO build
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: ios-test-results
          path: target/ios/tests.xcresult

# XcodeGen makes Reversi.xcodeproj from this file; `cargo xtask ios` runs it.
name: Reversi

options:
  deploymentTarget:
    iOS: "17.0"

packages:
  ReversiKit:
    path: ..

settings:
  base:
    REVERSI_BUNDLE_ID: app.reversi
    MARKETING_VERSION: "${REVERSI_VERSION}"
    CURRENT_PROJECT_VERSION: "${REVERSI_BUILD}"
    CODE_SIGN_STYLE: Automatic
    GENERATE_INFOPLIST_FILE: YES
    SWIFT_VERSION: "5.0"
    # The XCFramework holds the core for iOS and its simulator only.
    SUPPORTS_MACCATALYST: NO

targets:
  Reversi:
    type: application
    platform: iOS
    sources: [Sources, Resources]
    dependencies:
      - package: ReversiKit
        product: ReversiViews
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(REVERSI_BUNDLE_ID)
        INFOPLIST_FILE: Info.plist
    scheme:
      testTargets: [ReversiUITests]

  ReversiUITests:
    type: bundle.ui-testing
    platform: iOS
    sources: [UITests]
    dependencies:
      - target: Reversi
      - package: ReversiKit
        product: ReversiTour
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(REVERSI_BUNDLE_ID).uitests

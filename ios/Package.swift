// swift-tools-version: 6.0

import CompilerPluginSupport
import PackageDescription

// This package is for the tests; the app is App/Reversi.xcodeproj. `cargo xtask test swift` builds
// the core for the machine it runs on, and names that library's folder here.
let hostLibrary: String =
  Context.environment["REVERSI_HOST_LIBRARY"] ?? Context.packageDirectory + "/../target/debug"

let linking: [LinkerSetting] = [
  .linkedLibrary("reversi_core"),
  .unsafeFlags(["-L", hostLibrary, "-Xlinker", "-rpath", "-Xlinker", hostLibrary]),
  // Swift 6.0's Observation library for Linux refers to a symbol that nothing defines or calls.
  .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
]

let package: Package = Package(
  name: "ReversiKit",
  platforms: [.macOS(.v14)],
  targets: [
    .systemLibrary(name: "ReversiCoreFFI", path: "Generated/ReversiCoreFFI"),
    // A target of its own, because generated code breaks under an app's main-actor default.
    .target(
      name: "ReversiCore", dependencies: ["ReversiCoreFFI"], path: "Generated/ReversiCore",
      swiftSettings: [.swiftLanguageMode(.v5)], linkerSettings: linking),
    .target(name: "ReversiTour"),
    .target(name: "ReversiModel", dependencies: ["ReversiCore", "ReversiTour"]),
    .testTarget(name: "ReversiModelTests", dependencies: ["ReversiModel"]),
    // The examples in docs/reference/bindings.md, made into tests.
    .testTarget(name: "ReferenceTests", dependencies: ["ReversiCore"], path: "Generated/Examples"),
  ]
)

#if os(Linux)
  // Linux has none of Apple's frameworks, so Check/ declares what we use of each.
  func declarations(_ name: String, using others: [Target.Dependency] = []) -> Target {
    .target(name: name, dependencies: others, path: "Check/\(name)")
  }
  package.targets += [
    declarations("AVFoundation"),
    declarations("UniformTypeIdentifiers"),
    declarations("UIKit", using: ["UniformTypeIdentifiers"]),
    .macro(name: "PreviewsMacros", path: "Check/PreviewsMacros"),
    declarations("SwiftUI", using: ["PreviewsMacros"]),
    declarations("Charts", using: ["SwiftUI"]),
    declarations("XCUIAutomation"),
    .target(
      name: "ReversiViews",
      dependencies: ["ReversiModel", "SwiftUI", "Charts", "UIKit", "AVFoundation"]),
    .executableTarget(name: "AppCheck", dependencies: ["ReversiViews"], path: "App/Sources"),
    .target(
      name: "UITestsCheck", dependencies: ["ReversiTour", "UIKit", "XCUIAutomation"],
      path: "App/UITests"),
  ]
#endif

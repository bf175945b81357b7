import ReversiTour
import XCTest

#if canImport(XCUIAutomation)
  import XCUIAutomation
#endif

final class ScreenshotTests: XCTestCase {
  @MainActor
  func testEveryScreenIsReachedAndPhotographed() {
    for stop in Stop.allCases {
      let app = XCUIApplication()
      app.launchEnvironment["REVERSI_FOLDER"] = UUID().uuidString
      app.launch()
      XCTAssertTrue(app.element("page.game").waitForExistence(timeout: 60))
      if let missing = stop.presses.first(where: { !app.press($0) }) {
        XCTFail("\(stop) has no \(missing) to press")
      }
      XCTAssertTrue(app.element("page." + stop.page).waitForExistence(timeout: 20), "\(stop)")

      for appearance in [XCUIDevice.Appearance.dark, .light] {
        XCUIDevice.shared.appearance = appearance
        // Nothing says when the colours have finished changing.
        Thread.sleep(forTimeInterval: 2)
        let picture = XCTAttachment(screenshot: app.screenshot())
        picture.name = stop.rawValue + (appearance == .dark ? "-dark" : "-light")
        picture.lifetime = .keepAlways
        add(picture)
      }
      app.terminate()
    }
  }
}

extension XCUIApplication {
  fileprivate func element(_ id: String) -> XCUIElement {
    descendants(matching: .any)[id].firstMatch
  }

  /// Lists are lazy, so a row further down exists only after scrolling. A page that a sheet
  /// covers may have a button of the same id.
  fileprivate func press(_ id: String) -> Bool {
    let matches = buttons.matching(identifier: id)
    for _ in 0..<6 {
      if matches.firstMatch.waitForExistence(timeout: 5),
        let button = matches.allElementsBoundByIndex.first(where: { $0.isHittable })
      {
        button.tap()
        return true
      }
      swipeUp()
    }
    return false
  }
}

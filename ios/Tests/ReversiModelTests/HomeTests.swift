import Foundation
import ReversiCore
import XCTest

@testable import ReversiModel

final class HomeTests: XCTestCase {
  @MainActor
  func testAGameInProgressIsDrawnSmallWithItsDiscsInPlace() async throws {
    let model = try friends()
    model.tap("f5")
    model.sendAndWait(.open(destination: .menu))
    let row = model.screen.front?.sections.first?.rows.first
    guard case .gameCard(_, let board, _, _, _) = row else {
      return XCTFail("Home lists no game")
    }
    let centres = Thumbnail.discs(board.dark, side: 80).map { [$0.midX, $0.midY] }
    XCTAssertEqual(centres, [[45, 35], [35, 45], [45, 45], [55, 45]])
  }

  @MainActor
  func testAPageThatTheCoreLeavesOutIsStillWhole() async throws {
    let model = try friends()
    for destination: Destination in [.menu, .setup, .about] {
      let depth = model.screen.pages.count
      model.send(.open(destination: destination))
      try await model.wait { model.screen.pages.count > depth }
    }
    XCTAssertEqual(model.screen, try model.app.flush())
  }
}

import Foundation
import ReversiCore
import XCTest

@testable import ReversiModel

final class FileTests: XCTestCase {
  private let shortGame = "e6f4e3f6g5d6e7f5c5"

  @MainActor
  func testAFileThatStartsTheAppIsImportedOnceTheCoreIsOpen() async throws {
    let config = AppConfig.test(try folder())
    let launch = Launch(
      config: {
        XCTAssertFalse(Thread.isMainThread)
        return config
      }, system: .system(), perform: { _, _ in })
    XCTAssertNil(launch.outcome)
    await launch.importFile(at: try file("game.txt", shortGame))
    let model = try XCTUnwrap(launch.model)
    try await model.wait { model.path.last == "study" }
    XCTAssertEqual(model.board.cells.compactMap(\.disc).count, 13)
  }

  @MainActor
  func testAFolderThatCannotBeUsedEndsTheLaunchWithItsReason() async throws {
    let notAFolder = try file("taken", "")
    let launch = Launch(config: { .test(notAFolder) }, system: .system(), perform: { _, _ in })
    await launch.importFile(at: notAFolder)
    guard case .failure(ReversiError.Storage(let reason)) = launch.outcome else {
      return XCTFail("\(String(describing: launch.outcome))")
    }
    XCTAssertTrue(reason.contains("taken"), reason)
  }

  @MainActor
  func testEachKindOfBadFileGetsItsOwnMessageAndLeavesTheGameAlone() async throws {
    let model = try friends()
    model.tap("f5", "d6")
    let cells = model.board.cells
    let files = [
      try file("letter.txt", "Dear Sam, thank you for the flowers."), try hugeFile(),
      try folder().appendingPathComponent("gone.ggf"), try folder(),
    ]
    var messages: [String] = []
    for file in files {
      await model.importFile(at: file)
      try await model.wait { model.prompt != nil }
      messages.append(try XCTUnwrap(model.prompt).body)
      model.sendAndWait(.dismissPrompt)
      XCTAssertEqual(model.screen.pages.map(\.id), ["game"])
      XCTAssertEqual(model.board.cells, cells)
    }
    XCTAssertEqual(Set(messages.prefix(3)).count, 3, "\(messages)")
    XCTAssertTrue(messages[1].contains("MB"), messages[1])
  }

  func testCopyingStopsAtTheCoresLimit() throws {
    let copy = try copyForImport(try hugeFile())
    defer { try? FileManager.default.removeItem(at: copy) }
    let limit = importLimit(head: Data(count: 100))
    XCTAssertEqual(try FileHandle(forReadingFrom: copy).seekToEnd(), UInt64(limit))
  }

  @MainActor
  func testOnlyTheSystemsCopyOfAFileIsRemoved() async throws {
    let home = try folder()
    let kept = try [
      file("Documents/Inbox/game.txt", shortGame, in: home),
      file("tmp/app.reversi-Inbox/game.txt", "no game", in: home),
      file("Documents/game.txt", shortGame, in: home), file("Inbox/game.txt", shortGame),
    ]
    let model = try friends()
    for url in kept {
      await model.importFile(at: url, home: home)
    }
    XCTAssertEqual(
      kept.map { FileManager.default.fileExists(atPath: $0.path) }, [false, false, true, true])
  }

  @MainActor
  func testPastedTextIsImported() async throws {
    let model = try friends()
    model.paste([shortGame])
    try await model.wait { model.path.last == "study" }
    XCTAssertEqual(model.stack, "tab-games")
  }

  @MainActor
  func testASharedGameAndABackupLeaveUnderTheirNamesAndOpenElsewhere() async throws {
    var offers: [(path: String, name: String)] = []
    let model = try friends { cue, _ in
      switch cue {
      case .shareFile(let path, let name, _), .saveFile(let path, let name):
        offers.append((path, name))
      default: break
      }
    }
    model.tap("e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5")
    try await model.wait { model.showsSheet }
    try model.press("close", "game-menu", "share", "share-as=file")

    for presses in [["share-ggf"], ["menu", "setup", "back-up"]] {
      for id in presses {
        try model.press(id)
      }
      try await model.wait { !offers.isEmpty }
      let offer = try XCTUnwrap(offers.popLast())
      var offered: URL?
      await model.offerFile(path: offer.path, name: offer.name) { offered = $0 }
      let copy = try XCTUnwrap(offered)
      defer { try? FileManager.default.removeItem(at: copy.deletingLastPathComponent()) }
      XCTAssertEqual(copy.lastPathComponent, offer.name)
      XCTAssertTrue(try declaredExtensions().contains(copy.pathExtension), offer.name)

      let other = try friends()
      await other.importFile(at: copy)
      other.receive(try other.app.settle())
      if copy.pathExtension == "reversi-backup" {
        try other.press("confirm")
        other.receive(try other.app.settle())
        if other.screen.sheet?.id == "identify" {
          try other.press("same-1")
          other.receive(try other.app.settle())
        }
      }
      other.sendAndWait(.dismissPrompt)
      other.sendAndWait(.popTo(depth: 0))
      try other.press("menu", "tab-games")
      let games = other.screen.controls.filter { $0.id.hasPrefix("game-") }
      XCTAssertEqual(games.count, 1, offer.name)
    }
  }

  func testTheAppOffersToOpenEveryKindOfFileThatTheCoreReads() throws {
    XCTAssertEqual(
      try declaredExtensions(),
      [
        "txt", "json", "csv", "zip", "ggf", "sgf", "pgn", "wtb", "jou", "trn", "obf",
        "reversi-backup",
      ]
    )
  }

  /// The extensions of the document types in Info.plist.
  private func declaredExtensions() throws -> Set<String> {
    let plist = try Data(contentsOf: iosFolder.appendingPathComponent("App/Info.plist"))
    let info = try PropertyListDecoder().decode(JSON.self, from: plist)
    var extensions = [
      "public.plain-text": ["txt"], "public.json": ["json"], "public.zip-archive": ["zip"],
      "public.comma-separated-values-text": ["csv"],
    ]
    for type in info["UTExportedTypeDeclarations"].items + info["UTImportedTypeDeclarations"].items
    {
      extensions[type["UTTypeIdentifier"].text] =
        type["UTTypeTagSpecification"]["public.filename-extension"].items.map(\.text)
    }
    let opened = info["CFBundleDocumentTypes"].items.flatMap { $0["LSItemContentTypes"].items }
    return Set(opened.flatMap { extensions[$0.text] ?? [] })
  }

  private func file(_ name: String, _ text: String, in chosen: URL? = nil) throws -> URL {
    let url = try (chosen ?? folder()).appendingPathComponent(name)
    try FileManager.default.createDirectory(
      at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: url)
    return url
  }

  /// Four gigabytes of zeros, which take no room on the disk.
  private func hugeFile() throws -> URL {
    let url = try file("film.wtb", "")
    try FileHandle(forWritingTo: url).truncate(atOffset: 4 << 30)
    return url
  }
}

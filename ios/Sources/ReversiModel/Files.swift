import Foundation
import ReversiCore

extension AppConfig {
  /// Keeps the database in the app's private Application Support, which iOS backs up. A shared
  /// container would not do: iOS ends an app that is suspended while it holds a lock there.
  public static func forThisPhone(reduceMotion: Bool) throws -> AppConfig {
    let support: URL = try FileManager.default.url(
      for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: true)
    // The UI test names a folder of its own, so that it starts afresh and spoils nobody's games.
    let name: String = ProcessInfo.processInfo.environment["REVERSI_FOLDER"] ?? "Reversi"
    return AppConfig(
      dataDir: support.appendingPathComponent(name).path, languages: Locale.preferredLanguages,
      reduceMotion: reduceMotion)
  }
}

extension AppModel {
  /// Sends the core a file that the player picked or that another app handed over.
  public func importFile(at url: URL, home: URL = URL(fileURLWithPath: NSHomeDirectory())) async {
    do {
      let copy: URL = try await offMainThread {
        defer { removeIfHandedOver(url, home: home) }
        return try copyForImport(url)
      }
      send(.importFile(path: copy.path, name: url.lastPathComponent, temporary: true))
    } catch {
      send(.fileFailed(reason: error.localizedDescription))
    }
  }

  /// Gives `sheet` a copy of a file of the core's, under the name that the player should see. The
  /// copy is temporary, so iOS clears it away, and the core may replace its own meanwhile.
  public func offerFile(path: String, name: String, to sheet: @MainActor (URL) -> Void) async {
    do {
      sheet(try await offMainThread { try copyForExport(URL(fileURLWithPath: path), name: name) })
    } catch {
      send(.fileFailed(reason: error.localizedDescription))
    }
  }
}

/// Copies no more than the core would accept, and never holds more than a megabyte of it.
func copyForImport(_ url: URL) throws -> URL {
  let source: FileHandle = try FileHandle(forReadingFrom: url)
  defer { try? source.close() }
  let head: Data = try source.read(upToCount: 100) ?? Data()
  let copy: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  do {
    try head.write(to: copy)
    let sink: FileHandle = try FileHandle(forWritingTo: copy)
    defer { try? sink.close() }
    var left: Int = Int(clamping: importLimit(head: head)) - Int(try sink.seekToEnd())
    while left > 0 {
      let moved: Int = try releasingAtOnce {
        let chunk: Data = try source.read(upToCount: min(left, 1 << 20)) ?? Data()
        try sink.write(contentsOf: chunk)
        return chunk.count
      }
      left = moved == 0 ? 0 : left - moved
    }
  } catch {
    try? FileManager.default.removeItem(at: copy)
    throw error
  }
  return copy
}

/// On Apple's systems, what a file handle reads stays in memory until its pool is drained.
private func releasingAtOnce(_ work: () throws -> Int) rethrows -> Int {
  #if canImport(ObjectiveC)
    return try autoreleasepool(invoking: work)
  #else
    return try work()
  #endif
}

/// iOS copies a picked or shared file into an inbox of the app's own, and leaves it there. A file
/// anywhere else is the player's original.
private func removeIfHandedOver(_ url: URL, home: URL) {
  let folder: URL = url.resolvingSymlinksInPath().deletingLastPathComponent()
  if folder.lastPathComponent.lowercased().hasSuffix("inbox"),
    folder.pathComponents.starts(with: home.resolvingSymlinksInPath().pathComponents)
  {
    try? FileManager.default.removeItem(at: url)
  }
}

private func copyForExport(_ file: URL, name: String) throws -> URL {
  #if canImport(Darwin)
    // The core's folder of outgoing files holds only copies, which iCloud need not keep.
    var outgoing: URL = file.deletingLastPathComponent()
    if outgoing.lastPathComponent == "outgoing" {
      var values: URLResourceValues = URLResourceValues()
      values.isExcludedFromBackup = true
      try? outgoing.setResourceValues(values)
    }
  #endif
  let files: FileManager = FileManager.default
  let folder: URL = files.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  let copy: URL = folder.appendingPathComponent(name)
  try files.createDirectory(at: folder, withIntermediateDirectories: true)
  try files.copyItem(at: file, to: copy)
  return copy
}

import Foundation
import ReversiCore

func draw(_ game: Game) throws -> [String] {
  try (1...8).map { row in
    try "abcdefgh".map { column -> String in
      guard let side = try game.disc(square: "\(column)\(row)") else { return "-" }
      return side == .dark ? "X" : "O"
    }.joined()
  }
}

// Plays Rookie, saves after every move, and restores a backup. A rating of 1500 stands in for the
// player.
let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
let store = try Store.open(dataDir: folder.appendingPathComponent("data").path)
let engine = Engine()
let game = Game()
let saved = SavedGame(
  id: store.newId(), game: game, opponent: .atLevel(level: .rookie, player: .dark),
  date: Int64(Date().timeIntervalSince1970), darkName: "Ann")

precondition(game.legalMoves() == ["d3", "c4", "f5", "e6"])
do {
  _ = try game.play(square: "a1")
  preconditionFailure("a1 flips nothing")
} catch ReversiError.IllegalMove(let reason) {
  print(reason)
}
let flipped = try game.play(square: "f5")
let rows = try draw(game)
precondition(flipped == ["e5"] && rows[4] == "---XXX--")
try store.save(game: saved)
let inProgress = try store.gamesInProgress()
precondition(inProgress.map { $0.game.moves() } == [["f5"]])

while let side = game.toMove() {
  let square =
    try side == .dark
    ? engine.chooseAtRating(game: game, rating: 1500, seed: 1)
    : engine.choose(game: game, level: .rookie, seed: 1, timeMs: 1000)
  _ = try game.play(square: square)
  try store.save(game: saved)
}
let record = try store.statistics(level: .rookie)
precondition(record.wins + record.losses + record.draws == 1)

let backup = folder.appendingPathComponent("backup").path
try store.backUp(path: backup)
try store.delete(id: saved.id)
let restored = try store.restore(path: backup)
let found = try store.games(offset: 0, limit: 10)
precondition(restored.games == 1 && found.count == 1)
precondition(found[0].darkName == "Ann" && found[0].game.result() == game.result())

try FileManager.default.removeItem(at: folder)

/// A screen of the app, and the way to it from a fresh start. Each has a preview and a screenshot.
public enum Stop: String, CaseIterable, Sendable {
  case game, gameMenu, newGame, sliders, clocks, result, share
  case moment, tryAgain, moves, studyMenu
  case firstRating, ratedGame, ratedResult
  case play, otherGames, learn, games, you
  case howToPlay, lessons, lesson, puzzles, daily, themes, drills, openingDrill, endgameDrill
  case addGames, collection, search, analysis, note, editor, scoreSheet
  case archive, export, repertoire
  case statistics, question, setup, about, privacy, licence, player, players

  /// The id of the page in front.
  public var page: String {
    switch self {
    case .sliders: "new-game"
    case .ratedGame, .clocks: "game"
    case .ratedResult: "result"
    case .otherGames: "play"
    case .daily: "daily-puzzle"
    case .themes: "puzzle-themes"
    case .question: "statistics"
    case .moment, .tryAgain, .moves, .analysis: "study"
    case .note: "form"
    default: rawValue.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
    }
  }

  public var steps: [Step] {
    switch self {
    case .game: ["new-game", "new.opponent=friend", "start", "e6", "f4", "e3", "f6"]
    case .gameMenu: after(.game, "game-menu")
    case .newGame: ["new-game"]
    case .sliders: after(.newGame, "new.level=mine", "new-options", "new.clock=custom")
    case .clocks:
      after(
        .newGame, "new.opponent=friend", "face-to-face", "new-options", "new.clock=blitz", "start",
        "f5")
    case .result: after(.game, "g5", "d6", "e7", "f5", "c5")
    case .moment: after(.result, "review")
    case .tryAgain: after(.moment, "all-moves", "all-mistakes", "try-again")
    case .moves: after(.moment, "all-moves", "study-menu", "move-numbers")
    case .studyMenu: after(.analysis, "study-menu")
    case .share: after(.gameMenu, "share")
    case .firstRating: ["menu", "my-level"]
    case .ratedGame: after(.firstRating, "experience=casual", "f5")
    case .ratedResult: after(.ratedGame, "game-menu", "resign", "confirm")
    case .play: after(.game, "menu")
    case .otherGames: Self.game.steps + Self.game.steps + after(.play, "other-games")
    case .learn: ["menu", "tab-learn"]
    case .games: after(.result, "close", "menu", "tab-games")
    case .you: after(.ratedResult, "close", "menu", "tab-you")
    case .howToPlay, .lessons, .puzzles, .daily, .drills: after(.learn, .press(page))
    case .lesson: after(.lessons, "lesson-rules")
    case .themes: after(.puzzles, .press(page))
    case .openingDrill: after(.drills, "drill-opening=Tiger")
    case .endgameDrill: after(.themes, "drill-endgame")
    case .addGames: ["menu", "tab-games", "add-games"]
    case .collection:
      after(.addGames, .paste("e6f4e3f6g5d6e7f5c5\nd3c3b3d2e1d6d7e3f4"), "cancel")
    case .search: after(.games, .type("2026", into: "search"), "search-filters")
    case .analysis: after(.addGames, "analysis", "f5", "d6", "c3")
    case .note: after(.analysis, "study-note")
    case .editor: after(.studyMenu, "editor")
    case .scoreSheet: after(.addGames, "score-sheet", "f5", "d6")
    case .archive: after(.addGames, "archive")
    case .export: after(.collection, "export")
    case .repertoire: after(.studyMenu, "repertoire-this")
    case .statistics: after(.you, "statistics")
    case .question: after(.statistics, "reset-statistics")
    case .setup: ["menu", "setup"]
    case .about: after(.setup, "about")
    case .privacy: after(.about, "privacy")
    case .licence: after(.about, "licence-MIT")
    case .player: after(.setup, "add-player")
    case .players:
      after(
        .player, .type("AJ", into: "player-name"), .type("JO", into: "player-own-name"),
        "save-player", "tab-play", "switch-player")
    }
  }

  private func after(_ stop: Stop, _ more: Step...) -> [Step] { stop.steps + more }
}

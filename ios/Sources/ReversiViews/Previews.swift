import ReversiModel
import ReversiTour
import SwiftUI

/// A screen on the real core, which can be played in Xcode's canvas.
private struct Sample: View {
  private let model: Result<AppModel, any Error>

  init(_ stop: Stop) {
    let temporary: URL = FileManager.default.temporaryDirectory
    model = Result {
      try .sample(at: stop, in: temporary.appendingPathComponent(UUID().uuidString))
    }
  }

  var body: some View {
    switch model {
    case .success(let model): ScreenView(model: model).environment(model)
    case .failure(let error): Text(String(describing: error))
    }
  }
}

#Preview("game") { Sample(.game) }
#Preview("gameMenu") { Sample(.gameMenu) }
#Preview("newGame") { Sample(.newGame) }
#Preview("sliders") { Sample(.sliders) }
#Preview("clocks") { Sample(.clocks) }
#Preview("result") { Sample(.result) }
#Preview("moment") { Sample(.moment) }
#Preview("tryAgain") { Sample(.tryAgain) }
#Preview("moves") { Sample(.moves) }
#Preview("studyMenu") { Sample(.studyMenu) }
#Preview("share") { Sample(.share) }
#Preview("firstRating") { Sample(.firstRating) }
#Preview("ratedGame") { Sample(.ratedGame) }
#Preview("ratedResult") { Sample(.ratedResult) }
#Preview("play") { Sample(.play) }
#Preview("otherGames") { Sample(.otherGames) }
#Preview("learn") { Sample(.learn) }
#Preview("games") { Sample(.games) }
#Preview("you") { Sample(.you) }
#Preview("howToPlay") { Sample(.howToPlay) }
#Preview("lessons") { Sample(.lessons) }
#Preview("lesson") { Sample(.lesson) }
#Preview("puzzles") { Sample(.puzzles) }
#Preview("daily") { Sample(.daily) }
#Preview("themes") { Sample(.themes) }
#Preview("drills") { Sample(.drills) }
#Preview("openingDrill") { Sample(.openingDrill) }
#Preview("endgameDrill") { Sample(.endgameDrill) }
#Preview("addGames") { Sample(.addGames) }
#Preview("collection") { Sample(.collection) }
#Preview("search") { Sample(.search) }
#Preview("analysis") { Sample(.analysis) }
#Preview("note") { Sample(.note) }
#Preview("editor") { Sample(.editor) }
#Preview("scoreSheet") { Sample(.scoreSheet) }
#Preview("archive") { Sample(.archive) }
#Preview("export") { Sample(.export) }
#Preview("repertoire") { Sample(.repertoire) }
#Preview("statistics") { Sample(.statistics) }
#Preview("question") { Sample(.question) }
#Preview("setup") { Sample(.setup) }
#Preview("about") { Sample(.about) }
#Preview("privacy") { Sample(.privacy) }
#Preview("licence") { Sample(.licence) }
#Preview("player") { Sample(.player) }
#Preview("players") { Sample(.players) }

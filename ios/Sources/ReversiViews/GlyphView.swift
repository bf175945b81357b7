import ReversiCore
import SwiftUI

/// A glyph as one of the system's symbols, or as a small disc.
struct GlyphView: View {
  let glyph: Glyph
  @ScaledMetric private var discSize: CGFloat = 20

  var body: some View {
    Group {
      if let symbol: String = glyph.symbol {
        Image(systemName: symbol)
      } else {
        DiscView(side: glyph == .darkDisc ? .dark : .light, diameter: discSize)
      }
    }
    .accessibilityHidden(true)
  }
}

/// A glyph on a coloured disc.
struct Medallion: View {
  let glyph: Glyph
  let diameter: CGFloat
  let colour: Color
  private let paint: Paint = Paint()

  var body: some View {
    GlyphView(glyph: glyph)
      .font(.system(size: diameter * 0.45, weight: .semibold))
      .foregroundStyle(paint.surface)
      .frame(width: diameter, height: diameter)
      .background(colour, in: Circle())
  }
}

extension Glyph {
  /// The name of the system's symbol. The discs have none.
  var symbol: String? {
    switch self {
    case .undo: "arrow.uturn.backward"
    case .redo: "arrow.uturn.forward"
    case .hint: "lightbulb"
    case .newGame: "plus"
    case .menu: "ellipsis.circle"
    case .analysis: "arrow.triangle.branch"
    case .edit: "pencil"
    case .search: "magnifyingglass"
    case .turn: "arrow.triangle.2.circlepath"
    case .mistake: "exclamationmark.circle"
    case .back: "chevron.backward"
    case .close: "xmark"
    case .help: "questionmark.circle"
    case .setup: "gearshape"
    case .statistics: "chart.bar"
    case .history: "clock.arrow.circlepath"
    case .review: "chart.xyaxis.line"
    case .lesson: "graduationcap"
    case .puzzle: "puzzlepiece"
    case .about: "info.circle"
    case .share: "square.and.arrow.up"
    case .paste: "doc.on.clipboard"
    case .openFile: "folder"
    case .saveFile: "square.and.arrow.down"
    case .delete: "trash"
    case .play: "play"
    case .first: "backward.end"
    case .previous: "chevron.backward"
    case .next: "chevron.forward"
    case .last: "forward.end"
    case .done: "checkmark"
    case .resign: "flag"
    case .clock: "timer"
    case .rating: "chart.line.uptrend.xyaxis"
    case .ratingDown: "chart.line.downtrend.xyaxis"
    case .record: "star"
    case .drill: "target"
    case .opponent: "person.crop.circle"
    case .add: "plus"
    case .person: "person"
    case .friends: "person.2"
    case .options: "slider.horizontal.3"
    case .list: "list.number"
    case .darkDisc, .lightDisc: nil
    }
  }
}

extension Tone {
  /// The name of the system's symbol for its sign.
  var symbol: String {
    switch self {
    case .good: "checkmark.circle.fill"
    case .bad: "xmark.circle.fill"
    case .record: "star.circle.fill"
    case .plain: "equal.circle.fill"
    }
  }
}

import ReversiCore
import ReversiModel
import SwiftUI

/// A board that is played by touch, by keyboard or through VoiceOver.
struct PlayableBoard: View {
  let board: BoardView
  let geometry: BoardGeometry
  let timeline: MoveTimeline
  @Environment(AppModel.self) private var model: AppModel
  /// The keyboard's square. There is none until an arrow key or Space is pressed.
  @State private var cursor: UInt8?
  @FocusState private var hasKeyboard: Bool
  @AccessibilityFocusState private var spokenSquare: UInt8?
  private let paint: Paint = Paint()

  var body: some View {
    ZStack {
      BoardPicture(board: board, geometry: geometry, timeline: timeline)
        .phaseAnimator(
          [0, -6, 6, -3] as [CGFloat], trigger: model.shakes,
          content: { picture, x in picture.offset(x: x) },
          animation: { _ in .linear(duration: 0.06) })
      ForEach(board.cells, id: \.square) { cell in element(for: cell) }
    }
    .frame(width: geometry.side, height: geometry.side)
    .contentShape(Rectangle())
    .gesture(SpatialTapGesture().onEnded { tap in play(geometry.square(at: tap.location)) })
    .accessibilityElement(children: .contain)
    .accessibilityLabel(Text(board.spoken))
    .focusable()
    .focusEffectDisabled()
    .focused($hasKeyboard)
    .onKeyPress(phases: [.down, .repeat]) { press in handle(press.key) }
    .onAppear { hasKeyboard = true }
  }

  private func element(for cell: Cell) -> some View {
    Rectangle()
      .stroke(cursor == cell.square ? paint.caption : Color.clear, lineWidth: 3)
      .frame(width: geometry.cell, height: geometry.cell)
      .contentShape(Rectangle())
      .accessibilityElement(children: .ignore)
      .accessibilityLabel(Text(cell.spoken))
      .accessibilityAddTraits(cell.playable ? .isButton : [])
      .accessibilityIdentifier(cell.name)
      .accessibilityFocused($spokenSquare, equals: cell.square)
      .accessibilityAction(.default) { play(cell.square) }
      .accessibilityAction(named: Text(board.nextMoveLabel)) {
        spokenSquare = board.nextPlayable(after: cell.square) ?? cell.square
      }
      .position(geometry.centre(of: cell.square))
  }

  private func play(_ square: UInt8?) {
    if let square: UInt8 {
      model.send(.tap(square: square))
    }
  }

  private func handle(_ key: KeyEquivalent) -> KeyPress.Result {
    switch key {
    case .leftArrow: cursor = board.cursor(from: cursor, right: -1, down: 0)
    case .rightArrow: cursor = board.cursor(from: cursor, right: 1, down: 0)
    case .upArrow: cursor = board.cursor(from: cursor, right: 0, down: -1)
    case .downArrow: cursor = board.cursor(from: cursor, right: 0, down: 1)
    case .space: cursor = board.nextPlayable(after: cursor) ?? cursor
    case .return: play(cursor)
    default: return .ignored
    }
    return .handled
  }
}

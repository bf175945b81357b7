import ReversiCore
import ReversiModel
import SwiftUI

/// A position too small for coordinates or shading. The row that holds it says what it is.
struct ThumbnailView: View {
  let board: Thumbnail
  private let side: CGFloat = 64
  private let paint: Paint = Paint()

  var body: some View {
    discs(board.dark).fill(paint.darkDisc)
      .overlay { discs(board.light).fill(paint.lightDisc) }
      .frame(width: side, height: side)
      .padding(3)
      .background(paint.felt, in: RoundedRectangle(cornerRadius: 6))
      .accessibilityHidden(true)
  }

  private func discs(_ squares: UInt64) -> Path {
    var path: Path = Path()
    for frame: CGRect in Thumbnail.discs(squares, side: side) {
      path.addEllipse(in: frame)
    }
    return path
  }
}

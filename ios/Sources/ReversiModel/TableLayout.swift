import Foundation
import ReversiCore

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// How a table shares out its space. No text goes into this, so no text can move the board.
public struct TableLayout: Equatable, Sendable {
  public static let gap: CGFloat = 8

  /// The board is on the left and everything else beside it, rather than above and below.
  public let isWide: Bool
  /// The board stays still while a list scrolls under it, since the list's rows change the board.
  public let isPinned: Bool
  public let boardSide: CGFloat
  public let seatHeight: CGFloat
  /// One line of status, as the far player sees it.
  public let lineHeight: CGFloat
  /// Room for the status and its detail. Longer text pushes down only what is below the board.
  public let statusHeight: CGFloat
  public let controlHeight: CGFloat
  public let graphHeight: CGFloat = 72

  /// `textScale` is 1 at the standard text size.
  public init(size: CGSize, textScale: CGFloat, hasGraph: Bool, faceToFace: Bool, hasList: Bool) {
    let gap: CGFloat = Self.gap
    let scale: CGFloat = max(textScale, 1)
    seatHeight = 12 + 40 * scale
    lineHeight = 24 * scale
    statusHeight = lineHeight + 40 * scale
    controlHeight = 16 + 40 * min(scale, 1.6)

    var around: CGFloat = seatHeight + statusHeight + controlHeight + 5 * gap
    around += hasGraph ? graphHeight + gap : 0
    around += faceToFace ? seatHeight + lineHeight + 2 * gap : 0
    let width: CGFloat = max(size.width - 2 * gap, 0)
    let height: CGFloat = max(size.height - 2 * gap, 0)
    isWide = size.width > size.height
    isPinned = hasList && !isWide
    if isWide {
      boardSide = min(height, max(width - Self.narrowestPanel, width / 2))
    } else if isPinned {
      // Neither the board nor the list can scroll into sight, so each keeps a share of the height.
      boardSide = min(width, max(size.height - around, size.height / 2))
    } else {
      // Rather than shrink the squares below a fingertip, the page scrolls.
      boardSide = min(width, max(size.height - around, Self.smallestBoard))
    }
  }

  private static let narrowestPanel: CGFloat = 280
  private static let smallestBoard: CGFloat = 304
}

extension Page {
  /// Whether a sheet should be only as tall as the page, leaving the board in sight behind it.
  public var isShort: Bool {
    let heights: [Int] = sections.flatMap(\.rows).map { row in
      if case .choice(_, _, let options) = row { options.count } else { 1 }
    }
    return heights.reduce(footer.count, +) <= 6
  }
}

import Foundation
import ReversiCore

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Where a review's graph falls in a view of a given size.
public struct GraphGeometry: Sendable {
  /// A stretch of the line between two neighbouring points.
  public struct Segment: Equatable, Sendable {
    public let from: CGPoint
    public let to: CGPoint
    public let exact: Bool
  }

  /// Keeps the line and its markers off the edges.
  private static let inset: CGFloat = 8

  private let graph: Graph
  private let size: CGSize

  public init(graph: Graph, size: CGSize) {
    self.graph = graph
    self.size = size
  }

  /// The line, with gaps where points have not been computed.
  public var segments: [Segment] {
    graph.points.indices.dropFirst().compactMap { index in
      guard let from: CGPoint = place(index - 1), let to: CGPoint = place(index) else { return nil }
      let exact: Bool = graph.points[index - 1].exact && graph.points[index].exact
      return Segment(from: from, to: to, exact: exact)
    }
  }

  public func mistakes(by side: Side) -> [CGPoint] {
    graph.points.indices.filter { graph.points[$0].mistake && graph.points[$0].mover == side }
      .compactMap(place)
  }

  public var cursorX: CGFloat { x(Int(graph.cursor)) }

  /// What a finger at `x` sends; nil where the cursor already is.
  public func action(atX x: CGFloat) -> Action? {
    guard step > 0 else { return nil }
    return graph.action(movingTo: Int(((x - Self.inset) / step).rounded()))
  }

  private var step: CGFloat {
    (size.width - 2 * Self.inset) / CGFloat(max(graph.points.count - 1, 1))
  }

  private func x(_ index: Int) -> CGFloat { Self.inset + CGFloat(index) * step }

  private func place(_ index: Int) -> CGPoint? {
    guard let height: Float = graph.points[index].height else { return nil }
    let middle: CGFloat = size.height / 2
    return CGPoint(x: x(index), y: middle - CGFloat(height) * (middle - Self.inset))
  }
}

extension Graph {
  /// What moves the cursor to the point nearest `index`; nil if it is there already.
  public func action(movingTo index: Int) -> Action? {
    let nearest: Int = min(max(index, 0), points.count - 1)
    return nearest < 0 || nearest == Int(cursor) ? nil : points[nearest].action
  }
}

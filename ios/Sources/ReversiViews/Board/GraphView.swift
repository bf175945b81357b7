import ReversiCore
import ReversiModel
import SwiftUI

/// Who was ahead through a game. Touching it moves the board to that moment.
struct GraphView: View {
  let graph: Graph
  @Environment(AppModel.self) private var model: AppModel
  private let paint: Paint = Paint()

  var body: some View {
    GeometryReader { proxy in
      let size: CGSize = proxy.size
      let geometry: GraphGeometry = GraphGeometry(graph: graph, size: size)
      ZStack {
        Path(CGRect(x: 0, y: size.height / 2, width: size.width, height: 1)).fill(paint.divider)
        Path(CGRect(x: geometry.cursorX - 1, y: 0, width: 2, height: size.height))
          .fill(paint.secondaryText)
        line(geometry.segments.filter { !$0.exact })
          .stroke(paint.accent, style: StrokeStyle(lineWidth: 2, dash: [3, 2]))
        line(geometry.segments.filter(\.exact))
          .stroke(paint.accent, style: StrokeStyle(lineWidth: 3, lineCap: .round))
        ForEach([Side.dark, Side.light], id: \.self) { side in
          markers(at: geometry.mistakes(by: side)).fill(paint.disc(side))
          markers(at: geometry.mistakes(by: side)).stroke(paint.danger, lineWidth: 1.5)
        }
        DiscView(side: .dark, diameter: 10).position(CGPoint(x: 14, y: 12))
        DiscView(side: .light, diameter: 10).position(CGPoint(x: 14, y: size.height - 12))
      }
      .contentShape(Rectangle())
      .gesture(
        DragGesture(minimumDistance: 0).onChanged { drag in
          send(geometry.action(atX: drag.location.x))
        })
    }
    .background(paint.surface, in: RoundedRectangle.card)
    .accessibilityElement(children: .ignore)
    .accessibilityLabel(Text(graph.spoken))
    .accessibilityAdjustableAction { direction in
      send(graph.action(movingTo: Int(graph.cursor) + (direction == .increment ? 1 : -1)))
    }
  }

  private func send(_ action: Action?) {
    if let action: Action {
      model.send(action)
    }
  }

  private func line(_ segments: [GraphGeometry.Segment]) -> Path {
    var path: Path = Path()
    for segment: GraphGeometry.Segment in segments {
      path.move(to: segment.from)
      path.addLine(to: segment.to)
    }
    return path
  }

  private func markers(at points: [CGPoint]) -> Path {
    var path: Path = Path()
    for point: CGPoint in points {
      path.addEllipse(in: CGRect(around: point, radius: 3.5))
    }
    return path
  }
}

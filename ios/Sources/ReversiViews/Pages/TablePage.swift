import ReversiCore
import ReversiModel
import SwiftUI

/// A board with its players, status and buttons, and any sections after them.
struct TablePage: View {
  let table: ReversiCore.Table
  let timeline: MoveTimeline
  let sections: [PageSection]
  @Environment(AppModel.self) private var model: AppModel
  @ScaledMetric private var hundredPoints: CGFloat = 100
  private let paint: Paint = Paint()
  private let gap: CGFloat = TableLayout.gap

  var body: some View {
    GeometryReader { proxy in
      let layout: TableLayout = TableLayout(
        size: proxy.size, textScale: hundredPoints / 100, hasGraph: table.graph != nil,
        faceToFace: table.faceToFace, hasList: !sections.isEmpty)
      if layout.isWide {
        HStack(spacing: 0) {
          board(layout).padding(.leading, gap)
          column(layout, height: proxy.size.height)
        }
      } else if layout.isPinned {
        VStack(spacing: 0) {
          VStack(spacing: gap) { head(layout) }.padding([.horizontal, .top], gap)
          column(layout, height: 0)
        }
      } else {
        column(layout, height: proxy.size.height)
      }
    }
  }

  /// Everything that scrolls, at least `height` tall.
  private func column(_ layout: TableLayout, height: CGFloat) -> some View {
    ScrollView {
      VStack(spacing: gap) {
        if !layout.isPinned {
          head(layout)
        }
        if table.faceToFace {
          seats(table.seats.filter { $0.side == .dark }, layout)
        }
        // Spare height goes here, which keeps the buttons down by the thumb.
        status.frame(
          minHeight: layout.statusHeight, maxHeight: sections.isEmpty ? .infinity : nil,
          alignment: .top)
        if let graph: Graph = table.graph {
          GraphView(graph: graph).frame(height: layout.graphHeight)
        }
        controls(layout)
        if !sections.isEmpty {
          LazyVStack(alignment: .leading, spacing: 0) { SectionCards(sections: sections) }
        }
      }
      .padding(gap)
      .frame(minHeight: height, alignment: .top)
    }
    .scrollBounceBehavior(.basedOnSize)
  }

  @ViewBuilder
  private func head(_ layout: TableLayout) -> some View {
    farSide(layout)
    if !layout.isWide {
      board(layout)
    }
  }

  private func board(_ layout: TableLayout) -> some View {
    PlayableBoard(
      board: table.board, geometry: BoardGeometry(side: layout.boardSide),
      timeline: timeline)
  }

  @ViewBuilder
  private func farSide(_ layout: TableLayout) -> some View {
    if table.faceToFace {
      VStack(spacing: gap) {
        seats(table.seats.filter { $0.side == .light }, layout)
        Text(table.status)
          .font(.headline)
          .lineLimit(1)
          .minimumScaleFactor(0.4)
          .frame(height: layout.lineHeight)
          .accessibilityHidden(true)
      }
      .rotationEffect(.degrees(180))
    } else {
      seats(table.seats, layout)
    }
  }

  private func seats(_ seats: [Seat], _ layout: TableLayout) -> some View {
    HStack(spacing: gap) {
      ForEach(seats, id: \.side) { seat in SeatView(seat: seat, height: layout.seatHeight) }
    }
  }

  private var status: some View {
    VStack(spacing: 2) {
      HStack(spacing: gap) {
        Text(table.status).font(.headline).accessibilityIdentifier("status")
        if table.thinking {
          thinking.accessibilityHidden(true)
        }
      }
      if !table.detail.isEmpty {
        Text(table.detail).font(.subheadline).foregroundStyle(paint.secondaryText)
      }
    }
    .multilineTextAlignment(.center)
    .fixedSize(horizontal: false, vertical: true)
  }

  @ViewBuilder
  private var thinking: some View {
    if model.theme.reduceMotion {
      Image(systemName: "hourglass")
    } else {
      ProgressView()
    }
  }

  private func controls(_ layout: TableLayout) -> some View {
    HStack(spacing: gap) {
      ForEach(table.controls, id: \.id) { control in
        FilledButton(control: control) {
          VStack(spacing: 2) {
            if let glyph: Glyph = control.glyph {
              GlyphView(glyph: glyph).font(.body.weight(.medium))
            }
            Text(control.label).font(.caption).lineLimit(2).minimumScaleFactor(0.5)
          }
          .padding(.horizontal, 2)
          .frame(height: layout.controlHeight)
        }
        .accessibilityShowsLargeContentViewer()
      }
    }
    // As in a tab bar, the largest sizes come through a long press instead.
    .dynamicTypeSize(...DynamicTypeSize.accessibility1)
  }
}

import ReversiCore
import ReversiModel
import SwiftUI

/// Sections as the system's grouped list.
struct ListPage: View {
  let sections: [PageSection]
  private let paint: Paint = Paint()

  var body: some View {
    GeometryReader { proxy in
      let margin: CGFloat = (proxy.size.width - readableWidth) / 2
      List {
        ForEach(sections, id: \.id) { section in
          Section(
            content: { ForEach(section.keyedRows, id: \.id) { keyed in cell(for: keyed.row) } },
            header: { SectionText(text: section.title) },
            footer: { SectionText(text: section.note) }
          )
          .listRowBackground(paint.surface)
          .listRowInsets(EdgeInsets(top: 0, leading: 16, bottom: 0, trailing: 16))
        }
      }
      .listStyle(.insetGrouped)
      .scrollContentBackground(.hidden)
      // Inside the list, so that a drag in an iPad's margin scrolls it.
      .contentMargins(.horizontal, margin > 20 ? margin : nil, for: .scrollContent)
    }
  }

  /// The stack tells the list that a row is one view. Otherwise it builds every row to count them.
  private func cell(for row: PageRow) -> some View {
    VStack(alignment: .leading, spacing: 0) { RowView(row: row) }
      // VoiceOver offers a swipe's buttons as actions, and a pointer finds them in the menu.
      .swipeActions { deleteButton(for: row) }
      .contextMenu { deleteButton(for: row) }
  }

  @ViewBuilder
  private func deleteButton(for row: PageRow) -> some View {
    // A destructive role would take the row away before the core has asked its question.
    if case .gameCard(_, _, _, _, let delete?) = row {
      BarButton(control: delete).tint(paint.danger)
    }
  }
}

/// The same sections for a stack without spacing, a row at a time so that a lazy one stays lazy.
struct SectionCards: View {
  let sections: [PageSection]
  private let paint: Paint = Paint()

  var body: some View {
    ForEach(sections, id: \.id) { section in
      SectionText(text: section.title).padding(.horizontal, 16).accessibilityAddTraits(.isHeader)
      ForEach(section.keyedRows, id: \.id) { keyed in
        VStack(alignment: .leading, spacing: 0) { RowView(row: keyed.row) }
          .frame(maxWidth: .infinity)
          .padding(.horizontal, 16)
          .background(paint.surface, in: slice(for: keyed.id, of: section))
      }
      SectionText(text: section.note).padding(.horizontal, 16)
      Color.clear.frame(height: 8)
    }
  }

  /// A row's part of its section's card.
  private func slice(for id: String, of section: PageSection) -> UnevenRoundedRectangle {
    let top: CGFloat = id == section.rowIds.first ? cardRadius : 0
    let bottom: CGFloat = id == section.rowIds.last ? cardRadius : 0
    return UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom,
      topTrailingRadius: top)
  }
}

private struct SectionText: View {
  let text: String?
  private let paint: Paint = Paint()

  var body: some View {
    if let text: String {
      Text(text).font(.footnote).foregroundStyle(paint.secondaryText).padding(.vertical, 6)
    }
  }
}

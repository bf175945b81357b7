import ReversiCore
import ReversiModel
import SwiftUI

/// Covers a page while an import or a backup runs. An alert would not do: it cannot hold a bar.
struct ProgressCover: ViewModifier {
  let progress: ReversiCore.Progress?
  private let paint: Paint = Paint()

  func body(content: Content) -> some View {
    content
      .disabled(progress != nil)
      .accessibilityHidden(progress != nil)
      .overlay {
        if let progress: ReversiCore.Progress {
          Color.black.opacity(0.4).ignoresSafeArea().overlay { card(for: progress) }
        }
      }
  }

  private func card(for progress: ReversiCore.Progress) -> some View {
    VStack(spacing: 16) {
      ProgressView(value: progress.fraction) { Text(progress.title).font(.headline) }
      GlyphButton(control: progress.cancel)
    }
    .padding(20)
    .frame(maxWidth: 320)
    .background(paint.surface, in: RoundedRectangle.card)
    .padding(24)
    .accessibilityElement(children: .contain)
    .accessibilityAddTraits(.isModal)
  }
}

import ReversiCore
import ReversiModel
import SwiftUI

/// A whole screen: the stack of pages, the sheet over it, and the prompt over both.
struct ScreenView: View {
  @Bindable var model: AppModel
  /// True until a closed sheet has slid away, because nothing else can be presented before that.
  @State private var sheetIsUp: Bool = false
  private let paint: Paint = Paint()

  var body: some View {
    NavigationStack(path: $model.path) {
      StackedPage(id: model.screen.pages[0].id)
        .navigationDestination(for: String.self) { id in StackedPage(id: id) }
    }
    .modifier(ProgressCover(progress: model.showsSheet ? nil : model.screen.progress))
    .modifier(PromptPresenter(prompt: sheetIsUp || model.showsSheet ? nil : model.prompt))
    .sheet(isPresented: $model.showsSheet, onDismiss: { sheetIsUp = false }, content: { sheet })
    .tint(paint.accent)
    .preferredColorScheme(colorScheme)
    .environment(\.locale, Locale(identifier: model.screen.language))
  }

  private var sheet: some View {
    SheetView().environment(model).tint(paint.accent).onAppear { sheetIsUp = true }
  }

  private var colorScheme: ColorScheme? {
    switch model.theme.appearance {
    case .system: nil
    case .light: .light
    case .dark: .dark
    }
  }
}

/// Reads the model in a body of its own, since a stack does not always ask for a destination again.
private struct StackedPage: View {
  let id: String
  @Environment(AppModel.self) private var model: AppModel

  var body: some View {
    if let page: Page = model.page(id: id) {
      PageView(page: page)
    }
  }
}

private struct SheetView: View {
  @Environment(AppModel.self) private var model: AppModel
  /// What a short page needs, once it has been laid out.
  @State private var height: CGFloat?

  var body: some View {
    if let page: Page = model.lastSheet {
      // On a phone held sideways a sheet fills the screen, and only this button closes it.
      let close: Control? = model.showsSheet ? model.screen.back : nil
      NavigationStack {
        PageView(page: page, fittedHeight: page.isShort ? $height : nil)
          .id(page.id)
          .toolbar {
            ToolbarItemGroup(placement: .cancellationAction) {
              if let close: Control {
                BarButton(control: close)
              }
            }
          }
      }
      .modifier(ProgressCover(progress: model.screen.progress))
      .modifier(PromptPresenter(prompt: model.showsSheet ? model.prompt : nil))
      .presentationDetents([detent(for: page)])
    }
  }

  private func detent(for page: Page) -> PresentationDetent {
    guard page.isShort else { return .large }
    return height.map(PresentationDetent.height) ?? .medium
  }
}

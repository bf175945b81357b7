import ReversiViews
import SwiftUI

@main
struct ReversiApp: SwiftUI.App {
  private let shell: Shell = Shell()

  var body: some Scene {
    WindowGroup { shell.view }.commands { shell.commands }
  }
}

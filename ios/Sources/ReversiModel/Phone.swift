import Foundation
import ReversiCore

// What the phone tells the core, and what its keyboard's menu asks of it.
extension AppModel {
  /// Stops any search. iOS must not suspend the app before `saved` has been called.
  public func enterBackground(saved: @escaping @MainActor () -> Void) {
    send(gesture: .background, answered: saved)
  }

  /// The core cannot find the zone by itself on a phone.
  public func send(zone: TimeZone) {
    send(.setTimeZone(name: zone.identifier, offsetSeconds: Int32(zone.secondsFromGMT())))
  }

  public func paste(_ texts: [String]) {
    send(.import(bytes: Data(texts.joined(separator: "\n").utf8)))
  }

  /// The game's control that sends `action`, dimmed while anything covers the game.
  public func menuItem(for action: Action) -> (label: String, enabled: Bool)? {
    let isCovered: Bool = screen.pages.count > 1 || screen.sheet != nil || screen.prompt != nil
    let control: Control? = screen.pages.first?.controls.first { $0.action == action }
    return control.map { ($0.label, $0.enabled && !isCovered) }
  }
}

import ReversiModel
import SwiftUI

/// A whole number on the system's slider. The model rounds, since iOS 26 draws a tick for each step.
struct SliderView: View {
  let key: String
  let label: String
  let value: UInt32
  let valueText: String
  let scale: SliderScale
  @Environment(AppModel.self) private var model: AppModel

  var body: some View {
    let position: Binding<Double> = Binding(
      get: { Double(model.number(onSlider: key) ?? value) },
      set: { model.slide(key, to: scale.number(at: $0)) })
    VStack(spacing: 4) {
      ValueLine(label: label, value: valueText).accessibilityHidden(true)
      Slider(value: position, in: scale.range)
        .accessibilityLabel(Text(label))
        .accessibilityValue(Text(valueText))
        .accessibilityAdjustableAction { direction in
          let shown: UInt32 = model.number(onSlider: key) ?? value
          model.slide(key, to: scale.number(after: shown, up: direction == .increment))
        }
        .accessibilityIdentifier(key)
    }
  }
}

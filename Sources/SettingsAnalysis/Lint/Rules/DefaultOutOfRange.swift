import Basics
import SettingsGraph

extension LintRule {
  static let defaultOutOfRange = LintRule(
    name: "default-out-of-range", severity: .error,
    summary: "The default of a slider or stepper lies outside its range.",
    effect: "The control shows the nearest end, while the app may read the value as written.",
    fix: "Move the default into the range, or widen the range."
  ) { context in
    context.eachRow { item in
      guard let range = item.row.range, let value = item.row.defaultValue?.number,
        item.row.properties.has(item.spelling("MaximumValue", "max")),
        value < min(range.minimum, range.maximum) || value > max(range.minimum, range.maximum)
      else { return nil }
      return item.fault(
        "the default \(value.plain) of \(item.name) is outside its range \(range.words)",
        at: item.spelling("DefaultValue", "default"))
    }
  }
}

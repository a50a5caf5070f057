import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let defaultOutOfRange = LintRule(
    name: "default-out-of-range",
    severity: .error,
    summary: "The default of a slider or stepper is outside its range.",
    effect: "The control shows its minimum or maximum, while the app may read the out-of-range value.",
    fix: "Move the default into the range, or widen the range."
  ) { context in
    context.rows.compactMap { linted in
      guard linted.row.showsDefaultAsItIs else { return nil }
      // Without a maximum of its own, a row may get its range from code.
      guard let range = linted.row.control.range, linted.row.source.fields.has(.maximum),
        let value = linted.shippedDefault?.number
      else { return nil }
      let lowest = min(range.minimum, range.maximum)
      let highest = max(range.minimum, range.maximum)
      guard value < lowest || value > highest else { return nil }
      return linted.finding(
        "the default \(value.plain) of \(linted.name) is outside its range \(range.words.english)",
        at: .defaultValue)
    }
  }
}

import Basics
import SettingsGraph

extension LintRule {
  static let choiceCountMismatch = LintRule(
    name: "choice-count-mismatch",
    severity: .error,
    summary: "A row has different numbers of values and titles.",
    effect: "Choices are missing or carry the wrong titles.",
    fix: "Give each value one title."
  ) { context in
    context.rows.compactMap { linted in
      guard let valueCount = linted.row.control.choices?.values.count, valueCount > 0 else { return nil }
      return linted.dialect.choiceTitleKeys.firstResult { key in
        guard let titles = linted.properties[key]?.nodes?.nonEmpty, titles.count != valueCount else { return nil }
        return linted.finding(
          "\(linted.name) has \(counted(valueCount, "value")) and \(titles.count) in \(key)", at: key)
      }
    }
  }
}

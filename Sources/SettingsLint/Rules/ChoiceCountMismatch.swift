import Basics
import SettingsGraph

extension LintRule {
  static let choiceCountMismatch = LintRule.ofPlists(
    name: "choice-count-mismatch",
    severity: .error,
    summary: "A row has different numbers of values and titles.",
    effect: "Choices are missing or have the wrong titles.",
    fix: "Give each value one title."
  ) { plists in
    plists.specifiers.compactMap { specifier in
      guard let valueCount = specifier.row.control.choices?.values.count, valueCount > 0 else { return nil }
      return specifier.vocabulary.keys(for: .choiceTitles).firstResult { key in
        guard let titles = specifier.properties[key]?.nodes?.nonEmpty, titles.count != valueCount else { return nil }
        let message = "\(specifier.name) has \(counted(valueCount, "value")) and \(titles.count) in \(key)"
        return specifier.finding(message, at: key)
      }
    }
  }
}

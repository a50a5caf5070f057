import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let mixedValueTypes = LintRule(
    name: "mixed-value-types",
    severity: .warning,
    summary: "A list saves numbers for some choices and strings for others.",
    effect: "Code that reads one type gets nothing for the other choices.",
    fix: "Give all the values the same type."
  ) { context in
    context.rowsOfBundle.compactMap { linted in
      guard linted.row.control.isChoice, let text = linted.row.listedValues.first(where: { $0.kind == .string }),
        let number = linted.row.listedValues.first(where: { $0.kind == .integer || $0.kind == .real })
      else { return nil }
      let message = "\(linted.name) stores both the number \(number.literal) and the text \(text.literal.excerpt())"
      return linted.finding(message, at: .values)
    }
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let defaultNotInValues = LintRule(
    name: "default-not-in-values",
    severity: .error,
    summary: "The default of a list, radio group or segmented control is not one of its values.",
    effect: "No choice is selected until the user picks one.",
    fix: "Set the default to one of the row’s values (not to a title)."
  ) { context in
    context.rows.compactMap { linted in
      let row = linted.row
      guard row.listsAllChoices, row.showsDefaultAsItIs else { return nil }
      guard row.control.isChoice, !row.listedValues.isEmpty, let value = linted.shippedDefault,
        row.indexOfChoice(meantBy: value) == nil
      else { return nil }
      return linted.finding(
        "the default \(value.literal.excerpt()) of \(linted.name) is none of its values\(hint(for: value, in: row))",
        at: .defaultValue)
    }
  }
}

private func hint(for value: PlistValue, in row: Row) -> String {
  let titleThatItEquals = row.texts(.choice).first { $0.source == value.text }
  if let index = titleThatItEquals?.choiceIndex, let meant = row.listedValues[safe: index] {
    return " (it is the title of \(meant.literal.excerpt()))"
  }
  return suggestion(for: value.literal, among: row.listedValues.filter { $0.kind == .string }.map(\.literal))
}

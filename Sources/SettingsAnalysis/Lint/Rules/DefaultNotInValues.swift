import Basics
import SettingsGraph

extension LintRule {
  static let defaultNotInValues = LintRule(
    name: "default-not-in-values", severity: .error,
    summary: "The default of a list, radio group or segmented control is none of its values.",
    effect: "No choice is selected until the user picks one.",
    fix: "Make the default one of the values, not one of the titles."
  ) { context in
    context.eachRow { item in
      let row = item.row
      guard [.list, .radio, .segments].contains(row.cell), !row.choices.isEmpty, let value = row.defaultValue,
        row.choiceIndex(of: value) == nil
      else { return nil }
      let titled = row.texts.first { $0.role == .choice && $0.source == value.text }.flatMap {
        row.choices[safe: $0.item]
      }
      let hint =
        titled.map { " (it is the title of \($0.literal.excerpt()))" }
        ?? suggestion(for: value.literal, among: row.choices.filter { $0.kind == .string }.map(\.literal))
      return item.fault(
        "the default \(value.literal.excerpt()) of \(item.name) is none of its values\(hint)",
        at: item.spelling("DefaultValue", "default"))
    }
  }
}

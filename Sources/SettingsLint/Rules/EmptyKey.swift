import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let emptyKey = LintRule(
    name: "empty-key",
    severity: .error,
    summary: """
      A row that saves a value has an empty or missing Key. Rows nested in an InAppSettingsKit list group are exempt.
      """,
    effect: "Nothing is saved, and an empty key has been reported to stop the whole bundle from loading.",
    fix: "Give the row a key."
  ) { context in
    context.rows.compactMap { linted in
      let fields = linted.row.source.fields
      guard linted.row.key == nil, linted.row.source.needsKey, let key = fields.name(of: .key) else { return nil }
      let lack = fields.has(.key) ? "an empty \(key)" : "no \(key)"
      return linted.finding("the \(linted.row.cell.label.english) \(linted.name) has \(lack)", at: .key)
    }
  }
}

import Basics
import SettingsGraph
import SettingsWording

extension LintRule {
  static let emptyKey = LintRule(
    name: "empty-key",
    severity: .error,
    summary: """
      A row that stores a value has an empty or missing Key. The rows nested in a list group need none.
      """,
    effect: "Nothing is saved, and an empty key has been reported to stop the whole bundle from loading.",
    fix: "Give the row a key."
  ) { context in
    context.rows.compactMap { linted in
      guard linted.row.key == nil, !linted.isNested, linted.needsKey else { return nil }
      let key = linted.dialect.keyKey
      let lack = linted.properties.has(key) ? "an empty \(key)" : "no \(key)"
      return linted.finding("the \(linted.row.cell.label) \(linted.name) has \(lack)", at: key)
    }
  }
}

extension LintedRow {
  fileprivate var needsKey: Bool {
    let storingCells: [Cell] = [.toggle, .slider, .field, .list, .radio, .textView, .date, .listGroup]
    let hasEmptyKey = properties.has(dialect.keyKey)
    switch dialect {
    case .settings:
      return storingCells.contains(row.cell) || (row.cell == .value && hasEmptyKey)
    case .preferences:
      // Code often stores the value of a row that has no key at all.
      return storingCells.contains(row.cell) && hasEmptyKey && !properties.has("set")
    }
  }
}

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
    let hasEmptyKey = properties.has(dialect.keyKey)
    switch dialect {
    case .settings:
      return row.cell.needsKey || (row.cell == .value && hasEmptyKey)
    case .preferences:
      // Code often stores the value of a row that has no key at all.
      return row.cell.needsKey && hasEmptyKey && !properties.has("set")
    }
  }
}

extension Cell {
  /// Whether the framework stores the cell's value. A library's own cells may keep theirs elsewhere.
  fileprivate var needsKey: Bool {
    switch self {
    case .toggle, .slider, .field, .list, .radio, .textView, .date, .listGroup: true
    case .segments, .stepper, .color, .custom, .unknown: false
    case .group, .link, .value, .button, .url, .mail, .text, .item, .giant, .spinner, .image: false
    }
  }
}

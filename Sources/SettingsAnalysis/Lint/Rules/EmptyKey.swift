import Basics
import SettingsGraph

extension LintRule {
  static let emptyKey = LintRule(
    name: "empty-key", severity: .error,
    summary: """
      A row that stores a value has an empty or missing Key. The rows nested in a list group need none.
      """,
    effect: "Nothing is saved, and an empty key has been reported to stop the whole bundle from loading.",
    fix: "Give the row a key."
  ) { context in
    context.eachRow { item in
      let (row, key) = (item.row, item.spelling("Key", "key"))
      guard row.key == nil, !item.isNested else { return nil }
      let controls: [Cell] = [.toggle, .slider, .field, .list, .radio, .textView, .date, .listGroup]
      guard controls.contains(row.cell) || (row.cell == .value && row.properties.has(key) && item.dialect == .settings)
      else { return nil }
      // In a preference bundle, code often stores the value of a row that has no key.
      guard item.dialect == .settings || (row.properties.has(key) && !row.properties.has("set")) else { return nil }
      return item.fault(
        "the \(row.cell.label) \(item.name) has \(row.properties.has(key) ? "an empty" : "no") \(key)", at: key)
    }
  }
}

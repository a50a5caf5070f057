import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let unknownValue = LintRule(
    name: "unknown-value",
    severity: .warning,
    summary: "A key such as KeyboardType has a value that the schema lacks.",
    effect: "The value is ignored.",
    fix: "Use one of the key’s values, in its letter case."
  ) { context in
    context.rows.filter { $0.dialect == .settings }.flatMap { linted in
      Vocabulary.settingsRowValues.flatMap { key, known in
        let unknown = (linted.properties[key]?.texts ?? []).filter { !$0.isEmpty && !known.contains($0) }
        return unknown.map { value in
          let hint = suggestion(for: value, among: known).nonEmpty ?? " (it takes \(known.listed("or")))"
          return linted.finding("\(key) of \(linted.name) is \(value.quoted)\(hint)", at: key, detail: key)
        }
      }
    }
  }
}

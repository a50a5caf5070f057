import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let unknownValue = LintRule.ofPlists(
    name: "unknown-value",
    severity: .warning,
    summary: "A plist entry such as KeyboardType has an invalid value.",
    effect: "The value is ignored.",
    fix: "Use one of the valid values. They are case-sensitive."
  ) { plists in
    plists.specifiers.flatMap { specifier in
      specifier.vocabulary.allowedWords.flatMap { key, known in
        let written = specifier.properties[key]?.texts ?? []
        let unknown = written.filter { word in !word.isEmpty && !known.contains(word) }
        return unknown.map { value in
          let hint = suggestion(for: value, among: known).nonEmpty ?? " (it takes \(known.listed("or")))"
          return specifier.finding("\(key) of \(specifier.name) is \(value.quoted)\(hint)", at: key, detail: key)
        }
      }
    }
  }
}

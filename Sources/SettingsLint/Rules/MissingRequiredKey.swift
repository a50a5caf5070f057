import Basics
import PropertyLists
import SettingsGraph
import SettingsWording

extension LintRule {
  static let missingRequiredKey = LintRule.ofPlists(
    name: "missing-required-key",
    severity: .warning,
    summary: """
      A row lacks a plist entry that Apple requires for its Type, such as a slider’s MaximumValue. Not reported for \
      pages shown inside the app, where code can supply it.
      """,
    effect: "The row is blank or unusable, and Settings has been reported to crash on it.",
    fix: "Add the missing entry."
  ) { plists in
    plists.specifiers.compactMap { specifier in
      let cell = specifier.row.cell
      let required = specifier.vocabulary.requiredKeys[cell] ?? []
      let setByBuild = specifier.row.source.keysSetByBuild
      let absent = required.filter { key in !specifier.properties.has(key) && !setByBuild.contains(key) }
      guard !absent.isEmpty, !specifier.linted.file.isShownInApp else { return nil }
      return specifier.finding("the \(cell.label.english) \(specifier.name) has no \(absent.listed("or"))")
    }
  }
}

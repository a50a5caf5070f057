import Basics
import PropertyLists
import SettingsGraph
import SettingsWording

extension LintRule {
  static let missingRequiredKey = LintRule(
    name: "missing-required-key",
    severity: .warning,
    summary: "A row lacks a key that Apple’s schema requires, on a page that no code of the app can fill in.",
    effect: "The row is blank or unusable, and Settings has been reported to crash on it.",
    fix: "Add the key."
  ) { context in
    context.rows.compactMap { linted in
      guard linted.dialect == .settings, !linted.file.isShownInApp,
        let absent = linted.row.cell.requiredKeys.filter({ !linted.properties.has($0) }).nonEmpty
      else { return nil }
      return linted.finding("the \(linted.row.cell.label) \(linted.name) has no \(absent.listed("or"))")
    }
  }
}

extension Cell {
  /// Besides Key, DefaultValue and File, which have rules of their own.
  fileprivate var requiredKeys: [String] {
    switch self {
    case .toggle, .link: ["Title"]
    case .slider: ["MinimumValue", "MaximumValue"]
    case .list: ["Title", "Values", "Titles"]
    case .radio: ["Values", "Titles"]
    default: []
    }
  }
}

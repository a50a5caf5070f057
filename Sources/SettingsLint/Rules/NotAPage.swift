import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let notAPage = LintRule(
    name: "not-a-page",
    severity: .warning,
    summary: "The first page, or one that a row opens, is a plist without PreferenceSpecifiers.",
    effect: "The screen is blank.",
    fix: "Put the rows in an array under PreferenceSpecifiers."
  ) { context in
    context.bundle.files.filter(\.lacksRowsArray).map { file in
      let keys = file.source.properties.entries.map(\.key.quoted)
      let instead = keys.isEmpty ? "" : ", only \(keys.listed(limit: 3))"
      return context.finding("the page has no PreferenceSpecifiers\(instead)", in: file.path)
    }
  }
}

extension PageFile {
  var lacksRowsArray: Bool {
    dialect == .settings && source.failure == nil && !source.properties.has("PreferenceSpecifiers")
  }
}

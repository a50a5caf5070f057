import Basics
import SettingsGraph

extension LintRule {
  static let missingChildPage = LintRule(
    name: "missing-child-page",
    severity: .error,
    summary: "A row opens a page that is not in the bundle, and no build script generates it.",
    effect: "The row opens an empty screen.",
    fix: "Add the plist, or correct the row’s File."
  ) { context in
    var speller = Speller(context.bundle.pages.map(\.name))
    return context.rows.compactMap { linted in
      guard case .missing(let name) = linted.row.link else { return nil }
      guard !name.isEmpty else { return linted.finding("\(linted.name) has no File to open") }
      let hint = suggestion(speller.nearest(to: name))
      let message = "\(linted.name) opens \(name.quoted), and there is no such page\(hint)"
      return linted.finding(message, at: .link, detail: name)
    }
  }
}

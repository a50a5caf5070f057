import Basics
import SettingsGraph

extension LintRule {
  static let missingChildPage = LintRule(
    name: "missing-child-page", severity: .error,
    summary: "A row opens a page that the bundle does not have.",
    effect: "The row opens an empty screen.",
    fix: "Add the plist, or correct the row’s File."
  ) { context in
    context.eachRow { item in
      guard case .missing(let name) = item.row.link else { return nil }
      guard !name.isEmpty else { return item.fault("\(item.name) has no File to open") }
      let hint = suggestion(for: name, among: context.bundle.pages.lazy.map(\.name))
      return item.fault("\(item.name) opens \(name.quoted), and there is no such page\(hint)", at: "File")
    }
  }
}

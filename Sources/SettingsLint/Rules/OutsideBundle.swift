import Basics
import SettingsGraph

extension LintRule {
  static let outsideBundle = LintRule(
    name: "outside-bundle",
    severity: .error,
    summary: "A row’s File, or a symbolic link, points outside the bundle. prefdoc does not follow it.",
    effect: "The file is missing on the device, so the page is empty or untranslated.",
    fix: "Put the file inside the bundle."
  ) { context in
    let inRows = context.rows.compactMap { linted -> Diagnostic? in
      guard case .outside(let name) = linted.row.link else { return nil }
      return linted.finding("\(linted.name) opens \(name.quoted), which is outside the bundle", at: .link)
    }
    return inRows + context.bundle.inventory.unfollowedLinks
  }
}

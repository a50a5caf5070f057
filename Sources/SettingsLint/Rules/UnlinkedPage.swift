import Basics
import SettingsGraph

extension LintRule {
  static let unlinkedPage = LintRule(
    name: "unlinked-page",
    severity: .note,
    summary: "No row links to a page.",
    effect: "The user cannot reach the page, unless code opens it.",
    fix: "Link to the page or delete it. If a row opens it through code, add that row to links in prefdoc.json."
  ) { context in
    // A page that cannot be read may open any other.
    guard !context.bundle.isIncomplete else { return [] }
    return context.bundle.pages.filter(\.isUnlinked).compactMap { page in
      let file = context.bundle.files[page.files[0]]
      guard !file.isMadeByCode else { return nil }
      return context.finding("no row opens the page \(page.name.quoted)", in: file.path)
    }
  }
}

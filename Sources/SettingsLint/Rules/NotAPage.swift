import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let notAPage = LintRule.ofPlists(
    name: "not-a-page",
    severity: .warning,
    summary: "The root page, or a page that a row opens, has no PreferenceSpecifiers.",
    effect: "The screen is blank.",
    fix: "Put the rows in an array under PreferenceSpecifiers."
  ) { plists in
    plists.pages.filter(\.file.source.isNoPage).map { page in
      let keys = page.top.entries.map(\.key.quoted)
      let instead = keys.isEmpty ? "" : ", only \(keys.listed(limit: 3))"
      return page.finding("the page has no PreferenceSpecifiers\(instead)")
    }
  }
}

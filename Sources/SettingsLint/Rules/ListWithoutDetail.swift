import Basics
import SettingsGraph

extension LintRule {
  static let listWithoutDetail = LintRule(
    name: "list-without-detail",
    severity: .warning,
    summary: "A PSLinkListCell has no detail controller.",
    effect: "Tapping the row does not open its choices.",
    fix: "Add detail = PSListItemsController."
  ) { context in
    context.rows.compactMap { linted in
      let keysThatOpenSomething = ["detail", "action", "cellClass", "bundle"]
      guard linted.row.source.cellName == "PSLinkListCell", !linted.properties.hasAny(of: keysThatOpenSomething) else {
        return nil
      }
      return linted.finding("the list \(linted.name) has no detail")
    }
  }
}

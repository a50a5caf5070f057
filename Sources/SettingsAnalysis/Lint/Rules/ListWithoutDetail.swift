import Basics
import SettingsGraph

extension LintRule {
  static let listWithoutDetail = LintRule(
    name: "list-without-detail", severity: .warning,
    summary: "A PSLinkListCell has no detail controller.",
    effect: "Tapping the row does not open its choices.",
    fix: "Add detail = PSListItemsController."
  ) { context in
    context.eachRow { item in
      let properties = item.row.properties
      guard item.row.cellName == "PSLinkListCell",
        !["detail", "action", "cellClass", "bundle"].contains(where: properties.has)
      else { return nil }
      return item.fault("the list \(item.name) has no detail")
    }
  }
}

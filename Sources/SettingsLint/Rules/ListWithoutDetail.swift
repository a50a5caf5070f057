import Basics
import SettingsGraph

extension LintRule {
  static let listWithoutDetail = LintRule.ofPlists(
    name: "list-without-detail",
    severity: .warning,
    summary: "Jailbreak tweaks only: a PSLinkListCell has no “detail” entry to name its controller.",
    effect: "Tapping the row does not open its choices.",
    fix: "Add detail = PSListItemsController."
  ) { plists in
    let keysThatOpenSomething = ["detail", "action", "cellClass", "bundle"]
    let lists = plists.specifiers.filter { specifier in specifier.row.source.cellName == "PSLinkListCell" }
    return lists.compactMap { list in
      guard !list.properties.hasAny(of: keysThatOpenSomething) else { return nil }
      return list.finding("the list \(list.name) has no detail")
    }
  }
}

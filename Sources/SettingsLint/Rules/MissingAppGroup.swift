import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let missingAppGroup = LintRule(
    name: "missing-app-group",
    severity: .warning,
    summary: "The root page of a watch settings bundle has no ApplicationGroupContainerIdentifier.",
    effect: "The watch app gets none of the values.",
    fix: "Set ApplicationGroupContainerIdentifier to an app group that the iPhone app and the watch app share."
  ) { context in
    let bundle = context.bundle
    guard bundle.app.isOnWatch, let root = bundle.root else { return [] }
    let firstPages = bundle.pages[root].files.map { bundle.files[$0] }
    return firstPages.compactMap { file in
      let group = file.source.appGroup
      guard file.source.failure == nil, group?.name?.nonEmpty == nil else { return nil }
      return context.finding("the watch bundle names no app group", in: file.path, at: group?.position)
    }
  }
}

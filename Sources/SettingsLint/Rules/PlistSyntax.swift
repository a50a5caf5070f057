import Basics
import SettingsGraph

extension LintRule {
  static let plistSyntax = LintRule(
    name: "plist-syntax",
    severity: .error,
    summary: "A property list cannot be parsed.",
    effect: "The page opens empty, or the app has no settings at all.",
    fix: "Fix the syntax at this position."
  ) { context in
    let failures = context.bundle.inventory.failures.filter { failure in
      failure.kind != .limit && failure.place?.file.fileKind != .stringCatalog
    }
    return failures.map { failure in
      guard failure.place?.file.isPlistPath == false else { return failure }
      var aboutFolderOrImage = failure
      aboutFolderOrImage.effect = "prefdoc cannot check its contents."
      aboutFolderOrImage.fix = "Make it readable."
      return aboutFolderOrImage
    }
  }
}

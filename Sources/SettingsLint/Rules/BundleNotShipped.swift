import Basics
import SettingsGraph

extension LintRule {
  static let bundleNotShipped = LintRule(
    name: "bundle-not-shipped",
    severity: .warning,
    summary: "The project has an app target, but no target or build script copies the bundle into an app.",
    effect: "The app has none of these settings.",
    fix: """
      Add the bundle to the app’s target, or delete it. If something else copies it, pass --target with the app’s \
      target.
      """
  ) { context in
    guard context.bundle.build.leavesOutBundle else { return [] }
    return [context.finding("no target or script of the project copies this bundle", in: "")]
  }
}

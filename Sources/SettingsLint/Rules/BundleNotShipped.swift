import Basics
import SettingsGraph

extension LintRule {
  static let bundleNotShipped = LintRule(
    name: "bundle-not-shipped",
    severity: .warning,
    summary: "The project has an app, and no target or script copies the bundle.",
    effect: "The app has none of these settings.",
    fix: "Add the bundle to the app’s target, or remove it. If something else copies it, name the target with --target."
  ) { context in
    guard context.bundle.build.leavesOutBundle else { return [] }
    return [context.finding("no target or script of the project copies this bundle", in: "")]
  }
}

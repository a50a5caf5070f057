import Basics
import SettingsGraph

extension LintRule {
  static let misplacedBundle = LintRule(
    name: "misplaced-bundle",
    severity: .warning,
    summary: "Settings.bundle is in a subfolder of the built .app.",
    effect: "Settings looks only in the root of the .app, so it shows none of these settings.",
    fix: "Make the build copy the bundle to the root of the .app."
  ) { context in
    let location = context.bundle.location
    // That is the top of a Mac app's resources.
    guard let folder = location.folderInApp?.nonEmpty, folder != "Contents/Resources",
      ["Settings.bundle", "Settings-Watch.bundle"].contains(location.folderName),
      context.bundle.files.contains(where: { !$0.isShownInApp })
    else { return [] }
    return [context.finding("the bundle stands in \(folder) inside the app", in: "")]
  }
}

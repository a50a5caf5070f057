import Basics
import SettingsGraph

extension SettingsBundle {
  /// False for a release from before the app's own screens, even if it has a blank page in their place.
  var hasRowsOnScreens: Bool {
    files.contains { file in file.isMadeByCode && !file.rows.isEmpty }
  }
}

extension Diagnostic {
  static func noScreens(inReleases names: [String]) -> Diagnostic {
    let releases = names.listed("or", limit: 5)
    return Diagnostic(
      "no SwiftUI settings screen was found in \(releases), so all rows of the screens are listed as new",
      severity: .note)
  }
}

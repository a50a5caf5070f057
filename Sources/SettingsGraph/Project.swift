import Basics

/// All that was read from one input: a folder, an archive or a revision. Every place in it counts from the input's top.
package struct Project: Sendable {
  /// The input as the user named it.
  package let name: String
  /// By path. There is at least one.
  package let bundles: [SettingsBundle]
  /// What the search for bundles could not look into.
  package let warnings: [Diagnostic]

  package init(name: String, bundles: [SettingsBundle], warnings: [Diagnostic] = []) {
    self.name = name
    self.bundles = bundles
    self.warnings = warnings
  }

  /// Whether a plist could not be read, so that keys may be missing.
  package var isIncomplete: Bool { bundles.contains(where: \.isIncomplete) }
}

/// The app or tweak that a bundle belongs to, as far as the input says.
package struct AppInfo: Sendable {
  package let name: String?
  package let identifier: String?
  package let version: String?
  package let icon: Image?

  package init(name: String?, identifier: String?, version: String?, icon: Image?) {
    self.name = name
    self.identifier = identifier
    self.version = version
    self.icon = icon
  }
}

import Basics

/// All that was read from one input: a folder, an archive or a revision. Its bundles' places count from the input's top.
package struct Project: Sendable {
  /// The input as the user named it.
  package let name: String
  /// By path. There is at least one.
  package let bundles: [SettingsBundle]
  /// What could not be looked into or understood, with places as messages name them.
  package let warnings: [Diagnostic]

  package init(name: String, bundles: [SettingsBundle], warnings: [Diagnostic] = []) {
    self.name = name
    self.bundles = bundles
    self.warnings = warnings
  }

  /// Whether a plist could not be read, so that keys may be missing.
  package var isIncomplete: Bool { bundles.contains(where: \.isIncomplete) }
}

import Basics
import SettingsGraph

/// What is damaged in a bundle, with places as the user's tools can open them.
extension SettingsBundle {
  package var unreadFileErrors: [Diagnostic] {
    inventory.unreadFiles.map(location.displayed)
  }

  /// A damaged table loses texts but no keys, so it is only a warning.
  package var damagedTableWarnings: [Diagnostic] {
    tables.compactMap { table in
      guard let fault = table.file.fault else { return nil }
      return .warning(fault.message, at: Place(location.displayPath.appending(path: table.path), at: fault.position))
    }
  }
}

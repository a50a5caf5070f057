import Basics
import SettingsGraph

/// What is damaged in a bundle, with places as the user's tools can open them.
extension SettingsBundle {
  package var unreadFileErrors: [Diagnostic] {
    inventory.unreadFiles.map(location.displayed)
  }

  /// Xcode copies a bundle as it is, and the device looks only for `.strings` files in it.
  package var catalogWarnings: [Diagnostic] {
    inventory.paths.filter { $0.ends(with: ".xcstrings", ".stringsdict") }.distinct(by: \.fileName).map { path in
      let message = "this file has no effect: a settings bundle is localized only with .strings files"
      return .warning(message, at: Place(location.displayPath.appending(path: path)))
    }
  }

  /// A damaged table loses texts but no keys, so it is only a warning.
  package var damagedTableWarnings: [Diagnostic] {
    tables.compactMap { table in
      guard let fault = table.file.fault else { return nil }
      guard !table.isOfApp else { return .warning(fault.message, at: fault.place.map(location.displayed)) }
      return .warning(fault.message, at: Place(location.displayPath.appending(path: table.path), at: fault.position))
    }
  }
}

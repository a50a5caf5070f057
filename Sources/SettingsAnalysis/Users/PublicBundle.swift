import Basics
import SettingsGraph

/// What a person with the app can see of a bundle. Everything for `--audience users` is made from this.
///
/// Its three bundles have the same pages, files and rows, so an identifier of one counts in the others.
package struct PublicBundle: Sendable {
  /// With keys, values and file names, for comparing releases and placing notes. It must never be rendered.
  package let withKeys: SettingsBundle
  /// Without those. Its texts are what the device shows, for mocks and pictures.
  package let drawn: SettingsBundle
  /// The same for sentences, with the development language's words where the device shows an identifier.
  package let readable: SettingsBundle
  /// For the picker.
  package let devices: [Device]

  package init(_ bundle: SettingsBundle, options: DiffOptions = DiffOptions()) {
    withKeys = Pruning(bundle, to: VisibleParts(of: bundle, options: options)).result
    (drawn, readable) = Redaction(of: withKeys, devices: options.devices).result
    devices = drawn.devicesForUsers(among: options.devices)
  }

  package var isEmpty: Bool { withKeys.allRows.isEmpty }
}

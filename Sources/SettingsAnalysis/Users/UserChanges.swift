import Basics
import SettingsGraph

/// What people with the app notice from one release to the next. It goes by what the rows show, not what they store.
package struct UserChanges: Sendable {
  /// One way in which a setting that both releases have differs.
  package enum Difference: Sendable {
    /// The titles, in the new release.
    case gainedChoices([TextUse])
    /// The titles, in the old release.
    case lostChoices([TextUse])
    case range(ValueRange)
    case defaultValue
    case becameEditable
    case gainedIdioms([String])
    case lostIdioms([String])
    case title
    case page
  }

  /// A difference, with the setting's row in each release.
  package struct Alteration: Sendable {
    package let old: RowID
    package let new: RowID
    package let difference: Difference
  }

  /// These two are the readable bundles.
  package let old: SettingsBundle
  package let new: SettingsBundle
  /// All three are in the order of the pages.
  package let added: [RowID]
  package let removed: [RowID]
  package let alterations: [Alteration]
  /// The keys of the new settings that have no title in words, and so are not among `added`. Only for the team.
  package let keysWithoutTitle: [String]

  package init(from oldBundle: PublicBundle, to newBundle: PublicBundle, devices: [Device] = Device.builtIn) {
    old = oldBundle.readable
    new = newBundle.readable
    let diff = BundleDiff(from: oldBundle.withKeys, to: newBundle.withKeys, options: DiffOptions(devices: devices))
    let matching = SettingMatching(diff, old: old, new: new)
    added = matching.added
    removed = matching.removed
    keysWithoutTitle = matching.unnamed.compactMap { row in newBundle.withKeys[row].setting?.name }

    // With older systems among them, a condition on the version of iOS would look like one on the kind of device.
    let currentDevices = devices.filter { device in device.system == devices.first?.system }
    let comparison = VisibleComparison(
      old: .init(oldBundle, devices: currentDevices), new: .init(newBundle, devices: currentDevices))
    alterations = matching.kept.flatMap { pair in
      comparison.differences(in: pair).map { difference in
        Alteration(old: pair.old, new: pair.new, difference: difference)
      }
    }
  }

  package var isEmpty: Bool { added.isEmpty && removed.isEmpty && alterations.isEmpty }

  /// Whether a row that came or went stands on one of the app's own screens, of which not all may have been found.
  package var hasRowsOfScreens: Bool {
    added.contains { row in new.files[row.file].isMadeByCode }
      || removed.contains { row in old.files[row.file].isMadeByCode }
  }
}

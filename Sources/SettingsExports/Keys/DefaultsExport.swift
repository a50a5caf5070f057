import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The defaults that an app should register for one domain, as a property list.
package struct DefaultsExport {
  private let bundle: SettingsBundle
  private let device: Device
  private let defaults: RegisteredDefaults
  /// Nil if the device reaches no default at all.
  private let store: Store?

  /// Without a `store`, the defaults must all belong to one.
  package init(_ bundle: SettingsBundle, device: Device, store: Store? = nil) throws(Diagnostic) {
    self.bundle = bundle
    self.device = device
    defaults = RegisteredDefaults(bundle, device: device)
    let stores = defaults.values.map(\.id.store).distinct()
    guard store != nil || stores.count <= 1 else {
      let names = stores.map { $0.label(in: bundle.app) }
      throw Diagnostic(
        "the defaults belong to several domains", fix: "Choose one with --domain: \(names.listed("or")).")
    }
    self.store = store ?? stores.first
  }

  package var plist: ExportedFile {
    let inStore = defaults.values.filter { entry in entry.id.store == store }
    let pairs = inStore.sorted(on: \.id.key).map { entry in (entry.id.key, entry.value) }
    return ExportedFile(xml: PlistValue.dictionary(PlistDictionary(pairs: pairs)).xmlDocument())
  }

  /// About defaults that the list lacks.
  package var warnings: [Diagnostic] {
    let conflicts = defaults.conflicts.filter { bundle[$0.later].store == store }
    let undecided = defaults.undecided.filter { store == nil || $0.id.store == store }
    return conflicts.map(conflictWarning) + undecided.map(undecidedWarning) + Array(ifPresent: unreachedWarning)
  }

  private func undecidedWarning(setting: SettingID, rows: [RowID]) -> Diagnostic {
    let ownKeys = rows.map { bundle[$0] }.keysTellingThemApart.listed(limit: 3)
    return Diagnostic(
      "the default of \(setting.key.quoted) depends on the custom plist entry \(ownKeys), so it is left out",
      severity: .warning,
      at: rows.first.map(place), fix: "Describe that entry under conditions in prefdoc.json.")
  }

  private func conflictWarning(earlier: RowID, later: RowID) -> Diagnostic {
    let lost = bundle[earlier].defaultValue?.literal ?? ""
    let kept = bundle[later].defaultValue?.literal ?? ""
    let key = bundle[later].key ?? ""
    return .warning(
      "the default \(kept) of \(key.quoted) overrides \(lost) at \(place(of: earlier))", at: place(of: later))
  }

  private var unreachedWarning: Diagnostic? {
    let keys = defaults.unreached.filter { store == nil || $0.store == store }.map(\.key)
    guard !keys.isEmpty else { return nil }
    let loss = "\(counted(keys.count, "default is", plural: "defaults are")) left out"
    let cause = "no row that users can reach on \(device.id) has \(keys.listed("or", limit: 8))"
    return Diagnostic("\(loss), because \(cause)", severity: .warning, fix: "For another device, pass --device.")
  }

  private func place(of row: RowID) -> Place {
    bundle.location.displayed(bundle.place(of: row))
  }
}

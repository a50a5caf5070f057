import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The values of preferences files from a device. What may be secret never leaves this type.
package struct DeviceValues: Sendable {
  package struct File: Sendable {
    let name: String
    let values: PlistDictionary

    /// `name` is the file's own, which by convention is its domain's.
    package init(name: String, values: PlistDictionary) { (self.name, self.values) = (name, values) }
  }

  struct Stored {
    /// Nil where the value is withheld.
    let value: PlistValue?
    let withheld: String?
  }

  let files: [String]
  /// Only their names and types: a key that no row explains may hold a token.
  private(set) var unexplained: [(key: String, type: String, file: String)] = []
  private var values: [SettingID: Stored] = [:]

  init(_ files: [File], bundle: SettingsBundle, keys: [KeyEntry]) {
    self.files = files.map(\.name)
    guard !files.isEmpty else { return }
    let (stores, known) = (keys.map(\.id.store).distinct(), Set(keys.map(\.id)))
    let secrets = Set(bundle.files.flatMap(\.rows).filter { $0.appearance.has(.secure) }.compactMap(\.key))
    for file in files {
      let named = stores.filter { $0.domain == file.name.stem }
      let own = named.nonEmpty ?? (stores.contains(.app) ? [.app] : stores)
      for entry in file.values.entries.sorted(on: \.key) {
        let ids = (own + [.unknown]).map { SettingID(store: $0, key: entry.key) }.filter(known.contains)
        if ids.isEmpty { unexplained.append((entry.key, entry.value.kind.rawValue.capitalizedFirst, file.name)) }
        // The items of a list can have secure fields of their own.
        let count = entry.value.nodes?.count ?? entry.value.dictionary?.entries.count
        let withheld = secrets.contains(entry.key) ? "a secret value" : count.map { counted($0, "item") }
        for id in ids { values[id] = Stored(value: withheld == nil ? entry.value : nil, withheld: withheld) }
      }
    }
  }

  func stored(for id: SettingID) -> Stored? { values.isEmpty ? nil : values[id] }
}

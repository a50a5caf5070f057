import Basics
import PropertyLists

/// One `.strings` file. A class, because it is looked at for every text and never changed.
package final class StringsTable: Sendable {
  package let path: String
  package let name: String
  /// The language folder's name without `.lproj`. Nil at the bundle's top level.
  package let folder: String?
  /// Whether the table lives in another bundle, where code uses it too.
  package let isBorrowed: Bool
  package let file: StringsFile
  /// Entries that repeat a key, each with the entry that it overrides.
  package let repeats: [(entry: Int, earlier: Int)]
  private let places: [ExactString: Int32]

  package init(path: String, name: String, folder: String?, isBorrowed: Bool, file: StringsFile) {
    (self.path, self.name, self.folder, self.isBorrowed, self.file) = (path, name, folder, isBorrowed, file)
    var places = [ExactString: Int32](minimumCapacity: file.entries.count)
    var repeats: [(Int, Int)] = []
    for index in file.entries.indices {
      let key = ExactString(file.entries[index].key)
      guard let earlier = places.updateValue(Int32(index), forKey: key) else { continue }
      // An entry that the device never reaches overrides nothing.
      if index >= file.readableCount, earlier < file.readableCount {
        places[key] = earlier
      } else {
        repeats.append((index, Int(earlier)))
      }
    }
    (self.places, self.repeats) = (places, repeats)
  }

  /// The index of the entry for `key`, whether or not the device reads it.
  package func index(of key: String) -> Int? { places[ExactString(key)].map(Int.init) }
}

package struct EntryPlace: Sendable {
  package let table: Int32
  package let entry: Int32

  package init(table: Int, entry: Int) { (self.table, self.entry) = (Int32(table), Int32(entry)) }
}

extension SettingsBundle {
  package subscript(place: EntryPlace) -> StringsFile.Entry { tables[Int(place.table)].file.entries[Int(place.entry)] }

  package func table(of place: EntryPlace) -> StringsTable { tables[Int(place.table)] }

  package func translation(_ resolution: Resolution) -> String? { resolution.entry.map { self[$0].value } }

  /// Why the device does not show a translation, for the states that are problems.
  package func cause(of resolution: Resolution, text: LocalizedText) -> String? {
    let used = resolution.table.map { tables[Int($0)].path }
    switch resolution.state {
    case .dropped:
      guard let place = resolution.entry else { return nil }
      let own = table(of: place)
      guard used == own.path, let fault = own.file.fault else {
        return "\(used ?? "Another table") at the top of the bundle hides \(own.path)."
      }
      return "\(own.path)\(fault.position.map { ":\($0.line)" } ?? ""): \(fault.message)."
    case .fallback:
      return "There is no \(text.table ?? "").strings in this language, so the device uses \(used ?? "another")."
    case .missing:
      let effect = "The device shows \(text.source.isIdentifier ? "the raw key" : "the plist’s own text")."
      return used == nil ? "There is no \(text.table ?? "").strings. \(effect)" : effect
    default: return nil
    }
  }
}

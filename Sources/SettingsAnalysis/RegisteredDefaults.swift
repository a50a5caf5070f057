import Basics
import PropertyLists
import SettingsGraph

/// The dictionary that an app passes to `UserDefaults.register(defaults:)`.
package struct RegisteredDefaults {
  package private(set) var values: [(id: SettingID, value: PlistValue)] = []
  /// Rows whose default overrides another one for the same key.
  package private(set) var conflicts: [(earlier: RowPlace, later: RowPlace)] = []

  /// Settings with a default that the walk does not come to.
  package private(set) var unreached: [SettingID] = []

  /// Walks from the first page through every page that `device` shows. Later rows win.
  package init(_ bundle: SettingsBundle, device: Device) {
    func rows(of page: PageID) -> [RowPlace] {
      let shown = bundle.pages[page].variants[0].filter { bundle.files[$0].condition.map(device.answer) != .no }
      return (shown.first { !bundle.files[$0].variant.isInApp } ?? shown.first).map(bundle.places) ?? []
    }
    // Code can open any page of a preference bundle, so there every page counts.
    let starts = bundle.pages.indices.filter { page in
      bundle.pages[page].parent == nil
        && (bundle.root == nil || bundle.root == page
          || bundle.files[bundle.pages[page].files[0]].dialect == .preferences)
    }
    var (seen, pending, found) = (Set(starts), Array(starts.flatMap(rows).reversed()), [RowPlace]())
    while let place = pending.popLast() {
      let row = bundle[place]
      guard device.answer(row.conditions) != .no else { continue }
      if row.setting != nil, row.defaultValue != nil { found.append(place) }
      if let child = row.link?.page, seen.insert(child).inserted { pending += rows(of: child).reversed() }
    }
    for (id, places) in found.grouped(by: { bundle[$0].setting }) {
      guard let id, let last = places.last, let value = bundle[last].defaultValue else { continue }
      values.append((id, value))
      conflicts += places.filter { bundle[$0].defaultValue != value }.map { ($0, last) }
    }
    let reached = Set(values.map(\.id))
    unreached = bundle.keyIndex.filter {
      !reached.contains($0.id) && $0.rows.contains { bundle[$0].defaultValue != nil }
    }.map(\.id)
  }
}

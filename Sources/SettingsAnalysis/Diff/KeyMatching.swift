import Basics
import SettingsGraph

/// Sorts the settings of two releases into those that went, those that came and those that stayed.
struct KeyMatching {
  let kept: [(old: KeyEntry, new: KeyEntry)]
  let removals: [Change]
  let additions: [Change]
  /// Keys that seem added or removed, but may stand in a plist that could not be parsed.
  let unverified: [SettingID]

  init(old: SettingsBundle, new: SettingsBundle, options: DiffOptions) {
    let oldKeys = options.comparedKeys(of: old)
    let newKeys = options.comparedKeys(of: new)
    let oldKeysByID = oldKeys.keyed(by: \.id)
    let newIDs = Set(newKeys.map(\.id))
    kept = newKeys.compactMap { entry in oldKeysByID[entry.id].map { (old: $0, new: entry) } }

    let gone = oldKeys.filter { !newIDs.contains($0.id) }
    let fresh = newKeys.filter { oldKeysByID[$0.id] == nil }

    // A damaged parent also hides the app group that its children inherit, so a change of domain is in doubt too.
    let inOtherDomain = Set(gone.map(\.id.key)).intersection(fresh.map(\.id.key))
    func isInDoubt(_ entry: KeyEntry, lackedBy release: SettingsBundle) -> Bool {
      let isAnyIncomplete = old.isIncomplete || new.isIncomplete
      return release.isIncomplete || (isAnyIncomplete && inOtherDomain.contains(entry.id.key))
    }
    let doubtful = gone.filter { isInDoubt($0, lackedBy: new) } + fresh.filter { isInDoubt($0, lackedBy: old) }
    unverified = doubtful.map(\.id)

    let removed = gone.filter { !isInDoubt($0, lackedBy: new) }
    let added = fresh.filter { !isInDoubt($0, lackedBy: old) }
    let renames = RenameHints(removed: removed, from: old, added: added, to: new)
    let removedReadOnly = Set(removed.filter(old.isReadOnly).map(\.id))
    removals = removed.map { entry in
      guard !removedReadOnly.contains(entry.id) else {
        return Change(
          kind: .rowRemoved, severity: .cosmetic, id: entry.id, old: old.firstRow(of: entry), new: nil,
          files: old.paths(of: entry))
      }
      return Change(
        kind: .removed, severity: .breaking, id: entry.id, old: old.firstRow(of: entry), new: nil,
        files: old.paths(of: entry), relative: renames.successors[entry.id])
    }
    additions = added.map { entry in
      // A version row under another key is no news.
      let replacesReadOnly = renames.predecessors[entry.id].map(removedReadOnly.contains) == true
      guard !(replacesReadOnly && new.isReadOnly(entry)) else {
        return Change(
          kind: .rowAdded, severity: .cosmetic, id: entry.id, old: nil, new: new.firstRow(of: entry),
          files: new.paths(of: entry))
      }
      return Change(
        kind: .added, severity: .additive, id: entry.id, old: nil, new: new.firstRow(of: entry),
        files: new.paths(of: entry), relative: renames.predecessors[entry.id])
    }
  }
}

extension SettingsBundle {
  fileprivate func paths(of entry: KeyEntry) -> [String] {
    entry.rows.map { files[$0.file].path }.distinct()
  }
}

import Basics
import SettingsGraph

/// Sorts the settings that changed into new, gone and kept, as a person who knows them by their titles would.
struct SettingMatching {
  /// One setting's row in each release.
  struct Pair {
    let old: RowID
    let new: RowID
    /// False where the default is at most written or labeled differently, or only catches up with the code.
    let defaultMayDiffer: Bool
  }

  let added: [RowID]
  /// The new settings that release notes cannot name.
  let unnamed: [RowID]
  let removed: [RowID]
  let kept: [Pair]

  init(_ diff: BundleDiff, old: SettingsBundle, new: SettingsBundle) {
    var pairs = diff.changes.grouped(by: \.id).flatMap { _, changes in Self.pairs(in: changes) }
    var fresh = diff.changes.filter { change in change.kind == .added }.compactMap(\.new)
    var gone: [RowID] = []

    // Under another key and the same title, it is still the same setting. One in the same place is the best match.
    let freshByPlace = fresh.keyed(by: new.looksAndPlace)
    let freshByTitle = fresh.keyed(by: new.looks)
    for row in diff.changes.filter({ change in change.kind == .removed }).compactMap(\.old) {
      if let successor = freshByPlace[old.looksAndPlace(of: row)] ?? freshByTitle[old.looks(of: row)] {
        pairs.append(Pair(old: row, new: successor, defaultMayDiffer: true))
      } else {
        gone.append(row)
      }
    }
    let pairedRows = Set(pairs.map(\.new))
    fresh.removeAll(where: pairedRows.contains)
    let noLongerEditable = pairs.filter { pair in new[pair.new].control.isReadOnly }.map(\.old)

    added = new.inPageOrder(new.nameableSettings(among: fresh, absentFrom: old))
    unnamed = fresh.filter { row in new[row].control.takesInput && !new.isNameableSetting(row) }
    removed = old.inPageOrder(old.nameableSettings(among: gone + noLongerEditable, absentFrom: new))
    let pairsByRow = pairs.keyed(by: \.new)
    kept = new.inPageOrder(pairs.map(\.new).filter(new.isNameableSetting)).compactMap { row in pairsByRow[row] }
  }

  /// `changes` are those of one setting.
  private static func pairs(in changes: [Change]) -> [Pair] {
    let defaultMayDiffer = changes.contains { change in change.kind == .defaultChanged && change.severity != .cosmetic }
    return changes.compactMap { change in
      guard let oldRow = change.old, let newRow = change.new else { return nil }
      return Pair(old: oldRow, new: newRow, defaultMayDiffer: defaultMayDiffer)
    }
  }
}

extension SettingsBundle {
  /// Release notes can name only a row that has a title in words.
  fileprivate func isNameableSetting(_ row: RowID) -> Bool {
    !self[row].control.isReadOnly && publicTitle(of: row).map(isInWords) == true
  }

  /// Without those for which the other release has a row with the same title in the same place.
  fileprivate func nameableSettings(among rows: [RowID], absentFrom other: SettingsBundle) -> [RowID] {
    guard !rows.isEmpty else { return [] }
    let otherRows = other.allRows.filter { row in other[row].cell != .group && !other[row].control.isReadOnly }
    let shownInOther = Set(otherRows.map(other.looksAndPlace))
    let absent = rows.filter { row in isNameableSetting(row) && !shownInOther.contains(looksAndPlace(of: row)) }
    return absent.distinct(by: looksAndPlace)
  }

  fileprivate func looksAndPlace(of row: RowID) -> [String?] {
    [looks(of: row), words(of: sectionTitle(above: row), in: .development), page(of: row).slug]
  }

  /// Each once.
  fileprivate func inPageOrder(_ rows: [RowID]) -> [RowID] {
    allRows.filter(Set(rows).contains)
  }
}

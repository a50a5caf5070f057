import Basics
import SettingsGraph

/// Sorts the settings that changed into new, gone and kept, as a person who knows them by their titles would.
struct SettingMatching {
  struct Pair {
    let old: RowID
    let new: RowID
    /// False where the default is at most written or labeled differently, or only catches up with the code.
    let mayStartOtherwise: Bool
  }

  let added: [RowID]
  let unnamed: [RowID]
  let removed: [RowID]
  let kept: [Pair]

  init(_ diff: BundleDiff, old: SettingsBundle, new: SettingsBundle) {
    let additions = diff.changes.filter { change in change.kind == .added }
    let addedRows = additions.keyed(by: \.id).compactMapValues(\.new)
    var pairs: [Pair] = []
    var gone: [RowID] = []

    for (_, changes) in diff.changes.grouped(by: \.id) {
      if changes[0].kind == .removed, let oldRow = changes[0].old {
        // Under another key and the same title, it is still the same setting.
        if let successor = addedRows[changes[0].relative], new.looks(of: successor) == old.looks(of: oldRow) {
          pairs.append(Pair(old: oldRow, new: successor, mayStartOtherwise: true))
        } else {
          gone.append(oldRow)
        }
        continue
      }
      let mayStartOtherwise = changes.contains { change in
        change.kind == .defaultChanged && change.severity != .cosmetic
      }
      for change in changes {
        guard let oldRow = change.old, let newRow = change.new else { continue }
        pairs.append(Pair(old: oldRow, new: newRow, mayStartOtherwise: mayStartOtherwise))
      }
    }

    let pairedRows = Set(pairs.map(\.new))
    let fresh = additions.compactMap(\.new).filter { row in !pairedRows.contains(row) }
    added = new.nameableSettings(among: fresh, absentFrom: old)
    unnamed = fresh.filter { row in new[row].control.takesInput && !new.isNameableSetting(row) }
    removed = old.nameableSettings(among: gone, absentFrom: new)
    let positions = new.positionsOfRows
    kept = pairs.filter { pair in new.isNameableSetting(pair.new) }.distinct(by: \.new).sorted(on: { pair in
      positions[pair.new, default: 0]
    })
  }
}

extension SettingsBundle {
  /// The row's title without case and punctuation.
  func looks(of row: RowID) -> String? {
    words(of: caption(of: row), in: .development)?.folded
  }

  /// False for an identifier, and for what stands in for a title that only the running app knows.
  package func isInWords(_ text: TextUse) -> Bool {
    let words = self[text].original
    return !words.folded.isEmpty && !words.isKey(for: words)
  }

  /// Release notes can name only a row that has a title in words.
  fileprivate func isNameableSetting(_ row: RowID) -> Bool {
    !self[row].control.isReadOnly && caption(of: row).map(isInWords) == true
  }

  /// Without those for which the other release has a row with the same title in the same place.
  fileprivate func nameableSettings(among rows: [RowID], absentFrom other: SettingsBundle) -> [RowID] {
    let otherRows = other.allRows.filter { row in other[row].cell != .group }
    let othersShown = Set(otherRows.map(other.looksAndPlace))
    let absent = rows.filter { row in isNameableSetting(row) && !othersShown.contains(looksAndPlace(of: row)) }
    let positions = positionsOfRows
    return absent.distinct(by: looksAndPlace).sorted(on: { row in positions[row, default: 0] })
  }

  private func looksAndPlace(of row: RowID) -> [String?] {
    [looks(of: row), words(of: sectionTitle(above: row), in: .development), page(of: row).slug]
  }

  fileprivate var positionsOfRows: [RowID: Int] {
    Dictionary(uniqueKeysWithValues: zip(allRows, 0...))
  }

  /// The title of the group that the row stands in.
  package func sectionTitle(above row: RowID) -> TextUse? {
    guard !self[row].cell.opensSection else { return nil }
    let opener = files[row.file].rows[..<row.index].last(where: \.cell.opensSection)
    return opener?.cell == .group ? opener?.title : nil
  }
}

import Basics
import PropertyLists
import SettingsGraph

/// How the titles of a row's choices differ in a later release.
extension SettingsBundle {
  /// The values that, in a later release, show the title that another of the row's values had.
  package func reassignedValues(of row: RowID, at laterRow: RowID, in laterRelease: SettingsBundle) -> [PlistValue] {
    let titlesBefore = choiceTitles(of: self[row])
    let titlesAfter = laterRelease.choiceTitles(of: laterRelease[laterRow])
    let earlierTitles = Set(titlesBefore.values)
    return self[row].offeredValues.filter { value in
      guard let before = titlesBefore[value], let after = titlesAfter[value] else { return false }
      return before != after && earlierTitles.contains(after)
    }
  }

  /// The values that have another title in a later release, without those that have traded theirs.
  package func relabelings(of row: RowID, at laterRow: RowID, in laterRelease: SettingsBundle) -> [Relabeling] {
    let titlesBefore = choiceTitles(of: self[row])
    let titlesAfter = laterRelease.choiceTitles(of: laterRelease[laterRow])
    let reassigned = Set(reassignedValues(of: row, at: laterRow, in: laterRelease))
    return self[row].listedValues.distinct().compactMap { value in
      guard let before = titlesBefore[value], let after = titlesAfter[value], before != after else { return nil }
      return reassigned.contains(value) ? nil : Relabeling(value: value, before: before, after: after)
    }
  }

  /// The values that are gone, each with the new value that has its title.
  package func replacements(of row: RowID, at laterRow: RowID, in laterRelease: SettingsBundle)
    -> [(old: PlistValue, new: PlistValue)]
  {
    let titlesBefore = choiceTitles(of: self[row])
    let titlesAfter = laterRelease.choiceTitles(of: laterRelease[laterRow])
    let addedByTitle = laterRelease[laterRow].values(notOfferedBy: self[row]).keyed { titlesAfter[$0] }
    return self[row].values(notOfferedBy: laterRelease[laterRow]).compactMap { value in
      guard let title = titlesBefore[value], let successor = addedByTitle[title] else { return nil }
      return (value, successor)
    }
  }

  /// With `on` and `off` as the titles of a switch's two values.
  func titleOfDefault(in row: Row) -> String? {
    if let toggle = row.control.toggle { return toggle.isOn(row.defaultValue) ? "on" : "off" }
    let title = row.choiceIndex(of: row.defaultValue).flatMap { row.text(.choice, ofChoice: $0) }
    return words(of: title, in: .development)?.lowercased()
  }

  private func choiceTitles(of row: Row) -> [PlistValue: String] {
    var titles: [PlistValue: String] = [:]
    for use in row.texts(.choice) {
      guard let index = use.choiceIndex, let value = row.listedValues[safe: index] else { continue }
      // Of two choices with one value, the row shows the first.
      if titles[value] == nil { titles[value] = words(of: use, in: .development) }
    }
    return titles
  }
}

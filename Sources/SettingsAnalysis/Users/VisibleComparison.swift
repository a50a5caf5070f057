import Basics
import PropertyLists
import SettingsGraph

/// Compares what one setting's row shows in two releases.
struct VisibleComparison {
  /// One of the two releases.
  struct Side {
    /// The readable one.
    let bundle: SettingsBundle
    let withKeys: SettingsBundle
    private let availability: Availability
    private let settings: [SettingID?: KeyEntry]

    init(_ release: PublicBundle, devices: [Device]) {
      bundle = release.readable
      withKeys = release.withKeys
      availability = Availability(bundle, devices: devices)
      settings = bundle.settingIndex.keyed(by: \.id)
    }

    /// The row and the others of its setting, as in the page's version for iPad.
    func rows(like row: RowID) -> [RowID] {
      settings[bundle[row].setting].map { entry in bundle.rows(of: entry, in: .development) } ?? [row]
    }

    /// Those of the devices that may show the row's setting.
    func idioms(showing row: RowID) -> [String] {
      let answers = zip(availability.devices, availability.answers(forAny: rows(like: row)))
      return answers.filter { _, answer in answer != .no }.map { device, _ in device.idiom }.distinct()
    }

    /// Without case, and without the spaces that one release may have in "1.5 x" and the other lack.
    func looks(of text: TextUse) -> String {
      bundle[text].original.lowercased().filter { character in !character.isWhitespace }
    }

    /// Nil where the row shows none.
    func looksOfDefault(in id: RowID) -> String? {
      let row = bundle[id]
      guard let index = row.choiceIndex(of: row.defaultValue) else { return row.defaultValue?.literal }
      return row.text(.choice, ofChoice: index).map(looks)
    }
  }

  let old: Side
  let new: Side

  func differences(in pair: SettingMatching.Pair) -> [UserChanges.Difference] {
    let becameEditable = old.bundle[pair.old].control.isReadOnly
    guard !becameEditable else { return [.becameEditable] }

    var differences = differencesOfChoices(in: pair) + differencesOfDevices(in: pair)
    if let range = changedRange(in: pair) { differences.append(.range(range)) }
    if hasOtherDefault(pair) { differences.append(.defaultValue) }
    if old.bundle.looks(of: pair.old) != new.bundle.looks(of: pair.new) { differences.append(.title) }
    if isOnOtherPage(pair) { differences.append(.page) }
    return differences
  }

  /// A page that only has another file name, or only another title, is the same page.
  private func isOnOtherPage(_ pair: SettingMatching.Pair) -> Bool {
    let hasOtherFile = old.withKeys.page(of: pair.old).name != new.withKeys.page(of: pair.new).name
    return hasOtherFile && old.bundle.page(of: pair.old).slug != new.bundle.page(of: pair.new).slug
  }

  private func differencesOfChoices(in pair: SettingMatching.Pair) -> [UserChanges.Difference] {
    if old.bundle[pair.old].control.toggle != nil {
      let titles = new.bundle[pair.new].texts(.choice).filter(new.bundle.isInWords)
      return Array(ifPresent: titles.nonEmpty.map(UserChanges.Difference.gainedChoices))
    }
    guard let before = old.bundle[pair.old].control.choices, let after = new.bundle[pair.new].control.choices,
      before.isComplete == after.isComplete, !before.values.isEmpty, !after.values.isEmpty
    else { return [] }
    let gained = titles(in: pair.new, on: new, lackedBy: pair.old, on: old).nonEmpty
    let lost = titles(in: pair.old, on: old, lackedBy: pair.new, on: new).nonEmpty
    return [gained.map(UserChanges.Difference.gainedChoices), lost.map(UserChanges.Difference.lostChoices)].compacted()
  }

  /// A choice is still there if the other release has its title, or has its value under another title.
  private func titles(in row: RowID, on side: Side, lackedBy otherRow: RowID, on other: Side) -> [TextUse] {
    let otherRows = other.rows(like: otherRow)
    let otherTitles = Set(otherRows.flatMap { id in other.bundle[id].texts(.choice) }.map(other.looks))
    let ownValues = Set(side.withKeys[row].values(notOfferedBy: other.withKeys[otherRow]))
    return side.bundle[row].texts(.choice).filter { title in
      guard let index = title.choiceIndex, let value = side.withKeys[row].listedValues[safe: index] else {
        return false
      }
      return side.bundle.isInWords(title) && ownValues.contains(value) && !otherTitles.contains(side.looks(of: title))
    }
  }

  private func differencesOfDevices(in pair: SettingMatching.Pair) -> [UserChanges.Difference] {
    let before = old.idioms(showing: pair.old)
    let after = new.idioms(showing: pair.new)
    // What no current device shows is a matter of the system's version.
    guard !before.isEmpty, !after.isEmpty else { return [] }
    let gained = after.filter { idiom in !before.contains(idiom) }.nonEmpty
    let lost = before.filter { idiom in !after.contains(idiom) }.nonEmpty
    return [gained.map(UserChanges.Difference.gainedIdioms), lost.map(UserChanges.Difference.lostIdioms)].compacted()
  }

  /// Only where the row shows its number.
  private func changedRange(in pair: SettingMatching.Pair) -> ValueRange? {
    let rows = [old.bundle[pair.old], new.bundle[pair.new]]
    guard rows.allSatisfy(\.showsItsNumber), let before = rows[0].control.knownRange,
      let after = rows[1].control.knownRange
    else { return nil }
    return (before.minimum, before.maximum) == (after.minimum, after.maximum) ? nil : after
  }

  /// Where one version of the page only catches up with another, nothing changes for anyone.
  private func hasOtherDefault(_ pair: SettingMatching.Pair) -> Bool {
    let areBothLists = old.bundle[pair.old].control.isChoice && new.bundle[pair.new].control.isChoice
    let isSameControl = areBothLists || old.bundle[pair.old].cell == new.bundle[pair.new].cell
    guard pair.defaultMayDiffer, isSameControl, let after = new.looksOfDefault(in: pair.new) else { return false }
    let wasShown = old.looksOfDefault(in: pair.old) != nil
    return wasShown && !old.rows(like: pair.old).map(old.looksOfDefault).contains(after)
  }
}

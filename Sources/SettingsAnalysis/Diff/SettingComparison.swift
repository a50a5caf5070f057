import Basics
import PropertyLists
import SettingsGraph

/// Compares the rows of one setting in two releases, each variant with its like.
struct SettingComparison {
  let old: SettingsBundle
  let new: SettingsBundle
  let availability: (old: Availability, new: Availability)

  func changes(from before: KeyEntry, to after: KeyEntry) -> [Change] {
    let pairs = pairs(before.rows, after.rows)
    var found = pairs.flatMap { pair in
      differences(pair.old, pair.new).map { kind, severity in
        Change(
          kind: kind, severity: severity, id: after.id, old: pair.old, new: pair.new,
          files: [new.files[pair.new.file].path])
      }
    }
    // A setting can also come to a device, or leave it, by gaining or losing a row in another variant.
    if !old.isIncomplete, !new.isIncomplete, !found.contains(where: { $0.kind == .availabilityChanged }),
      availability.old.answers(forAny: before.rows) != availability.new.answers(forAny: after.rows)
    {
      let files = after.rows.map { new.files[$0.file].path }
      found.append(
        Change(
          kind: .availabilityChanged, severity: .behavior, id: after.id, old: before.rows.first, new: after.rows.first,
          files: files))
    }
    let fileCount = Set(after.rows.map(\.file)).count
    return found.grouped(by: \.kind).map { _, changes in
      var change = changes.first { $0.severity == .breaking } ?? changes[0]
      change.files = changes.flatMap(\.files).distinct()
      change.isPartial = change.files.count < fileCount
      return change
    }
  }

  private func pairs(_ before: [RowPlace], _ after: [RowPlace]) -> [(old: RowPlace, new: RowPlace)] {
    let pairs = after.compactMap { place -> (old: RowPlace, new: RowPlace)? in
      let variant = new.files[place.file].variant
      let alike = before.filter { other in
        let theirs = old.files[other.file].variant
        return theirs.isInApp == variant.isInApp
          && (theirs.device == variant.device || theirs.device == nil || variant.device == nil)
      }
      return alike.max { likeness($0, place) < likeness($1, place) }.map { ($0, place) }
    }
    guard pairs.isEmpty, let earlier = before.first, let later = after.first else { return pairs }
    return [(earlier, later)]
  }

  private func likeness(_ before: RowPlace, _ after: RowPlace) -> Int {
    let (theirs, mine) = (old.files[before.file].variant, new.files[after.file].variant)
    let (was, now) = (old[before], new[after])
    return [
      theirs.device == mine.device, theirs.folder == mine.folder, theirs.pageName == mine.pageName,
      was.properties == now.properties, was.conditions == now.conditions, was.title?.source == now.title?.source,
      was.anchor == now.anchor,
    ].reduce(0) { $0 * 2 + ($1 ? 1 : 0) }
  }

  private func differences(_ before: RowPlace, _ after: RowPlace) -> [(Change.Kind, Change.Severity)] {
    let (was, now) = (old[before], new[after])
    var found: [(Change.Kind, Change.Severity)] = []
    let isRetyped = !was.storedKinds.isEmpty && !now.storedKinds.isEmpty && Set(was.storedKinds) != Set(now.storedKinds)
    if isRetyped { found.append((.typeChanged, .breaking)) }
    // A text field offers every value. A list without values may too, but only code knows.
    if [was, now].allSatisfy({ !$0.offeredValues.isEmpty || $0.takesAnyText }), !(isRetyped && was.cell != now.cell) {
      if !now.takesAnyText, was.takesAnyText || !was.values(notOfferedBy: now).isEmpty {
        found.append((.choicesChanged, .breaking))
      } else if !was.takesAnyText, now.takesAnyText || !now.values(notOfferedBy: was).isEmpty {
        found.append((.choicesChanged, .additive))
      }
    }
    if let from = was.range, let to = now.range, from.minimum != to.minimum || from.maximum != to.maximum {
      found.append((.rangeChanged, to.minimum > from.minimum || to.maximum < from.maximum ? .breaking : .additive))
    }
    if was.defaultValue != now.defaultValue {
      found.append(isRespelling(was, now) ? (.defaultRespelled, .cosmetic) : (.defaultChanged, .behavior))
    }
    if !old.isIncomplete, !new.isIncomplete, needs(before, old, availability.old) != needs(after, new, availability.new)
    {
      found.append((.availabilityChanged, .behavior))
    }
    let (fromPage, toPage) = (old.files[before.file].page, new.files[after.file].page)
    if old.pages[fromPage].name != new.pages[toPage].name { found.append((.moved, .cosmetic)) }
    if old.shown(was.title, in: 0) != new.shown(now.title, in: 0) { found.append((.titleChanged, .cosmetic)) }
    if was.cell != now.cell || was.toggle.isNegated != now.toggle.isNegated
      || was.appearance.has(.secure) != now.appearance.has(.secure)
    {
      found.append((.controlChanged, .cosmetic))
    }
    return found
  }

  /// Which file a device takes is left out: splitting a page by device changes nothing for the people who use it.
  private func needs(_ place: RowPlace, _ bundle: SettingsBundle, _ availability: Availability) -> Set<String> {
    Set((availability.inherited[bundle.files[place.file].page] + bundle[place].conditions).map(\.words))
  }

  private func isRespelling(_ was: Row, _ now: Row) -> Bool {
    guard let before = was.defaultValue, let after = now.defaultValue else { return false }
    if before.means(after) { return true }
    let isNumeric = now.storedKinds.allSatisfy { $0 != .string } && !now.storedKinds.isEmpty
    return isNumeric && before.numericMeaning != nil && before.numericMeaning == after.numericMeaning
  }
}

extension Row {
  package var offeredValues: [PlistValue] { cell == .toggle ? [toggle.on, toggle.off] : cell == .value ? [] : choices }

  package var takesAnyText: Bool { cell == .field || cell == .textView }

  package func values(notOfferedBy other: Row) -> [PlistValue] {
    let theirs = other.offeredValues
    return offeredValues.filter { !theirs.contains(where: $0.means) }
  }
}

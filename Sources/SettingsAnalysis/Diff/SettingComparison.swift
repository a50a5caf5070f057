import Basics
import PropertyLists
import SettingsGraph

/// Compares the rows of one setting in two releases, each variant with its like.
struct SettingComparison {
  private let old: SettingsBundle
  private let new: SettingsBundle
  private let availability: (old: Availability, new: Availability)
  private let rows: RowPairs
  /// Without every page, it is unknown which routes lead to a row.
  private let knowsRoutes: Bool

  init(old: SettingsBundle, new: SettingsBundle, availability: (old: Availability, new: Availability)) {
    (self.old, self.new, self.availability, rows) = (old, new, availability, RowPairs(old: old, new: new))
    knowsRoutes = !old.isIncomplete && !new.isIncomplete
  }

  func changes(from before: KeyEntry, to after: KeyEntry) -> [Change] {
    func changes(in pair: RowPairs.Pair, file: String) -> [Change] {
      differences(pair.old, pair.new).map {
        Change(kind: $0, severity: $1, id: after.id, old: pair.old, new: pair.new, files: [file])
      }
    }
    let pairs = rows.pairs(before.rows, after.rows)
    let paired = Set(pairs.map(\.old))
    let replacements = rows.replacements(before.rows.filter { !paired.contains($0) }, after.rows)
    var found =
      pairs.flatMap { changes(in: $0, file: new.files[$0.new.file].path) }
      + replacements.flatMap { changes(in: $0, file: old.files[$0.old.file].path) }.filter { $0.severity != .cosmetic }
    // A setting also comes to a device, or leaves it, with a row in another variant or with its page's only link.
    if knowsRoutes, !found.contains(where: { $0.kind == .availabilityChanged }),
      availability.old.answers(forAny: before.rows) != availability.new.answers(forAny: after.rows)
        || availability.old.isCutOff(before.rows) != availability.new.isCutOff(after.rows)
    {
      let files = after.rows.map { new.files[$0.file].path }
      found.append(
        Change(
          kind: .availabilityChanged, severity: .behavior, id: after.id, old: before.rows.first, new: after.rows.first,
          files: files))
    }
    let fileCount = Set(after.rows.map(\.file)).count + Set(replacements.map(\.old.file)).count
    return found.grouped(by: \.kind).map { kind, changes in
      var change = changes.sorted(on: \.severity.rank)[0]
      change.files = changes.flatMap(\.files).distinct()
      change.isPartial = change.files.count < fileCount
      return change
    }
  }

  private func differences(_ before: RowPlace, _ after: RowPlace) -> [(Change.Kind, Change.Severity)] {
    let (was, now) = (old[before], new[after])
    var found: [(Change.Kind, Change.Severity)] = []
    let isRetyped = !was.storedKinds.isEmpty && !now.storedKinds.isEmpty && Set(was.storedKinds) != Set(now.storedKinds)
    if isRetyped { found.append((.typeChanged, .breaking)) }
    if let from = was.range, let to = now.range {
      if from.minimum != to.minimum || from.maximum != to.maximum {
        found.append((.rangeChanged, to.minimum > from.minimum || to.maximum < from.maximum ? .breaking : .additive))
      }
    } else if was.hasKnownOffer, now.hasKnownOffer, !(isRetyped && was.cell != now.cell) {
      if !now.offersAll(of: was) {
        found.append((.choicesChanged, .breaking))
      } else if !was.offersAll(of: now) {
        found.append((.choicesChanged, .additive))
      }
    }
    if was.defaultValue != now.defaultValue {
      found.append(isRespelling(was, now) ? (.defaultRespelled, .cosmetic) : (.defaultChanged, .behavior))
    }
    if knowsRoutes, needs(before, old, availability.old) != needs(after, new, availability.new) {
      found.append((.availabilityChanged, .behavior))
    }
    if old.page(of: before).name != new.page(of: after).name { found.append((.moved, .cosmetic)) }
    let isRetitled = old.shown(was.title, in: 0) != new.shown(now.title, in: 0)
    if isRetitled { found.append((.titleChanged, .cosmetic)) }
    // Under the same words, an inverted switch tells everyone the opposite of what it told them before.
    if was.isInverted(in: now) {
      found.append((.controlChanged, isRetitled ? .cosmetic : .behavior))
    } else if !old.reassignedValues(of: before, at: after, in: new).isEmpty {
      found.append((.controlChanged, .behavior))
    } else if was.cell != now.cell || was.appearance.has(.secure) != now.appearance.has(.secure) {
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

import Basics
import PropertyLists
import SettingsGraph

/// Compares the rows of one setting in two releases, each variant with its like.
struct SettingComparison {
  private let old: BundleDiff.Side
  private let new: BundleDiff.Side
  private let rowPairs: RowPairs
  /// Without every page, it is unknown which routes lead to a row.
  private let knowsRoutes: Bool

  init(old: BundleDiff.Side, new: BundleDiff.Side) {
    self.old = old
    self.new = new
    rowPairs = RowPairs(old: old.bundle, new: new.bundle)
    knowsRoutes = !old.bundle.isIncomplete && !new.bundle.isIncomplete
  }

  /// At most one change of each kind.
  func changes(from before: KeyEntry, to after: KeyEntry) -> [Change] {
    let pairs = rowPairs.pairs(before.rows, after.rows)
    let pairedRows = Set(pairs.map(\.old))
    let replacements = rowPairs.replacements(before.rows.filter { !pairedRows.contains($0) }, after.rows)

    let inKeptFiles = pairs.flatMap { changes(to: after.id, in: $0, file: new.bundle.files[$0.new.file]) }
    let inLostFiles = replacements.flatMap { changes(to: after.id, in: $0, file: old.bundle.files[$0.old.file]) }
    var found = inKeptFiles + inLostFiles.filter { $0.severity != .cosmetic }
    if !found.contains(where: { $0.kind == .availabilityChanged }) {
      found += Array(ifPresent: changeOfDevices(from: before, to: after))
    }

    let fileCount = Set(after.rows.map(\.file)).count + Set(replacements.map(\.old.file)).count
    return found.grouped(by: \.kind).map { _, changes in
      var gravest = changes.sorted(on: \.severity)[0]
      gravest.files = changes.flatMap(\.files).distinct()
      gravest.isPartial = gravest.files.count < fileCount
      return gravest
    }
  }

  private func changes(to id: SettingID, in pair: RowPairs.Pair, file: PageFile) -> [Change] {
    let comparison = RowComparison(old: old, new: new, pair: pair, knowsRoutes: knowsRoutes)
    return Change.Kind.allCases.compactMap { kind in
      guard let severity = comparison.severity(of: kind) else { return nil }
      return Change(kind: kind, severity: severity, id: id, old: pair.old, new: pair.new, files: [file.path])
    }
  }

  /// A setting also comes to a device, or leaves it, with a row in another variant or with its page's only link.
  private func changeOfDevices(from before: KeyEntry, to after: KeyEntry) -> Change? {
    guard knowsRoutes else { return nil }
    let keepsDevices = old.availability.answers(forAny: before.rows) == new.availability.answers(forAny: after.rows)
    let keepsRoute = old.availability.isCutOff(before.rows) == new.availability.isCutOff(after.rows)
    if keepsDevices, keepsRoute { return nil }
    return Change(
      kind: .availabilityChanged, severity: .behavior, id: after.id, old: before.rows.first, new: after.rows.first,
      files: after.rows.map { new.bundle.files[$0.file].path })
  }
}

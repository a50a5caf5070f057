import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph

/// Decides what `sync --prune` removes. The bundle must have been read with a search for its spare entries.
struct Pruning {
  /// The indices of the entries that go.
  private(set) var removals: [TableID: Set<Int>] = [:]
  private(set) var diagnostics: [Diagnostic] = []
  private(set) var remarks: [String] = []

  private static let mostNamed = 8

  init(_ bundle: SettingsBundle) {
    let usage = TableUsage(bundle)
    // A damaged table has a warning of its own.
    let prunable = bundle.tables.indices.filter { id in
      usage.isOnlyForPages(bundle.tables[id]) && bundle.tables[id].file.fault == nil
    }
    var unusedKeys: [String] = []
    var keptKeys: [String] = []
    for id in prunable {
      let table = bundle.tables[id]
      let keys = table.file.entries.map(\.key)
      let unused = keys.indices.filter { !usage.mayBeShown(keys[$0], in: table) }
      removals[id] = Set(table.repeats.map(\.earlier) + unused).nonEmpty
      unusedKeys += unused.map { keys[$0] }
      keptKeys += keys.filter { !usage.isLookedUp($0, in: table) }
    }

    if !removals.isEmpty, let refusal = Self.refusal(toPrune: bundle).nonEmpty {
      removals = [:]
      diagnostics = refusal
    } else {
      remarks = Self.remarks(unusedKeys: unusedKeys.distinct(), keptKeys: keptKeys.distinct(), in: bundle)
    }
  }

  /// Empty if all was searched that may use an entry.
  private static func refusal(toPrune bundle: SettingsBundle) -> [Diagnostic] {
    let place = bundle.displayedPlace(of: "")
    guard bundle.seesEveryPage else {
      return [
        Diagnostic(
          "nothing is pruned, because a page that prefdoc could not read may use any of the strings", at: place)
      ]
    }
    let spare = bundle.spareEntries
    guard let gaps = (spare.unsearchedPages + spare.unsearchedSource).nonEmpty else { return [] }
    let unlisted = gaps.count > mostNamed ? "; \(mostNamed) of \(gaps.count) causes are listed" : ""
    let conclusion = Diagnostic(
      "nothing is pruned, because files that prefdoc could not search may use any of the strings\(unlisted)", at: place,
      fix: spare.unsearchedSource.isEmpty
        ? nil : "If your code does not use the bundle’s .strings files, pass --no-code.")
    return gaps.prefix(mostNamed) + [conclusion]
  }

  private static func remarks(unusedKeys: [String], keptKeys: [String], in bundle: SettingsBundle) -> [String] {
    let uses = keptKeys.compactMap { key in
      bundle.spareEntries.usingFiles[ExactString(key)].map { file in "\(key.quoted) in \(file)" }
    }
    let removed = unusedKeys.nonEmpty.map { "Nothing uses \($0.map(\.quoted).listed("or", limit: mostNamed))." }
    let kept = uses.nonEmpty.map { "Not pruned, because the project may use them elsewhere: \($0.listed(limit: 3))." }
    return [removed, kept].compacted()
  }
}

import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The sentences of release notes that count changes rather than list them.
extension ReleaseNotes {
  /// "2 settings added and 1 default changed."
  var summary: String {
    let namedKinds: [Change.Kind] = [.added, .removed, .defaultChanged]
    let counts = [
      settingCount("setting", "added") { $0.kind == .added },
      settingCount("setting", "removed") { $0.kind == .removed },
      settingCount("default", "changed") { $0.kind == .defaultChanged },
      settingCount("setting", "changed in other ways") { !namedKinds.contains($0.kind) && $0.severity != .cosmetic },
    ]
    if let counts = counts.compacted().nonEmpty { return counts.listed() + "." }
    guard diff.isComplete else { return "No changes in the pages that could be read." }
    return "No setting was added, removed or changed in what it stores."
  }

  /// The changes of settings that both releases have.
  func alterations(_ severity: Change.Severity) -> [Change] {
    let altered = diff.changes.filter { $0.kind != .added && $0.kind != .removed }
    let found = altered.filter { $0.severity == severity }
    guard severity == .cosmetic else { return found }
    // A control that stores another type is named with that change, and is not without effect.
    let retyped = Set(altered.filter { $0.kind == .typeChanged }.map(\.id))
    return found.filter { !($0.kind == .controlChanged && retyped.contains($0.id)) }
  }

  /// A sentence each for pages, languages, licenses and the cosmetic changes that are not listed.
  var otherChanges: [String] {
    let addedPages = diff.pages.added.map { new.bundle.title(of: $0, in: new.language) }
    let removedPages = diff.pages.removed.map { old.bundle.title(of: $0, in: old.language) }
    let sentences = [
      Self.sentence("Page", "added", naming: addedPages),
      Self.sentence("Page", "removed", naming: removedPages),
      Self.sentence("Language", "added", naming: diff.addedLanguages.map(\.englishName).sorted()),
      Self.sentence("Language", "removed", naming: diff.removedLanguages.map(\.englishName).sorted()),
      licenseSummary,
      options.listsCosmetic ? nil : cosmeticSummary,
    ]
    return sentences.compacted()
  }

  private func settingCount(_ noun: String, _ verb: String, where holds: (Change) -> Bool) -> String? {
    let settings = diff.changes.filter(holds).map(\.id).distinct()
    return settings.isEmpty ? nil : "\(counted(settings.count, noun)) \(verb)"
  }

  private static func sentence(_ noun: String, _ verb: String, naming names: [String]) -> String? {
    guard !names.isEmpty else { return nil }
    let subject = names.count == 1 ? noun : noun + "s"
    return "\(subject) \(verb): \(names.listed())."
  }

  private var licenseSummary: String? {
    let counts = nonZeroCounts([
      "added": diff.pages.addedLicenseCount,
      "removed": diff.pages.removedLicenseCount,
      "updated": diff.pages.changedLicenseCount,
    ])
    return counts.isEmpty ? nil : "License pages: \(counts.listed())."
  }

  private var cosmeticSummary: String? {
    let counts = alterations(.cosmetic).grouped(by: \.kind).map { kind, changes in
      switch kind {
      case .moved: "\(counted(changes.count, "setting")) moved"
      case .titleChanged: "\(counted(changes.count, "title")) reworded"
      case .controlChanged: "\(counted(changes.count, "control")) replaced"
      default: "\(counted(changes.count, "default")) written another way"
      }
    }
    return counts.isEmpty ? nil : "Without effect on stored values: \(counts.listed())."
  }
}

extension TranslationChanges {
  /// "3 new, 1 lost".
  var summary: String {
    nonZeroCounts(["new": addedCount, "changed": changedCount, "lost": removedCount]).joined(separator: ", ")
  }
}

private func nonZeroCounts(_ counts: KeyValuePairs<String, Int>) -> [String] {
  counts.compactMap { word, count in count > 0 ? "\(count) \(word)" : nil }
}

import Basics
import SettingsGraph

/// What changed between two releases, for people who already have stored values.
package struct BundleDiff: Sendable {
  package struct Options: Sendable {
    package var ignoredKeys: [String] = []
    package var ignoredPages: [String] = []
    package var devices = Device.builtIn

    package init() {}

    /// The pages that are not ignored, and that some route reaches without passing an ignored one.
    func keptPages(of bundle: SettingsBundle) -> Set<PageID> {
      var (kept, pending) = (Set<PageID>(), bundle.pages.indices.filter { bundle.pages[$0].parent == nil })
      while let id = pending.popLast() {
        let page = bundle.pages[id]
        guard !ignoredPages.contains(where: { page.name.matches(glob: $0.withoutSuffix(".plist") ?? $0) }),
          kept.insert(id).inserted
        else { continue }
        pending += page.files.flatMap { bundle.files[$0].rows }.flatMap(\.openedPages)
      }
      return kept
    }
  }

  package let old: SettingsBundle
  package let new: SettingsBundle
  package let availability: (old: Availability, new: Availability)
  /// The gravest first, and within a kind in the order of the pages.
  package private(set) var changes: [Change] = []
  /// Keys that seem added or removed, but may stand in a plist that could not be parsed.
  package private(set) var unverified: [SettingID] = []
  package let pages: PageChanges
  package let addedLanguages: [Language]
  package let removedLanguages: [Language]
  package let translations: [TranslationChanges]

  package init(from old: SettingsBundle, to new: SettingsBundle, options: Options = Options()) {
    (self.old, self.new) = (old, new)
    availability = (Availability(old, devices: options.devices), Availability(new, devices: options.devices))
    pages = PageChanges(from: old, to: new, options: options)
    addedLanguages = new.languages.filter { language in
      !language.isPseudo && !old.languages.contains { $0.tag == language.tag }
    }
    removedLanguages = old.languages.filter { language in
      !language.isPseudo && !new.languages.contains { $0.tag == language.tag }
    }
    translations = TranslationChanges.all(from: old, to: new, options: options)

    let (before, after) = (Self.entries(of: old, options), Self.entries(of: new, options))
    let earlier = Dictionary(before.map { ($0.id, $0) }) { $1 }
    let later = Set(after.map(\.id))
    var removed = before.filter { !later.contains($0.id) }.map { whole(.removed, $0) }
    var added = after.filter { earlier[$0.id] == nil }.map { whole(.added, $0) }
    if new.isIncomplete || old.isIncomplete {
      // A damaged parent also hides the app group that its children inherit.
      let moved = Set(removed.map(\.id.key)).intersection(added.map(\.id.key))
      let lacks = (old: old.isIncomplete, new: new.isIncomplete)
      func isDoubtful(_ change: Change) -> Bool {
        (change.kind == .removed ? lacks.new : lacks.old) || moved.contains(change.id.key)
      }
      unverified = (removed + added).filter(isDoubtful).map(\.id)
      removed.removeAll(where: isDoubtful)
      added.removeAll(where: isDoubtful)
    }
    RenameHints(old: old, new: new).relate(&removed, to: &added)
    let comparison = SettingComparison(old: old, new: new, availability: availability)
    let altered = after.flatMap { entry in earlier[entry.id].map { comparison.changes(from: $0, to: entry) } ?? [] }
    changes = (removed + altered + added).sorted(on: {
      $0.severity.rank * 100
        + (Change.Kind.allCases.firstIndex(of: $0.kind) ?? 0)
    })
  }

  private static func entries(of bundle: SettingsBundle, _ options: Options) -> [KeyEntry] {
    let kept = options.keptPages(of: bundle)
    return bundle.keyIndex.compactMap { entry in
      let rows = entry.rows.filter { kept.contains(bundle.files[$0.file].page) }
      return rows.isEmpty || options.ignoredKeys.contains(where: entry.id.key.matches)
        ? nil : KeyEntry(id: entry.id, rows: rows)
    }
  }

  private func whole(_ kind: Change.Kind, _ entry: KeyEntry) -> Change {
    let bundle = kind == .added ? new : old
    let place = bundle.rows(of: entry, in: 0).first
    return Change(
      kind: kind, severity: kind == .added ? .additive : .breaking, id: entry.id, old: kind == .added ? nil : place,
      new: kind == .added ? place : nil, files: entry.rows.map { bundle.files[$0.file].path }.distinct())
  }
}

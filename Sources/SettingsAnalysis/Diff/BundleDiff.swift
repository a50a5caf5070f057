import Basics
import PropertyLists
import SettingsGraph

/// What changed between two releases, for people who already have stored values.
package struct BundleDiff: Sendable {
  /// One of the two releases.
  package struct Side: Sendable {
    package let bundle: SettingsBundle
    package let availability: Availability
    package let keys: [SettingID: KeyEntry]
    /// What the code gets on a fresh install, where that is known.
    package let startingValues: [SettingID: PlistValue]

    init(_ bundle: SettingsBundle, devices: [Device]) {
      self.bundle = bundle
      availability = Availability(bundle, devices: devices)
      keys = bundle.settingIndex.keyed(by: \.id)
      startingValues = bundle.startingValues
    }
  }

  package let old: Side
  package let new: Side
  /// The gravest first, and within a kind in the order of the pages.
  package let changes: [Change]
  /// Those of rows that store nothing, in the order of the pages. All are cosmetic.
  package let rowChanges: [Change]
  /// Keys that seem added or removed, but may stand in a plist that could not be parsed, or behind a binding that could
  /// not be followed.
  package let unverified: [SettingID]
  package let pages: PageChanges
  package let addedLanguages: [Language]
  package let removedLanguages: [Language]
  /// In the languages that both releases have.
  package let translations: [TranslationChanges]
  let options: DiffOptions

  package init(from oldBundle: SettingsBundle, to newBundle: SettingsBundle, options: DiffOptions = DiffOptions()) {
    old = Side(oldBundle, devices: options.devices)
    new = Side(newBundle, devices: options.devices)
    pages = PageChanges(from: oldBundle, to: newBundle, options: options)
    addedLanguages = newBundle.languages(absentFrom: oldBundle)
    removedLanguages = oldBundle.languages(absentFrom: newBundle)
    let keptLanguages = newBundle.languages.indices.filter {
      oldBundle.language(tagged: newBundle.languages[$0].tag) != nil
    }
    translations = TranslationChanges.all(in: keptLanguages, from: oldBundle, to: newBundle, options: options)
    self.options = options

    let keys = KeyMatching(old: oldBundle, new: newBundle, options: options)
    let plainRows = PlainRowMatching(old: oldBundle, new: newBundle, options: options)
    let comparison = SettingComparison(old: old, new: new, plainRows: plainRows)
    rowChanges = comparison.changesOfPlainRows()
    let altered = keys.kept.flatMap { comparison.changes(from: $0.old, to: $0.new) }
    changes = (keys.removals + altered + keys.additions).sorted { left, right in
      (left.severity, left.kind.rank) < (right.severity, right.kind.rank)
    }
    unverified = keys.unverified
  }

  /// Those of settings, and then those of rows that store nothing.
  package var allChanges: [Change] { changes + rowChanges }

  /// In one language, even one that is new.
  package func translations(intoTagged tag: String) -> [TranslationChanges] {
    let languages = Array(ifPresent: new.bundle.language(tagged: tag))
    return TranslationChanges.all(in: languages, from: old.bundle, to: new.bundle, options: options)
  }

  /// Whether every page of both releases could be read.
  package var isComplete: Bool { !old.bundle.isIncomplete && !new.bundle.isIncomplete }

  package var isEmpty: Bool { !hasNews && translations.isEmpty }

  /// Whether anything changed, other than the wording of translations.
  package var hasNews: Bool {
    let keepsRows = changes.isEmpty && rowChanges.isEmpty && unverified.isEmpty
    let keepsLanguages = addedLanguages.isEmpty && removedLanguages.isEmpty
    return !(keepsRows && keepsLanguages && pages.isEmpty && isComplete)
  }
}

extension SettingsBundle {
  fileprivate func languages(absentFrom other: SettingsBundle) -> [Language] {
    languages.filter { !$0.isPseudo && other.language(tagged: $0.tag) == nil }
  }
}

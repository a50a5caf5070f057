import Basics

/// A source text in one table, however many rows show it, with what every language makes of it.
package final class LocalizedText: Sendable {
  package let source: String
  /// The table's name. Nil where the page uses none.
  package let table: String?
  /// Whether translators should get it. Licenses, addresses, names, texts without words and `doNotTranslate` are not.
  package let isTranslatable: Bool
  /// Whether the source is a name for the text, such as `ALERT_TITLE`, rather than its words.
  package let isKey: Bool
  /// Whether the development language shows only a number or a letter. Every language asks, so it is worked out once.
  package let hasWordlessOriginal: Bool
  package let resolutions: PerLanguage<Resolution>
  /// Set where the table is the app's own, rather than the bundle's.
  package let appEntry: AppEntry?

  /// The entry that code makes a text of. Several texts share one where code fills it in with different arguments.
  package struct AppEntry: Sendable, Hashable {
    /// The development language's words, with their format specifiers and Markdown.
    package let format: String
    /// The note to the translator in a String Catalog.
    package let comment: String?
    /// What tells it from every other entry of the app's tables.
    package let identity: [ExactString]

    package init(format: String, comment: String?, identity: [ExactString]) {
      self.format = format
      self.comment = comment
      self.identity = identity
    }
  }

  package init(
    source: String,
    table: String?,
    isTranslatable: Bool,
    isKey: Bool,
    resolutions: PerLanguage<Resolution>,
    appEntry: AppEntry? = nil
  ) {
    self.appEntry = appEntry
    self.source = source
    self.table = table
    self.isTranslatable = isTranslatable
    self.isKey = isKey
    self.resolutions = resolutions
    hasWordlessOriginal = resolutions[.development].shown.isWordless
  }

  /// What the development language shows.
  package var original: String { resolutions[.development].shown }

  /// What a translator translates: the same, before code fills anything in.
  package var originalFormat: String { appEntry?.format ?? original }

  /// What the language shows. Where its own file of the page lacks the text, the original stands for it.
  package func words(in language: LanguageID) -> String {
    resolutions[language].isAbsentFromPage ? original : resolutions[language].shown
  }
}

/// What the device does with a text in one language. Sites, exports and lint all read this one answer.
package struct Resolution: Sendable {
  package let shown: String
  package let state: TextState
  /// The table that the device reads.
  package let table: TableID?
  /// The entry in the language's own table, whether or not the device sees it.
  package let entry: EntryID?
  /// Set for the states that are problems.
  package let cause: Cause?

  package init(shown: String, state: TextState, table: TableID? = nil, entry: EntryID? = nil, cause: Cause? = nil) {
    self.shown = shown
    self.state = state
    self.table = table
    self.entry = entry
    self.cause = cause
  }

  /// Why the device shows no translation.
  package indirect enum Cause: Sendable {
    case noEntry(shows: Substitute)
    /// No language on the device's way has a table of this name.
    case noTable(name: String, shows: Substitute)
    /// The language has no table of this name, so the device takes another language's.
    case fallsBack(from: String, to: TableID)
    /// Apple's parser rejects this table, or stops before the entry.
    case damaged(TableID)
    /// A table at the top of the bundle hides the language's own.
    case hidden(TableID, by: TableID?)
    /// The language has this file of its own for the page, and it has no such text.
    case absentFromPage(FileID)
  }

  /// What stands where a translation should.
  package enum Substitute: Sendable {
    case plistText, rawKey
    /// The words that the app's source has.
    case sourceText
    /// Only where the app's code falls back text by text.
    case developmentText
  }

  package var showsRawKey: Bool {
    switch cause {
    case .noEntry(shows: .rawKey), .noTable(_, shows: .rawKey): true
    default: false
    }
  }

  /// The language's own words for the text, if the device shows them.
  package var translation: String? { state == .translated || state == .same ? shown : nil }

  package var isAbsentFromPage: Bool {
    guard case .absentFromPage = cause else { return false }
    return true
  }
}

/// docs/reviewing.md explains each. The raw values are those of the JSON and of `--state`.
package enum TextState: String, Sendable, CaseIterable {
  case translated, same, source, missing, dropped, fallback, unlocalized

  package var isProblem: Bool { self == .missing || self == .dropped || self == .fallback }
}

extension SettingsBundle {
  /// The elements without those whose text comes from the same entry of the app's tables as an earlier one's.
  package func oneForEachEntry<Element>(of elements: [Element], text: (Element) -> TextID) -> [Element] {
    guard hasScreens else { return elements }
    var seen: Set<[ExactString]> = []
    return elements.filter { element in
      guard let entry = texts[text(element)].appEntry else { return true }
      return seen.insert(entry.identity).inserted
    }
  }
}

import Basics

/// A source text in one table, however many rows show it, with what every language makes of it.
package final class LocalizedText: Sendable {
  package let source: String
  /// The table's name. Nil where the page uses none.
  package let table: String?
  /// Whether translators should get it. Licenses, addresses, texts without words and `doNotTranslate` are not for them.
  package let isTranslatable: Bool
  /// Whether the source is a name for the text, such as `ALERT_TITLE`, rather than its words.
  package let isKey: Bool
  package let resolutions: PerLanguage<Resolution>

  package init(source: String, table: String?, isTranslatable: Bool, isKey: Bool, resolutions: PerLanguage<Resolution>)
  {
    self.source = source
    self.table = table
    self.isTranslatable = isTranslatable
    self.isKey = isKey
    self.resolutions = resolutions
  }

  /// What the development language shows.
  package var original: String { resolutions[.development].shown }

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

/// What kind of text a source text is.
extension String {
  /// Letters and digits joined by `_`, which no user should see.
  package var isIdentifier: Bool {
    guard utf8.allSatisfy({ $0.isAlphanumeric || $0.is("_") }) else { return false }
    return utf8.contains(where: \.isLetter) && split(on: "_").count > 1
  }

  /// Whether it names a text that reads `original` in the development language: as an identifier does, and `PREHEAT`
  /// or `oven.title` where they stand for other words.
  package func isKey(for original: String) -> Bool {
    if isIdentifier { return true }
    guard utf8.allSatisfy({ $0.isAlphanumeric || $0.is(".") }), utf8.contains(where: \.isLetter) else { return false }
    let parts = split(on: ".", keepingEmpty: true)
    if parts.count == 1 { return self == uppercased() && self != original }
    let areWords = parts.allSatisfy { $0.utf8.count > 1 && $0.utf8.first?.isLetter == true }
    // A host or a file's name has dots too, but no table gives it other words.
    let endsLikeName = parts.count == 2 && parts[1].utf8.count <= 4 || Self.hostEndings.contains(parts[parts.count - 1])
    let isLowercase = parts.allSatisfy { $0.utf8.first?.isUppercase == false }
    let isReverseHost = Self.hostEndings.contains(parts[0]) || parts[0] == "www"
    return areWords && (self != original || (isLowercase && !endsLikeName && !isReverseHost))
  }

  private static let hostEndings: Set = [
    "com", "org", "net", "io", "app", "dev", "edu", "de", "fr", "uk", "eu", "local",
  ]

  /// False for texts such as `6 dB` and `1.5x`, which read the same in every language.
  package var hasWords: Bool {
    if isIdentifier { return true }
    let words = split { !$0.isLetter }
    guard contains(where: \.isNumber) else { return !words.isEmpty }
    return !words.allSatisfy(Self.isUnit)
  }

  private static func isUnit(_ word: Substring) -> Bool {
    word.allSatisfy(\.isASCII) && (word.count <= 2 || longerUnits.contains(word.lowercased()))
  }

  private static let longerUnits: Set = [
    "fps", "khz", "mhz", "ghz", "bps", "kbps", "mbps", "gbps", "kbit", "mbit", "kib", "mib", "gib", "dpi",
  ]
}

import Basics
import SettingsGraph

/// A text with all that decides what each language shows for it. Equal requests are one `LocalizedText`.
struct TextRequest: Hashable, Sendable {
  /// How the text's file stands to the other files of its page.
  enum Standing: Hashable {
    /// Every language shows this file.
    case shared
    /// The development language shows it, and some others have a file of their own.
    case original(counterparts: PerLanguage<Counterpart>)
    /// Only these other languages show it. The original is the development language's text in the same place.
    case translation(languages: Set<LanguageID>, original: Lookup?)
  }

  /// What stands in the place of an original text in one language.
  enum Counterpart: Hashable {
    case itself
    case text(Lookup)
    case absent(from: FileID)
  }

  let lookup: Lookup
  let standing: Standing
}

/// The one place that decides what a language shows for a text, and in which state that leaves it.
struct TextResolver: Sendable {
  let tables: TableIndex
  let folders: LanguageFolders
  /// Patterns of source texts that need no translation.
  let untranslated: [String]

  func resolve(_ request: TextRequest) -> LocalizedText {
    let lookup = request.lookup
    let files = lookup.table.flatMap(tables.files)
    let inDevelopment = resolution(of: lookup, in: .development, files: files?[.development], original: nil)

    let resolutions = folders.languages.mapIDs { language -> Resolution in
      var own: Resolution {
        if language == .development { return inDevelopment }
        return resolution(of: lookup, in: language, files: files?[language], original: inDevelopment.shown)
      }
      switch request.standing {
      case .shared:
        return own
      case .original(let counterparts):
        switch counterparts[language] {
        case .itself: return own
        case .text(let other): return resolution(ofTranslated: other, in: language, original: inDevelopment.shown)
        case .absent(let file): return Resolution(shown: "", state: .missing, cause: .absentFromPage(file))
        }
      case .translation(let languages, let original):
        guard languages.contains(language) else { return Resolution(shown: own.shown, state: .unlocalized) }
        let originalText = original.map { resolution(of: $0, in: .development, original: nil).shown }
        return resolution(ofTranslated: lookup, in: language, original: originalText)
      }
    }
    return LocalizedText(source: lookup.source.text, table: lookup.table, resolutions: resolutions)
  }

  /// A text of a page that is written in the language. There the plist's own words are the translation.
  private func resolution(ofTranslated lookup: Lookup, in language: LanguageID, original: String?) -> Resolution {
    let found = resolution(of: lookup, in: language, original: original)
    let standsAsWritten = found.state == .source || found.state == .unlocalized
    guard standsAsWritten, found.shown.hasWords else { return found }
    return Resolution(shown: found.shown, state: found.shown == original ? .same : .translated, table: found.table)
  }

  private func resolution(of lookup: Lookup, in language: LanguageID, original: String?) -> Resolution {
    resolution(of: lookup, in: language, files: lookup.table.flatMap(tables.files)?[language], original: original)
  }

  /// Looks the text up as the device does: in one file, with no fallback for a single key.
  private func resolution(
    of lookup: Lookup, in language: LanguageID, files: TableIndex.Files?, original: String?
  ) -> Resolution {
    let source = lookup.source.text
    guard let name = lookup.table else { return Resolution(shown: source, state: .unlocalized) }
    let used = files?.used
    let ownEntry = entry(for: source, in: files?.own)
    let usedEntry = used == files?.own ? ownEntry : entry(for: source, in: used)
    let value = usedEntry.flatMap { tables.tables[$0.table].readableValue(at: $0.index) }

    func result(_ state: TextState, _ cause: Resolution.Cause? = nil) -> Resolution {
      Resolution(shown: value ?? source, state: state, table: used, entry: ownEntry, cause: cause)
    }

    if let ownEntry {
      guard ownEntry.table == used else { return result(.dropped, .hidden(ownEntry.table, by: used)) }
      guard let value else { return result(.dropped, .damaged(ownEntry.table)) }
      return result(original?.isIdentical(with: value) == true ? .same : .translated)
    }
    if needsNoEntry(lookup, in: language) { return result(.source) }
    guard let used else { return result(.missing, .noTable(name: name, showsRawKey: source.isIdentifier)) }
    guard used == files?.own else { return result(.fallback, .fallsBack(from: name, to: used)) }
    return result(.missing, .noEntry(showsRawKey: source.isIdentifier))
  }

  private func entry(for key: String, in table: TableID?) -> EntryID? {
    guard let table, let index = tables.tables[table].index(of: key) else { return nil }
    return EntryID(table: table, index: index)
  }

  private func needsNoEntry(_ lookup: Lookup, in language: LanguageID) -> Bool {
    let source = lookup.source.text
    let isInOwnFolder = lookup.languageFolder.map(folders.ownFolders[language].contains) == true
    let isWrittenInLanguage = language == .development || isInOwnFolder
    if isWrittenInLanguage, !source.isIdentifier { return true }
    return lookup.mayLackEntry || !source.hasWords || untranslated.contains(where: source.matches)
  }
}

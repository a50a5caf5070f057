import Basics
import SettingsGraph

/// The one place that decides what a language shows for a text, and in which state that leaves it.
struct TextResolver: Sendable {
  private let tables: TableIndex
  private let folders: LanguageFolders
  /// Patterns of source texts that need no translation.
  private let untranslated: [String]
  private let fallsBackPerText: Bool
  private let isRegionalForm: PerLanguage<Bool>

  /// All that an answer depends on, apart from the resolver.
  struct Question: Hashable {
    let request: TextRequest
    /// Set for a text that only stands in lists of names.
    let isName: Bool
  }

  /// A lookup, with what holds for it in every language.
  private struct Subject {
    let lookup: Lookup
    let files: PerLanguage<TableIndex.Files>?
    /// What the development language shows.
    let original: String
    /// Where that language's table has the text. Most tables have their entries in the same order.
    let likelyIndex: Int?
    let isKey: Bool
    let isTranslatable: Bool
  }

  init(tables: TableIndex, folders: LanguageFolders, options: ReadingOptions) {
    self.tables = tables
    self.folders = folders
    untranslated = options.untranslated
    fallsBackPerText = options.fallsBackPerText
    isRegionalForm = folders.languages.mapValues { $0.isRegionalForm(of: folders.languages[.development]) }
  }

  /// Whether both give the same answer to every question.
  func agrees(with other: TextResolver) -> Bool {
    let hasSameTables = tables.tables.elementsEqual(other.tables.tables, by: ===)
    let hasSameOptions = untranslated == other.untranslated && fallsBackPerText == other.fallsBackPerText
    return hasSameTables && hasSameOptions && folders.hasSameSearch(as: other.folders)
  }

  func resolve(_ question: Question) -> LocalizedText {
    let request = question.request
    let subject = subject(of: request.lookup, isName: question.isName)
    let resolutions = folders.languages.mapIDs { language -> Resolution in
      var own: Resolution { resolution(of: subject, in: language) }
      switch request.standing {
      case .shared:
        return own
      case .original(let counterparts):
        switch counterparts[language] {
        case .itself: return own
        case .text(let other): return resolution(ofTranslated: other, in: language, original: subject.original)
        case .absent(let file): return Resolution(shown: "", state: .missing, cause: .absentFromPage(file))
        }
      case .translation(let languages, let original):
        guard languages.contains(language) else { return Resolution(shown: own.shown, state: .unlocalized) }
        let originalWords = original.map { lookup in self.subject(of: lookup).original }
        return resolution(ofTranslated: request.lookup, in: language, original: originalWords)
      }
    }
    return LocalizedText(
      source: request.lookup.source.text, table: request.lookup.table, isTranslatable: subject.isTranslatable,
      isKey: subject.isKey, resolutions: resolutions)
  }

  private func subject(of lookup: Lookup, isName: Bool = false) -> Subject {
    let source = lookup.source.text
    let files = lookup.table.flatMap(tables.files)
    let originalEntry = entry(for: source, in: files?[.development].used)
    let original = value(of: originalEntry) ?? source
    let isKey = source.isKey(for: original)
    let standsForItself = source.standsForItself(original: original, isName: isName, isKey: isKey)
    let isExempt = lookup.need == .none || standsForItself || untranslated.contains(where: source.matches)
    return Subject(
      lookup: lookup,
      files: files,
      original: original,
      likelyIndex: originalEntry?.index,
      isKey: isKey,
      isTranslatable: source.hasWords && !isExempt)
  }

  /// A text of a page that is written in the language. There the plist's own words are the translation.
  private func resolution(ofTranslated lookup: Lookup, in language: LanguageID, original: String?) -> Resolution {
    let found = resolution(of: subject(of: lookup), in: language)
    let standsAsWritten = (found.state == .source || found.state == .unlocalized) && found.shown.hasWords
    guard standsAsWritten || found.translation != nil else { return found }
    let state: TextState = found.shown == original ? .same : .translated
    return Resolution(shown: found.shown, state: state, table: found.table, entry: found.entry)
  }

  /// Looks the text up as the device does: in one file, with no fallback for a single key.
  private func resolution(of subject: Subject, in language: LanguageID) -> Resolution {
    let source = subject.lookup.source.text
    guard let name = subject.lookup.table else { return Resolution(shown: source, state: .unlocalized) }
    let files = subject.files?[language]
    let used = files?.used
    let ownEntry = entry(for: source, in: files?.own, likelyAt: subject.likelyIndex)
    let value = value(of: used == files?.own ? ownEntry : entry(for: source, in: used))
    let showsOriginal = value == nil && fallsBackPerText && subject.original != source
    let shown = value ?? (showsOriginal ? subject.original : source)

    func result(_ state: TextState, _ cause: Resolution.Cause? = nil) -> Resolution {
      Resolution(shown: shown, state: state, table: used, entry: ownEntry, cause: cause)
    }

    if let ownEntry {
      guard ownEntry.table == used else { return result(.dropped, .hidden(ownEntry.table, by: used)) }
      guard value != nil else { return result(.dropped, .damaged(ownEntry.table)) }
      let repeatsOriginal = language != .development && subject.original.isIdentical(with: shown)
      return result(repeatsOriginal ? .same : .translated)
    }
    let showsKey = subject.isKey && value == nil && !showsOriginal
    if needsNoEntry(subject, in: language, showsKey: showsKey) { return result(.source) }

    let ofPlist: Resolution.Substitute = subject.isKey ? .rawKey : .plistText
    let substitute = showsOriginal ? .developmentText : ofPlist
    guard let used else { return result(.missing, .noTable(name: name, shows: substitute)) }
    guard used == files?.own else { return result(.fallback, .fallsBack(from: name, to: used)) }
    return result(.missing, .noEntry(shows: substitute))
  }

  private func entry(for key: String, in table: TableID?, likelyAt likelyIndex: Int? = nil) -> EntryID? {
    guard let table, let index = tables.tables[table].index(of: key, likelyAt: likelyIndex) else { return nil }
    return EntryID(table: table, index: index)
  }

  private func value(of entry: EntryID?) -> String? {
    entry.flatMap { tables.tables[$0.table].readableValue(at: $0.index) }
  }

  private func needsNoEntry(_ subject: Subject, in language: LanguageID, showsKey: Bool) -> Bool {
    guard subject.isTranslatable, subject.lookup.need == .translation else { return true }
    let isInOwnFolder = subject.lookup.languageFolder.map(folders.ownFolders[language].contains) == true
    let isWrittenInLanguage = language == .development || isRegionalForm[language] || isInOwnFolder
    return isWrittenInLanguage && !showsKey
  }
}

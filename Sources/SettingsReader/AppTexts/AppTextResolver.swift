import Basics
import SettingsGraph
import SwiftViews

/// Decides what each language shows for a text of the app's own screens, and in which state that leaves it.
struct AppTextResolver: Sendable {
  let files: AppTableFiles
  private let tables: [AppTable]
  private let languages: PerLanguage<Language>
  private let options: ReadingOptions
  /// For each table, whether most of its keys are names for their texts, rather than words.
  private let hasNamesAsKeys: [Bool]

  /// Stand-ins for arguments while Markdown is read, from Unicode's last private-use plane.
  private static let argumentMarks: ClosedRange<UInt32> = 0x10F000...0x10F3E7

  /// `firstID` is the first that the bundle's own tables leave free.
  init(_ tables: AppTables, languages: PerLanguage<Language>, firstID: TableID, options: ReadingOptions) {
    files = AppTableFiles(tables, languages: languages, firstID: firstID)
    self.tables = tables.all
    self.languages = languages
    self.options = options
    hasNamesAsKeys = tables.all.map { table in
      let nameCount = table.keys.keys.count { key in key.text.isSpelledAsName }
      return nameCount * 2 > table.keys.count
    }
  }

  /// Whether any table has more than one language.
  var hasTranslations: Bool { tables.contains { table in table.files.count > 1 } }

  /// In some language.
  func hasEntry(for recipe: TextRecipe) -> Bool {
    recipe.allEntries.contains { entry in facts(of: entry.key) != nil }
  }

  /// `isName` is set for a text that only stands in lists of names.
  func resolve(_ recipe: TextRecipe, isName: Bool) -> LocalizedText {
    guard let entry = recipe.mainEntry else {
      // The entries that it is joined from are texts of their own, and those have the states that count.
      let state: TextState = recipe.allEntries.isEmpty ? .unlocalized : .source
      let resolutions = languages.mapIDs { language in
        Resolution(shown: words(of: recipe, in: language), state: state)
      }
      return LocalizedText(
        source: recipe.source, table: nil, isTranslatable: false, isKey: false, resolutions: resolutions)
    }
    let subject = subject(of: entry, isName: isName)
    let resolutions = languages.mapIDs { language in
      resolution(of: subject, showing: words(of: recipe, in: language), in: language)
    }
    let key = entry.key
    let identity = [ExactString(key.table.map(String.init) ?? key.tableName), key.text]
    return LocalizedText(
      source: key.text.text, table: key.tableName, isTranslatable: subject.isTranslatable, isKey: subject.isKey,
      resolutions: resolutions,
      appEntry: LocalizedText.AppEntry(format: subject.original, comment: facts(of: key)?.comment, identity: identity))
  }

  // MARK: What is shown

  private func words(of recipe: TextRecipe, in language: LanguageID) -> String {
    let texts = recipe.parts.map { part in
      switch part {
      case .verbatim(let text):
        return text
      case .entry(let entry):
        let text = words(of: entry, in: language)
        return entry.casing?.applied(to: text) ?? text
      }
    }
    return texts.joined()
  }

  private func words(of entry: TextRecipe.Entry, in language: LanguageID) -> String {
    let numbers = entry.arguments.map(\.number)
    let format = text(of: entry, in: language).format(for: numbers, inLanguage: languages[language].tag)
    guard !entry.arguments.isEmpty else { return entry.isMarkdown ? format.withoutInlineMarkdown : format }

    // Markdown may drop an argument with a link's address, and does not read what an argument holds.
    let arguments = entry.arguments.map { argument in words(of: argument, in: language) }
    var fillings: [String] = []
    let marked = FormatString(format).filled { specifier in
      fillings.append(arguments[safe: specifier.argument].map(specifier.formatting) ?? TextRecipe.ellipsis)
      return Self.mark(ofArgument: fillings.count - 1)
    }
    let plain = entry.isMarkdown ? marked.withoutInlineMarkdown : marked
    let pieces = plain.unicodeScalars.map { scalar in
      guard Self.argumentMarks.contains(scalar.value) else { return String(scalar) }
      return fillings[safe: Int(scalar.value - Self.argumentMarks.lowerBound)] ?? TextRecipe.ellipsis
    }
    return pieces.joined()
  }

  private static func mark(ofArgument index: Int) -> String {
    let value = argumentMarks.dropFirst(index).first
    return value.flatMap(Unicode.Scalar.init).map(String.init) ?? TextRecipe.ellipsis
  }

  /// The device reads one file, and has no fallback for a single key but what the code gives it.
  private func text(of entry: TextRecipe.Entry, in language: LanguageID) -> TableText {
    if let found = textInTable(for: entry.key, in: language) { return found }
    if fallsBack(entry), let original = textInTable(for: entry.key, in: .development) { return original }
    return TableText(general: entry.defaultValue ?? entry.key.text.text)
  }

  private func textInTable(for key: AppTables.Key, in language: LanguageID) -> TableText? {
    let used = files.choice(ofTable: key.table, in: language).used
    return files.text(of: files.entry(for: key.text.text, in: used))
  }

  private func fallsBack(_ entry: TextRecipe.Entry) -> Bool {
    entry.hasOwnFallback || options.fallsBackPerText
  }

  // MARK: Its state

  /// An entry, with what holds for it in every language.
  private struct Subject {
    let entry: TextRecipe.Entry
    /// The development language's format.
    let original: String
    let isKey: Bool
    let isTranslatable: Bool
  }

  private func facts(of key: AppTables.Key) -> AppTable.KeyFacts? {
    key.table.flatMap { index in tables[index].keys[key.text] }
  }

  private func subject(of entry: TextRecipe.Entry, isName: Bool) -> Subject {
    let source = entry.key.text.text
    let original = text(of: entry, in: .development).plainFormat
    // Words such as a host's name are spelled like keys too, so something else must speak for a key.
    let hasOtherWords = original.withoutSpecifiers.folded != source.withoutSpecifiers.folded
    let standsAmongNames = entry.key.table.map { index in hasNamesAsKeys[index] } == true
    let resemblesThem = source.first?.isLowercase == true && source.isKey(for: source)
    let isKey = source.isSpelledAsName && (hasOtherWords || (standsAmongNames && resemblesThem))

    let isExempt = facts(of: entry.key)?.isTranslatable == false || options.untranslated.contains(where: source.matches)
    let isAddress = original.has("://") && !original.has(ascii: " ")
    // With a number before it, a unit such as “pt” is no word.
    let hasWords = FormatString(original).filled { _ in "1" }.hasWords
    let standsForItself = source.standsForItself(original: original, isName: isName, isKey: isKey)
    let isTranslatable = hasWords && !isAddress && !isExempt && !standsForItself
    return Subject(entry: entry, original: original, isKey: isKey, isTranslatable: isTranslatable)
  }

  private func resolution(of subject: Subject, showing shown: String, in language: LanguageID) -> Resolution {
    let key = subject.entry.key
    let choice = files.choice(ofTable: key.table, in: language)
    let ownEntry = files.entry(for: key.text.text, in: choice.own)
    func result(_ state: TextState, _ cause: Resolution.Cause? = nil) -> Resolution {
      Resolution(shown: shown, state: state, table: choice.used, entry: ownEntry, cause: cause)
    }

    if let ownEntry {
      guard ownEntry.table == choice.used else { return result(.dropped, .hidden(ownEntry.table, by: choice.used)) }
      guard let translation = files.text(of: ownEntry) else { return result(.dropped, .damaged(ownEntry.table)) }
      let repeatsOriginal = language != .development && translation.plainFormat.isIdentical(with: subject.original)
      return result(repeatsOriginal ? .same : .translated)
    }

    let substitute = substitute(for: subject, in: language)
    let isWrittenInLanguage = isWritten(key, in: language) && substitute != .rawKey
    if !subject.isTranslatable || isWrittenInLanguage { return result(.source) }
    let isAboutToBeTranslated = options.addedLanguages.contains(languages[language].tag)
    let hasTable = key.table.map { index in !tables[index].files.isEmpty } == true
    guard hasTable || isAboutToBeTranslated else { return result(.unlocalized) }
    guard let used = choice.used, used != choice.own else { return result(.missing, .noEntry(shows: substitute)) }
    return result(.fallback, .fallsBack(from: key.tableName, to: used))
  }

  /// What a language shows that has no entry of its own.
  private func substitute(for subject: Subject, in language: LanguageID) -> Resolution.Substitute {
    let entry = subject.entry
    let hasOriginal = textInTable(for: entry.key, in: .development) != nil
    if textInTable(for: entry.key, in: language) != nil || (fallsBack(entry) && hasOriginal) { return .developmentText }
    return subject.isKey && entry.defaultValue == nil ? .rawKey : .sourceText
  }

  /// Whether the source's own words are in this language.
  private func isWritten(_ key: AppTables.Key, in language: LanguageID) -> Bool {
    let ofCatalog = key.table.flatMap { index in tables[index].sourceLanguage }.map(LanguageTag.canonical)
    let isRegionalForm = languages[language].isRegionalForm(of: languages[.development])
    return language == .development || isRegionalForm || languages[language].tag == ofCatalog
  }
}

extension String {
  /// Whether it is one word of ASCII with a dot, a dash, an underscore or a capital inside, but for its specifiers.
  fileprivate var isSpelledAsName: Bool {
    let bytes = Bytes(withoutSpecifiers.trimmed.utf8)
    guard bytes.allSatisfy({ byte in byte.isAlphanumeric || byte.isOne(of: "._-") }) else { return false }
    return bytes.dropFirst().dropLast().contains { byte in byte.isOne(of: "._-") || byte.isUppercase }
  }
}

import Basics
import SettingsGraph

/// Looks at each text by itself, then at those that stand together, and then at those that read alike.
///
/// Each core takes other texts, in all their languages. Two cores that went through the same ones would slow each other.
struct SlipFinder: Sendable {
  struct Found: Sendable {
    let text: TextID
    let language: LanguageID
    let slip: TranslationSlip
  }

  private let bundle: SettingsBundle
  private let languages: [LanguageID]
  private let mayCopy: PerLanguage<Bool>

  init(_ bundle: SettingsBundle) {
    self.bundle = bundle
    languages = bundle.realLanguages
    mayCopy = bundle.languages.mapIDs { language in
      language == .development || bundle.languages[language].isRegionalForm(of: bundle.languages[.development])
    }
  }

  var all: [Found] {
    let files = bundle.originalFiles.map { bundle.files[$0] }
    let groups = files.flatMap(Self.neighbors(in:)).distinct()
    let neighbors = groups.map { $0.distinct() }.filter { $0.count > 1 }
    let shown = files.flatMap(\.textUses).map(\.use.id).distinct()
    let byOriginal = shown.grouped { ExactString(bundle.texts[$0].original) }
    let twins = byOriginal.map(\.members).filter { $0.count > 1 }
    let found =
      Array(bundle.texts.indices).parallelMap(inRunsOf: 128, slips(of:))
      + neighbors.parallelMap(sharedTranslations(among:))
      + twins.parallelMap(differingTranslations(among:))
    return found.flatMap { $0 }
  }

  /// Groups that a user must be able to tell apart: a section's titles, and a list's choices.
  private static func neighbors(in file: PageFile) -> [[TextID]] {
    let titles = file.sections.map { section in
      file.rows[section].filter { !$0.cell.opensSection }.compactMap(\.title?.id)
    }
    let lists = file.rows.filter { $0.control.choices != nil }
    return titles + lists.map { $0.texts(.choice).map(\.id) }
  }

  private func slips(of id: TextID) -> [Found] {
    let text = bundle.texts[id]
    var found: [Found] = []
    for language in languages {
      guard let translation = text.resolutions[language].translation else { continue }
      // What code makes of an entry no longer has its format specifiers.
      let entry = text.appEntry == nil ? nil : bundle.entry(of: text.resolutions[language])
      var slips = Self.slips(in: entry?.value ?? translation, of: text)
      if slips.isEmpty, !mayCopy[language], Self.isCopy(translation, of: text) { slips = [.copied] }
      for slip in slips { found.append(Found(text: id, language: language, slip: slip)) }
    }
    return found
  }

  private static func slips(in translation: String, of text: LocalizedText) -> [TranslationSlip] {
    func startsWithSpace(_ text: String) -> Bool { text.utf8.first?.isSpace == true }
    func endsWithSpace(_ text: String) -> Bool { text.utf8.last?.isSpace == true }

    let original = text.originalFormat
    if translation.isBlank { return original.hasWords ? [.blank] : [] }
    if text.isOwnKey(translation) { return text.isTranslatable ? [.ownKey] : [] }
    var slips: [TranslationSlip] = []
    // A raw key says nothing about the specifiers that the text should have.
    if let mismatch = FormatMismatch(translation: translation, source: original),
      !text.resolutions[.development].state.isProblem
    {
      slips.append(.formatMismatch(mismatch))
    }
    if let letters = translation.firstShownEscape, original.firstShownEscape == nil, !original.has(ascii: "\\") {
      slips.append(.escapeShown(letters))
    }
    if startsWithSpace(translation), !startsWithSpace(original) { slips.append(.leadingSpace) }
    if endsWithSpace(translation), !endsWithSpace(original) { slips.append(.trailingSpace) }
    return slips
  }

  /// Names such as "Google Drive" are rightly copied, so a pair of words counts only if it reads as a phrase.
  private static func isCopy(_ translation: String, of text: LocalizedText) -> Bool {
    guard text.isTranslatable, translation.isIdentical(with: text.original) else { return false }
    let words = translation.split(whereSeparator: \.isWhitespace).filter { word in
      word.count > 1 && word.contains(where: \.isLowercase) && !word.contains { $0.isNumber || "/%@".contains($0) }
    }
    return words.count >= 3 || (words.count == 2 && words[1].first?.isLowercase == true)
  }

  /// One that is blank or its own key has that slip, and is compared with no other.
  private func translations(of group: [TextID], in language: LanguageID) -> [(id: TextID, words: String)] {
    group.compactMap { id in
      let text = bundle.texts[id]
      guard let words = text.resolutions[language].translation, !words.isBlank, !text.isOwnKey(words) else {
        return nil
      }
      return (id, words)
    }
  }

  private func sharedTranslations(among neighbors: [TextID]) -> [Found] {
    languages.dropFirst().flatMap { language -> [Found] in
      let translated = translations(of: neighbors, in: language)
      guard Self.hasRepeats(translated.map(\.words)) else { return [] }
      return translated.grouped { ExactString($0.words) }.flatMap { words, alike in
        // The text whose own words these are is the one that is right.
        let ids = alike.map(\.id).movingToFront { bundle.texts[$0].original == words.text }
        let first = bundle.texts[ids[0]].original
        let others = ids.dropFirst().filter { !bundle.texts[$0].original.saysTheSame(as: first) }
        return others.map { Found(text: $0, language: language, slip: .sharedWith(first)) }
      }
    }
  }

  /// Most groups are so small that comparing each pair is quicker than hashing.
  private static func hasRepeats(_ texts: [String]) -> Bool {
    guard texts.count <= 8 else { return Set(texts.map(ExactString.init)).count < texts.count }
    return texts.indices.contains { later in texts[..<later].contains { $0.isIdentical(with: texts[later]) } }
  }

  private func differingTranslations(among twins: [TextID]) -> [Found] {
    languages.dropFirst().flatMap { language -> [Found] in
      let translated = translations(of: twins, in: language).filter { $0.words != bundle.texts[$0.id].original }
      guard let first = translated.first?.words, let second = translated.first(where: { $0.words != first })?.words
      else { return [] }
      return translated.map { id, words in
        let isFirst = words == first
        return Found(
          text: id, language: language, slip: .alsoTranslated(as: isFirst ? second : first, isFirstWording: isFirst))
      }
    }
  }
}

extension LocalizedText {
  /// A word in capitals may be the right translation as it stands.
  func isOwnKey(_ translation: String) -> Bool {
    isKey && translation.isIdentical(with: source) && !source.utf8.allSatisfy(\.isAlphanumeric)
  }
}

extension String {
  fileprivate var isBlank: Bool { utf8.allSatisfy(\.isSpace) }

  /// A table reads only `\U` before a number. Of `\u00A0` the device drops the backslash, and shows `u00A0`.
  fileprivate var firstShownEscape: String? {
    var text = self
    return text.withUTF8 { bytes in
      bytes.indices.firstResult { offset in
        guard bytes[offset].is("\\") || bytes[offset].is("u") else { return nil }
        return Self.escape(atStartOf: bytes[offset...])
      }
    }
  }

  private static func escape(atStartOf text: Slice<UnsafeBufferPointer<UInt8>>) -> String? {
    let hasBackslash = text.first?.is("\\") == true
    let code = text.dropFirst(hasBackslash ? 1 : 0)
    guard let letter = code.first else { return nil }
    if letter.isOne(of: "nrt\"") { return Bytes(text.prefix(2)).text }

    let number = code.dropFirst().prefix(4)
    guard letter.lowercased.is("u"), number.count == 4, number.allSatisfy({ $0.hexDigitValue != nil }) else {
      return nil
    }
    // Without a backslash, it may be a name such as “Ubuntu2404”, so only accents, spaces and punctuation count.
    let isUsualCharacter = number.starts(with: "00".utf8) || number.starts(with: "20".utf8)
    return hasBackslash || isUsualCharacter ? Bytes(text[..<number.endIndex]).text : nil
  }

  /// Letter case, spaces and what ends a sentence aside. Signs count: "+5" is not "-5".
  fileprivate func saysTheSame(as other: String) -> Bool {
    func essence(_ text: String) -> String { text.lowercased().filter { !$0.isWhitespace && !":…!?".contains($0) } }
    return essence(self).droppingSuffix(".") == essence(other).droppingSuffix(".")
  }
}

import Basics
import SettingsGraph

extension SettingsBundle {
  /// The bundle with a lengthened, accented language and a mirrored one.
  package func addingPseudoLanguages() -> SettingsBundle {
    let added = PseudoLanguage.allCases.filter { language(tagged: $0.language.tag) == nil }
    // A bundle that has no tables yet is the one that pseudo-languages are for.
    let hasTables = texts.contains { $0.table != nil }
    let extendedTexts = texts.mapValues { text in
      let resolutions = added.map { $0.resolution(of: text, bundleHasTables: hasTables) }
      return LocalizedText(
        source: text.source, table: text.table, isTranslatable: text.isTranslatable, isKey: text.isKey,
        resolutions: PerLanguage(Array(text.resolutions) + resolutions), appEntry: text.appEntry)
    }
    return replacing(languages: PerLanguage(Array(languages) + added.map(\.language)), texts: extendedTexts)
  }
}

private enum PseudoLanguage: CaseIterable {
  case lengthened, mirrored

  private static let accents = Dictionary(uniqueKeysWithValues: zip("aceinosuyzACEINOSUYZ", "áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ"))

  var language: Language {
    let tag = self == .lengthened ? "en-XA" : "ar-XB"
    let name = self == .lengthened ? "Pseudo (long)" : "Pseudo (mirrored)"
    return Language(
      tag: tag, folder: nil, nativeName: name, englishName: name, isRightToLeft: self == .mirrored, isPseudo: true)
  }

  /// Texts that no table can reach stay as they are.
  func resolution(of text: LocalizedText, bundleHasTables: Bool) -> Resolution {
    // A text that code joins from several entries has no one table, and is translated all the same.
    let isOutOfReach = text.table == nil && text.resolutions[.development].state == .unlocalized && bundleHasTables
    if isOutOfReach || !text.original.hasWords {
      return Resolution(shown: text.original, state: text.table == nil ? .unlocalized : .source)
    }
    switch self {
    case .lengthened: return Resolution(shown: Self.lengthened(text.original), state: .translated)
    case .mirrored: return Resolution(shown: Self.mirrored(text.original), state: .translated)
    }
  }

  private static func mirrored(_ text: String) -> String {
    let rightToLeftOverride = "\u{202E}"
    let endOfOverride = "\u{202C}"
    return rightToLeftOverride + text + endOfOverride
  }

  /// About 40 percent longer, with brackets that show where it is cut off.
  private static func lengthened(_ text: String) -> String {
    let paddingLength = min(200, text.count * 2 / 5)
    let wordsOfFiveLetters = (0..<paddingLength).map { $0.isMultiple(of: 6) ? " " : "ẋ" }
    let parts = [accented(text), wordsOfFiveLetters.joined().trimmed.nonEmpty].compacted()
    return "[\(parts.joined(separator: " "))]"
  }

  /// Format specifiers keep their letters.
  private static func accented(_ text: String) -> String {
    var accented = ""
    var isInSpecifier = false
    for character in text {
      if character == "%" { isInSpecifier = true }
      if character.isWhitespace { isInSpecifier = false }
      accented.append(isInSpecifier ? character : accents[character] ?? character)
    }
    return accented
  }
}

import Basics
import SettingsGraph

extension SettingsBundle {
  /// Adds a lengthened, accented language and a mirrored one. Texts that no table can reach stay as they are.
  package mutating func addPseudoLanguages() {
    add(tag: "en-XA", name: "Pseudo (long)", isRightToLeft: false, transform: PseudoText.lengthened)
    add(tag: "ar-XB", name: "Pseudo (mirrored)", isRightToLeft: true) { "\u{202E}\($0)\u{202C}" }
  }

  private mutating func add(tag: String, name: String, isRightToLeft: Bool, transform: (String) -> String) {
    guard !languages.contains(where: { $0.tag == tag }) else { return }
    var language = Language(tag: tag, folder: nil, nativeName: name, englishName: name, isRightToLeft: isRightToLeft)
    language.isPseudo = true
    languages.append(language)
    for page in pages.indices { pages[page].variants.append(pages[page].variants[0]) }
    // A bundle that has no tables yet is the one that pseudo-languages are for.
    let hasTables = texts.contains { $0.table != nil }
    for id in texts.indices {
      let original = texts[id].resolutions[0]
      let staysAsItIs = (texts[id].table == nil && hasTables) || !original.shown.hasWords
      texts[id].resolutions.append(
        staysAsItIs
          ? Resolution(shown: original.shown, state: texts[id].table == nil ? .unlocalized : .source)
          : Resolution(shown: transform(original.shown), state: .translated))
    }
  }
}

private enum PseudoText {
  private static let accents = Dictionary(zip("aceinosuyzACEINOSUYZ", "áçéîñöšüýžÅÇÉÎÑÖŠÜÝŽ")) { $1 }

  /// About 40 percent longer, with brackets that show where it is cut off.
  static func lengthened(_ text: String) -> String {
    var isInSpecifier = false
    let accented = text.map { character in
      defer { isInSpecifier = character == "%" || (isInSpecifier && !character.isWhitespace) }
      return isInSpecifier ? character : accents[character] ?? character
    }
    let padding = (0..<min(200, text.count * 2 / 5)).map { $0 % 6 == 0 ? " " : "ẋ" }.joined().trimmed
    return "[\(String(accented))\(padding.isEmpty ? "" : " " + padding)]"
  }
}

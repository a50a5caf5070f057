import Basics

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
    let hasFileExtension = parts.count == 2 && parts[1].utf8.count <= 4
    let endsLikeName = hasFileExtension || Self.isTopLevelDomain(parts[parts.count - 1])
    let isLowercase = parts.allSatisfy { $0.utf8.first?.isUppercase == false }
    let isReverseHost = Self.hostEndings.contains(parts[0]) || parts[0] == "www"
    return areWords && (self != original || (isLowercase && !endsLikeName && !isReverseHost))
  }

  private static let hostEndings: Set = [
    "com", "org", "net", "io", "app", "dev", "edu", "de", "fr", "uk", "eu", "local",
  ]

  private static let otherTopLevelDomains: Set = [
    "biz", "cloud", "example", "gov", "internal", "lan", "network", "online", "site", "tech", "world", "xyz",
  ]

  /// Two letters are taken for a country's.
  private static func isTopLevelDomain(_ name: String) -> Bool {
    name.utf8.count == 2 || hostEndings.contains(name) || otherTopLevelDomains.contains(name)
  }

  /// False for texts such as `6 dB` and `1.5x`, which read the same in every language.
  package var hasWords: Bool {
    if isIdentifier || startsWithLongWord { return true }
    let words = split { !$0.isLetter }
    guard contains(where: \.isNumber) else { return !words.isEmpty }
    return !words.allSatisfy(Self.isUnit)
  }

  /// Most texts do, and then need no look at Unicode's tables. No unit has five letters.
  private var startsWithLongWord: Bool { utf8.prefix(5).count(where: \.isLetter) == 5 }

  /// Such as the `A` of a gamepad's button. A Chinese character has no case, and is a word.
  package var isSingleLetter: Bool { utf8.count <= 4 && count == 1 && first?.isCased == true }

  /// A number or a letter, which gives a translator nothing to do.
  package var isWordless: Bool { !hasWords || isSingleLetter }

  private static func isUnit(_ word: Substring) -> Bool {
    word.allSatisfy(\.isASCII) && (word.count <= 2 || longerUnits.contains(word.lowercased()))
  }

  private static let longerUnits: Set = [
    "fps", "khz", "mhz", "ghz", "bps", "kbps", "mbps", "gbps", "kbit", "mbit", "kib", "mib", "gib", "dpi",
  ]
}

import Basics

enum LanguageTag {
  /// The BCP 47 tag for a folder's name. A name that is no language becomes a private-use tag.
  static func canonical(_ name: String) -> String {
    if let code = oldNames[name.lowercased()] { return code }
    let parts = Bytes(name.utf8).split { !$0.isAlphanumeric }.map { $0.text.lowercased() }
    guard let language = parts.first, (2...3).contains(language.count), language.utf8.allSatisfy(\.isLetter) else {
      let privateUse = String(parts.joined().prefix(8)).nonEmpty ?? name.hexDigest(length: 8)
      return "und-x-" + privateUse
    }
    return ([language] + parts.dropFirst().map(cased)).joined(separator: "-")
  }

  static func isWellFormed(_ name: String) -> Bool {
    let subtags = name.utf8.split(omittingEmptySubsequences: false) { $0.isOne(of: "-_") }
    guard let language = subtags.first, (2...3).contains(language.count), language.allSatisfy(\.isLetter) else {
      return false
    }
    return subtags.count <= 6 && subtags.allSatisfy { (1...8).contains($0.count) && $0.allSatisfy(\.isAlphanumeric) }
  }

  static func isOldName(_ name: String) -> Bool {
    oldNames[name.lowercased()] != nil
  }

  /// A region is in capitals, and a script starts with one.
  private static func cased(subtag: String) -> String {
    guard subtag.utf8.allSatisfy(\.isLetter) else { return subtag }
    switch subtag.count {
    case 2: return subtag.uppercased()
    case 4: return subtag.capitalizedFirst
    default: return subtag
    }
  }

  /// Folders were once named after their language in English.
  private static let oldNames = [
    "afrikaans": "af", "albanian": "sq", "arabic": "ar", "armenian": "hy", "basque": "eu", "bengali": "bn",
    "bulgarian": "bg", "catalan": "ca", "chinese": "zh", "croatian": "hr", "czech": "cs", "danish": "da", "dutch": "nl",
    "english": "en", "esperanto": "eo", "estonian": "et", "farsi": "fa", "finnish": "fi", "french": "fr",
    "galician": "gl", "georgian": "ka", "german": "de", "greek": "el", "hebrew": "he", "hindi": "hi", "hungarian": "hu",
    "icelandic": "is", "indonesian": "id", "irish": "ga", "italian": "it", "japanese": "ja", "korean": "ko",
    "latvian": "lv", "lithuanian": "lt", "macedonian": "mk", "malay": "ms", "maltese": "mt", "norwegian": "nb",
    "persian": "fa", "polish": "pl", "portuguese": "pt", "romanian": "ro", "russian": "ru", "serbian": "sr",
    "slovak": "sk", "slovenian": "sl", "spanish": "es", "swahili": "sw", "swedish": "sv", "tagalog": "tl",
    "tamil": "ta", "thai": "th", "turkish": "tr", "ukrainian": "uk", "urdu": "ur", "vietnamese": "vi", "welsh": "cy",
  ]
}

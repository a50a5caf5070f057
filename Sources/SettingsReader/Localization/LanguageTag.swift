import Basics

enum LanguageTag {
  /// The BCP 47 tag for a folder's name. A name that is no language becomes a private-use tag.
  static func canonical(_ name: String) -> String {
    if let code = oldNames[name.lowercased()] { return code }
    let parts = name.utf8.split { !$0.isAlphanumeric }.map { String(decoding: $0, as: UTF8.self).lowercased() }
    guard let language = parts.first, (2...3).contains(language.count), language.utf8.allSatisfy(\.isLetter) else {
      return "und-x-" + (parts.joined().prefix(8).trimmed.nonEmpty ?? name.hexDigest(length: 8))
    }
    let subtags = parts.dropFirst().map { part in
      guard part.utf8.allSatisfy(\.isLetter) else { return part }
      return part.count == 2 ? part.uppercased() : part.count == 4 ? part.capitalizedFirst : part
    }
    return ([language] + subtags).joined(separator: "-")
  }

  private static let oldNames = [
    "afrikaans": "af", "albanian": "sq", "arabic": "ar", "armenian": "hy", "basque": "eu", "bengali": "bn",
    "bulgarian": "bg", "catalan": "ca", "chinese": "zh", "croatian": "hr", "czech": "cs", "danish": "da", "dutch": "nl",
    "english": "en", "esperanto": "eo", "estonian": "et", "farsi": "fa", "finnish": "fi", "french": "fr",
    "galician": "gl", "georgian": "ka", "german": "de", "greek": "el", "hebrew": "he", "hindi": "hi", "hungarian": "hu",
    "icelandic": "is", "indonesian": "id", "irish": "ga", "italian": "it", "japanese": "ja", "korean": "ko",
    "latvian": "lv", "lithuanian": "lt", "macedonian": "mk", "malay": "ms", "maltese": "mt", "norwegian": "nb",
    "persian": "fa", "polish": "pl", "portuguese": "pt", "romanian": "ro", "russian": "ru", "serbian": "sr",
    "slovak": "sk", "slovenian": "sl", "spanish": "es", "swahili": "sw", "swedish": "sv", "tagalog": "tl",
    "tamil": "ta",
    "thai": "th", "turkish": "tr", "ukrainian": "uk", "urdu": "ur", "vietnamese": "vi", "welsh": "cy",
  ]
}

import Basics
import PropertyLists
import SettingsAnalysis

/// One table's worth of what a translator or a reviewer has sent back, in one language.
package struct DeliveredFile: Sendable {
  package enum Format: Sendable, Equatable {
    case xliff, strings
    /// A file with no letter beyond those of Western code pages may have been saved in one, and lost the others.
    case csv(hasOnlyWesternLetters: Bool)

    var isSpreadsheet: Bool { self != .xliff && self != .strings }
  }

  /// What the delivery calls the table: a path in the sender's project, a name, or nothing.
  package let original: String
  /// As the delivery spells it.
  package var language: String?
  /// Only a reviewer's remarks name their app.
  package var app: String?
  package let format: Format
  /// Where it starts in the delivery.
  package let place: Place
  package var units: [DeliveredUnit]
  /// For a sheet's column and a `.strings` file: what it shares with its counterparts in the other languages.
  var tableInAnyLanguage: [String]?

  /// Whether it has only keys and texts, and so looks the same in the development language as in any other.
  var isPlainTable: Bool { tableInAnyLanguage != nil }
}

/// One text and its translation.
package struct DeliveredUnit: Sendable {
  /// The entry's key, where the delivery says so.
  package let name: String?
  /// The key as well in Xcode's files, and a mere number in some tools'.
  package let id: String?
  /// The words that it was translated from. Nil where the delivery does not have them.
  package internal(set) var source: String?
  /// Nil where there is none, or only a placeholder.
  package let target: String?
  package let position: SourcePosition?
  /// Nil where the delivery has no record of it.
  package var sent: SentText?
  /// Whether a state says that the target is a finished translation.
  var isMarkedFinished = false
  /// Whether a pretty-printer had leave to wrap and indent its texts.
  var mayBeWrapped = false
  /// What a reviewer has to say.
  var comment: String?

  /// What may be the entry's key, the likeliest first.
  package var keys: [String] { [name, id].compacted() }
}

extension String {
  /// Whether the two have the same words, however they are spaced and wrapped.
  func repeats(_ other: String) -> Bool {
    utf8.split(whereSeparator: \.isSpace).elementsEqual(other.utf8.split(whereSeparator: \.isSpace)) { own, others in
      own.elementsEqual(others)
    }
  }
}

/// Reads the files of a delivery, whatever their kind.
package struct DeliveryReader {
  package private(set) var warnings: [Diagnostic] = []
  /// The development language's tag, unless some other language has an `.lproj` folder in the delivery.
  private let repeatedLanguage: String?
  private let tagMeantBy: (String) -> String?

  /// `tagMeantBy` gives the language that a column's heading or a part of a path stands for, if it is one.
  package init(paths: [String] = [], development: String, tagMeantBy: @escaping (String) -> String?) {
    let languageFolders = paths.flatMap(\.folder.pathParts).filter(\.isLanguageFolder).distinct()
    repeatedLanguage = languageFolders.allSatisfy { folder in tagMeantBy(folder) == development } ? development : nil
    self.tagMeantBy = tagMeantBy
  }

  /// Text must be Unicode. The name tells a table, and the content XLIFF from CSV. Nil for a text that is none of them.
  /// `pathInDelivery` starts with the name of the folder that was delivered, or that the file stands in.
  package mutating func read(_ bytes: Bytes, file: String, pathInDelivery: String = "") throws(Diagnostic)
    -> [DeliveredFile]?
  {
    if file.ends(with: ".strings") {
      if !PropertyList.isBinary(bytes) { _ = try Self.unicodeText(of: bytes, file: file, savedAs: "UTF-8") }
      let path = try DeliveredPath(pathInDelivery, of: file, repeatedLanguage: repeatedLanguage, tagMeantBy: tagMeantBy)
      return [try DeliveredFile(table: StringsFile(parsing: bytes, file: file), named: file, path: path)]
    }
    let text = try Self.unicodeText(of: bytes, file: file, savedAs: "“CSV UTF-8”")
    let startsWithTag = text.utf8.first { byte in !byte.isSpace }?.is("<") == true
    if startsWithTag { return try XLIFFReader.files(in: try XMLElement.parse(text.utf8, file: file), name: file) }
    if let files = try SpreadsheetReader.files(in: text, name: file) { return files }
    guard let sheet = try LanguageSheetReader(text, name: file, tagMeantBy: tagMeantBy) else { return nil }
    warnings += sheet.warnings
    return sheet.files
  }

  /// The same bytes are Windows-1252 on one desk and Mac Roman on the next, so no guess is taken.
  private static func unicodeText(of bytes: Bytes, file: String, savedAs form: String) throws(Diagnostic) -> DecodedText
  {
    let text = DecodedText(bytes)
    let fix = "Pass its encoding with --encoding, such as windows-1252 or macintosh, or save it as \(form)."
    switch text.irregularity {
    case nil, .doubledMark:
      return text
    case .notUTF8(let position):
      throw Diagnostic("the text is not UTF-8", file: file, at: position, fix: fix)
    case .utf16WithoutMark, .wrongMark:
      throw Diagnostic("the text is not UTF-8, and has no matching byte-order mark", file: file, fix: fix)
    }
  }
}

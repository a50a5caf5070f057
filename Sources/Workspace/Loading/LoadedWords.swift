import Basics
import Inputs
import Phrasing
import SettingsGraph
import SettingsReader
import SettingsWording
import SystemCalls

/// prefdoc's own words, as `--templates` and `--ui-language` ask for them.
package struct LoadedWords {
  package let choice: WordChoice
  /// About the user's tables.
  package let warnings: [Diagnostic]
  private let isOneLanguageForAll: Bool

  package init(templatesFolder: String?, onlyLanguage: String?) throws(Diagnostic) {
    var unused: [Diagnostic] = []
    var book = WordBook.builtIn
    if let templatesFolder { book = WordBook(ownFiles: try Self.tables(in: templatesFolder, unused: &unused)) }
    warnings = unused + book.warnings
    isOneLanguageForAll = onlyLanguage != nil
    guard let onlyLanguage else {
      choice = WordChoice(book)
      return
    }
    do {
      choice = try WordChoice(book, onlyIn: Language(typed: onlyLanguage)?.tag ?? onlyLanguage)
    } catch {
      // A table that was passed over is most likely the one that is missed.
      guard let passedOver = unused.first else { throw error }
      throw Diagnostic("\(error.message), and \(passedOver.message)", at: passedOver.place)
    }
  }

  /// The team knows why its site has English around Polish. Customers would not.
  package func notes(aboutMissingWordsIn languages: [LanguageID], of bundle: SettingsBundle) -> [Diagnostic] {
    let lacking = languages.filter { language in choice.speaker(for: language, in: bundle).foreignTag != nil }
    guard !isOneLanguageForAll, !lacking.isEmpty else { return [] }
    let names = lacking.map { language in bundle.languages[language].englishName }.listed(limit: 5)
    let message = "prefdoc’s labels are not translated into \(names), so they appear in English"
    return [
      Diagnostic(
        message, severity: .note, fix: "To add a language, put words/<tag>.strings in your --templates folder.")
    ]
  }

  /// Those that the user has written or changed. An unchanged copy keeps up with the built-in table.
  private static func tables(in folder: String, unused: inout [Diagnostic]) throws(Diagnostic) -> [WordFile] {
    let manifest = try EjectManifest.known(in: folder)
    var tables: [WordFile] = []
    let entries = try FolderTree(whole: folder).entries.sorted(on: \.path)
    let isOneFolderDown = entries.contains { entry in entry.path.isInside("templates/" + BuiltInWords.folder) }
    if isOneFolderDown, !entries.contains(where: { entry in entry.path.isInside(BuiltInWords.folder) }) {
      throw Diagnostic(
        "the labels are in a subfolder: use \(folder.appending(path: "templates"))", file: folder)
    }
    for entry in entries {
      let path = entry.path
      guard case .file = entry.kind, path.isInside(BuiltInWords.folder) || path.ends(with: ".strings") else { continue }
      let file = folder.appending(path: path)
      let isInPlace = path.folder == BuiltInWords.folder && path.ends(with: ".strings")
      guard isInPlace, let language = Language(typed: path.fileName.stem) else {
        let cause = "this file is not used: labels belong in words/<tag>.strings, such as words/fi.strings"
        if path.lowercased().has(".strings") { unused.append(.warning(cause, at: Place(file))) }
        continue
      }
      let bytes = try Disk.read(file, limit: Limits.fileBytes + 1)
      guard !manifest.isUnchanged(bytes, at: path) else { continue }
      tables.append(try WordFile(bytes, tag: language.tag.withModernLanguageCode, file: file))
    }
    return tables
  }
}

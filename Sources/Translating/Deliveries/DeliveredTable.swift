import Basics
import PropertyLists

/// A `.strings` file as a translation platform hands it out.
extension DeliveredFile {
  init(table: StringsFile, named name: String, path: DeliveredPath) throws(Diagnostic) {
    // What stands after a fault may be misread, so none of the file is taken.
    if let fault = table.fault { throw fault }
    let units = table.entries.map { entry in
      let target = entry.value.trimmed.isEmpty ? nil : entry.value
      return DeliveredUnit(name: entry.key, id: nil, source: nil, target: target, position: entry.position)
    }
    self.init(
      original: path.tableFile.map(name.folder.appending(path:)) ?? "",
      language: path.language,
      format: .strings,
      place: Place(name),
      units: units,
      tableInAnyLanguage: path.otherFolders + Array(ifPresent: path.tableFile))
  }
}

/// What the path of a delivered `.strings` file says. Nothing in the file itself names its language or its table.
struct DeliveredPath {
  let language: String?
  /// `Root.strings` for `de/Root.strings` and `Root_de.strings`. Nil for `de.strings`.
  let tableFile: String?
  /// Those that name no language.
  let otherFolders: [String]

  /// `tagMeantBy` gives nil for a name that is no language. `repeatedLanguage` is that of an `.lproj` folder which is
  /// only part of the source's path.
  init(_ path: String, of file: String, repeatedLanguage: String?, tagMeantBy: (String) -> String?) throws(Diagnostic) {
    let folders = path.folder.pathParts
    otherFolders = folders.filter { folder in !folder.isLanguageFolder && tagMeantBy(folder) == nil }
    let ofPlainFolder = folders.filter { folder in !folder.isLanguageFolder }.compactMap(tagMeantBy).last

    if let folder = folders.last(where: \.isLanguageFolder) {
      let ofLanguageFolder = tagMeantBy(folder) ?? folder.languageOfFolder
      // Crowdin repeats the source's whole path under each language, as in de/App/en.lproj/Root.strings.
      let outerLanguage = ofLanguageFolder == repeatedLanguage ? ofPlainFolder : nil
      language = outerLanguage ?? ofLanguageFolder
      tableFile = path.fileName
      return
    }

    guard let named = Self.languageAndTable(inName: path.stem, tagMeantBy: tagMeantBy) else {
      language = ofPlainFolder
      tableFile = path.fileName
      return
    }
    if let ofPlainFolder, ofPlainFolder != named.language {
      throw Diagnostic(
        "its name says that the language is \(named.language), but its folder says \(ofPlainFolder)", file: file,
        fix: "Rename the one that is wrong.")
    }
    language = named.language
    tableFile = named.table?.asTableFile
  }

  private static func languageAndTable(inName stem: String, tagMeantBy: (String) -> String?)
    -> (language: String, table: String?)?
  {
    if let language = tagMeantBy(stem) { return (language, nil) }
    let separators = stem.indices.filter { index in "._- ".contains(stem[index]) }
    return separators.firstResult { separator in
      let ending = String(stem[separator...].dropFirst())
      return tagMeantBy(ending).map { language in (language, String(stem[..<separator])) }
    }
  }
}

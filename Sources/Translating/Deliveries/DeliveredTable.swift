import Basics
import PropertyLists

/// A `.strings` file as a translation platform hands it out. Only its path can say its language and its table.
extension DeliveredFile {
  /// `tagMeantBy` gives nil for a name that is no language.
  init(table: StringsFile, at path: String, tagMeantBy: (String) -> String?) throws(Diagnostic) {
    // What stands after a fault may be misread, so none of the file is taken.
    if let fault = table.fault { throw fault }
    let units = table.entries.map { entry in
      let target = entry.value.trimmed.isEmpty ? nil : entry.value
      return DeliveredUnit(name: entry.key, id: nil, source: nil, target: target, position: entry.position)
    }
    let (language, original) = Self.languageAndTable(in: path, tagMeantBy: tagMeantBy)
    self.init(
      original: original, language: language, format: .strings, place: Place(path), units: units,
      isOneOfSeveralLanguages: true)
  }

  /// German's `Root.strings` for `de.lproj/Root.strings`, `de/Root.strings` or `Root_de.strings`. `de.strings` names no table.
  private static func languageAndTable(in path: String, tagMeantBy: (String) -> String?)
    -> (language: String?, table: String)
  {
    if let folder = path.folder.pathParts.last(where: \.isLanguageFolder) {
      return (tagMeantBy(folder) ?? folder.languageOfFolder, path)
    }
    let stem = path.stem
    if let language = tagMeantBy(stem) { return (language, "") }
    if let language = tagMeantBy(path.folder.fileName) { return (language, path) }
    for separator in stem.indices where "._- ".contains(stem[separator]) {
      guard let language = tagMeantBy(String(stem[separator...].dropFirst())) else { continue }
      return (language, String(stem[..<separator]).asTableFile)
    }
    return (nil, path)
  }
}

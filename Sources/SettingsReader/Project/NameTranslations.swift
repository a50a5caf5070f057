import Basics
import Inputs
import PropertyLists

/// The names that an app's `InfoPlist.strings` tables and `InfoPlist.xcstrings` catalog give it.
struct NameTranslations {
  /// By language tag.
  private(set) var names: [String: String] = [:]

  private static let displayNameKey = "CFBundleDisplayName"

  /// `resources` are the files that go into the app.
  init(among resources: [String], files: InputFiles) throws(Diagnostic) {
    let tableFile = "InfoPlist".asTableFile
    let tables = resources.filter { path in path.folder.isLanguageFolder && path.fileName == tableFile }
    let catalogs = resources.filter { path in path.fileName == "InfoPlist.xcstrings" }
    let paths = tables + catalogs
    let found = try files.limitingTotal(of: paths).read(paths) { path, content -> [(String, String)] in
      guard let bytes = try? content.get(), PropertyList.searchableBytes(of: bytes).find("CFBundle") != nil else {
        return []
      }
      return path.isTablePath ? Self.names(inTable: bytes, path: path) : Self.names(inCatalog: bytes, path: path)
    }
    for (language, name) in found.joined() where !name.has("$") {
      if let name = name.trimmed.nonEmpty { names[LanguageTag.canonical(language)] = name }
    }
  }

  private static func names(inTable bytes: Bytes, path: String) -> [(language: String, name: String)] {
    let table = StringsFile(parsing: bytes, file: path)
    let entry = table.entries.prefix(table.readableCount).last { entry in entry.key == displayNameKey }
    return Array(ifPresent: entry).map { entry in (path.folder.stem, entry.value) }
  }

  private static func names(inCatalog bytes: Bytes, path: String) -> [(language: String, name: String)] {
    guard let catalog = try? JSON(parsing: bytes, file: path), let entry = catalog["strings"]?[displayNameKey] else {
      return []
    }
    let isExtracted = entry["extractionState"]?.string == "extracted_with_value"
    return (entry["localizations"]?.members ?? []).compactMap { localization in
      let byDevice = localization.value["variations"]?["device"]
      let unit = (byDevice?["iphone"] ?? byDevice?["other"] ?? localization.value)["stringUnit"]
      // Xcode copies the name of whichever build ran last into the catalog, and leaves that copy out of the app.
      let isCopy = isExtracted && unit?["state"]?.string == "new"
      guard !isCopy, let name = unit?["value"]?.string else { return nil }
      return (localization.name, name)
    }
  }
}

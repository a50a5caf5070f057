import Basics
import Inputs
import PropertyLists

/// The names that an app's `InfoPlist.strings` tables and `InfoPlist.xcstrings` catalog give it.
struct NameTranslations {
  /// By language tag.
  private(set) var names: [String: String] = [:]
  /// Of the first file that could not be read.
  private(set) var failure: Diagnostic?

  private static let displayNameKey = "CFBundleDisplayName"

  /// `resources` are the files that go into the app.
  init(among resources: [String], files: InputFiles) throws(Diagnostic) {
    let tableFile = "InfoPlist".asTableFile
    let tables = resources.filter { path in path.folder.isLanguageFolder && path.fileName == tableFile }
    let catalogs = resources.filter { path in path.fileName == "InfoPlist.xcstrings" }
    let paths = tables + catalogs
    let results = try files.limitingTotal(of: paths).read(paths) { path, content in
      Result { () throws(Diagnostic) in try Self.names(in: content.get(), path: path) }
    }
    for result in results {
      do {
        for (language, name) in try result.get() where !name.has("$") && !name.trimmed.isEmpty {
          names[LanguageTag.canonical(language)] = name.trimmed
        }
      } catch {
        failure = failure ?? error
      }
    }
  }

  private static func names(in bytes: Bytes, path: String) throws(Diagnostic) -> [(language: String, name: String)] {
    guard PropertyList.searchableBytes(of: bytes).find(displayNameKey) != nil else { return [] }
    guard !path.isTablePath else { return names(inTable: bytes, path: path) }
    return names(inCatalog: try JSON(parsing: bytes, file: path))
  }

  private static func names(inTable bytes: Bytes, path: String) -> [(language: String, name: String)] {
    let table = StringsFile(parsing: bytes, file: path)
    let entry = table.entries.prefix(table.readableCount).last { entry in entry.key == displayNameKey }
    return Array(ifPresent: entry).map { entry in (path.folder.stem, entry.value) }
  }

  private static func names(inCatalog catalog: JSON) -> [(language: String, name: String)] {
    guard let entry = catalog["strings"]?[displayNameKey] else { return [] }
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

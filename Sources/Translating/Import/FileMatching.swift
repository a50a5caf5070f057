import Basics
import SettingsGraph

/// Decides which of the bundle's tables each delivered file of one language is for.
///
/// A project can have a `Root.strings` outside its bundle too, or two bundles, so each table takes only the files
/// whose path is most like its own.
struct FileMatching {
  /// For each file, the tables in which its units are looked for.
  let tablesOfFiles: [[BundleEntries.Table]]

  /// What Xcode exports besides the bundle's tables.
  private static let otherResources: Set = [
    "strings", "stringsdict", "xcstrings", "storyboard", "xib", "plist", "intentdefinition",
  ]

  /// `bundlePath` is the bundle's folder, as far up as that is known.
  init(_ files: [DeliveredFile], tables: [BundleEntries.Table], bundlePath: String) {
    var tablesOfFiles = files.map { _ in [BundleEntries.Table]() }
    for table in tables {
      let likenesses = files.map { Self.likeness(of: $0.original, toTable: table.name, in: bundlePath) }
      let bestLikeness = likenesses.compacted().max()
      let likest = files.indices.filter { bestLikeness != nil && likenesses[$0] == bestLikeness }
      let bestPath = Self.pathWithMostKeys(of: table, among: likest.map { files[$0] })
      let isMatchedByPath = (bestLikeness ?? 0) > 0

      for (index, file) in files.enumerated() {
        let namesNoTable = !Self.otherResources.contains(file.original.pathExtension.lowercased())
        let isUnnamed = file.original.isEmpty || (namesNoTable && !isMatchedByPath && likenesses[index] == nil)
        // A spreadsheet has only the table's name, and that is ours.
        let isOwnName = file.format != .xliff && likenesses[index] != nil
        if file.original == bestPath || isUnnamed || isOwnName { tablesOfFiles[index].append(table) }
      }
    }
    self.tablesOfFiles = tablesOfFiles
  }

  /// How many folders above the language's the two paths share. Nil if the file has another name.
  private static func likeness(of original: String, toTable name: String, in bundlePath: String) -> Int? {
    let parts = original.replacing("\\", with: "/").pathParts
    let ownParts = (name + ".strings").pathParts
    guard parts.suffix(ownParts.count).elementsEqual(ownParts) else { return nil }
    var folders = parts.dropLast(ownParts.count)
    if folders.last?.ends(with: ".lproj") == true { folders.removeLast() }
    return Array(zip(folders.reversed(), bundlePath.pathParts.reversed()).prefix(while: ==)).count
  }

  private static func pathWithMostKeys(of table: BundleEntries.Table, among files: [DeliveredFile]) -> String? {
    let byPath = files.grouped(by: \.original)
    guard byPath.count > 1 else { return byPath.first?.key }
    let ranked = byPath.sorted { _, files in -files.flatMap(\.units).count { table.entry(withKeyOf: $0) != nil } }
    return ranked.first?.key
  }
}

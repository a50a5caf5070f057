import Basics
import SettingsGraph

/// Decides which of the bundle's tables each delivered file of one language is for.
///
/// A project can have a `Root.strings` outside its bundle too, or two bundles, so each table takes only the files
/// whose path is most like its own.
struct FileMatching {
  /// For each file, the tables in which its units are looked for.
  let tablesOfFiles: [[BundleEntries.Table]]

  /// A file that has a table's name.
  private struct Candidate {
    let index: Int
    /// Those above the language's folder.
    let folders: [String]
    /// How many of them, from the innermost, are the bundle's own.
    let likeness: Int
  }

  /// What Xcode exports besides the bundle's tables.
  private static let resourceExtensions: Set = [
    "strings", "stringsdict", "xcstrings", "storyboard", "xib", "plist", "intentdefinition",
  ]

  /// `bundlePath` is the bundle's folder, as far up as that is known.
  init(_ files: [DeliveredFile], tables: [BundleEntries.Table], bundlePath: String) {
    let paths = files.map { $0.original.replacing("\\", with: "/") }
    let indicesByName = Dictionary(grouping: files.indices) { paths[$0].fileName }
    let withoutPath = files.indices.filter { paths[$0].isEmpty }
    let namesSomeTable = tables.contains { table in indicesByName[table.name.asTableFile.fileName] != nil }
    let namingNoTable = files.indices.filter { index in
      let isResource = Self.resourceExtensions.contains(paths[index].pathExtension.lowercased())
      return !isResource || (!namesSomeTable && Self.isRenamedTable(files[index], among: tables))
    }

    var tablesOfFiles = files.map { _ in [BundleEntries.Table]() }
    for table in tables {
      let fileName = table.name.asTableFile
      let candidates = (indicesByName[fileName.fileName] ?? []).compactMap { index in
        Self.candidate(at: index, path: paths[index], for: fileName, in: bundlePath)
      }
      let likest = Self.likest(of: candidates, among: files, for: table)
      // A spreadsheet has only the table's name, and that is ours.
      let spreadsheets = candidates.filter { candidate in files[candidate.index].format.isSpreadsheet }
      let isMatchedByPath = likest.contains { $0.likeness > 0 }
      let indices = (likest + spreadsheets).map(\.index) + (isMatchedByPath ? withoutPath : namingNoTable)
      for index in indices.distinct() { tablesOfFiles[index].append(table) }
    }
    self.tablesOfFiles = tablesOfFiles
  }

  /// Some platforms call every table `Localizable.strings`. The app's own shares only a few keys with the bundle.
  private static func isRenamedTable(_ file: DeliveredFile, among tables: [BundleEntries.Table]) -> Bool {
    guard file.format == .strings else { return false }
    let knownCount = file.units.count { unit in tables.contains { table in table.entry(withKeyOf: unit) != nil } }
    return knownCount * 2 > file.units.count
  }

  /// Nil if the path names another table, or a bundle of another name.
  private static func candidate(at index: Int, path: String, for fileName: String, in bundlePath: String) -> Candidate?
  {
    let ownParts = fileName.pathParts
    guard path.pathParts.suffix(ownParts.count).elementsEqual(ownParts) else { return nil }
    var folders = path.pathParts.dropLast(ownParts.count)
    if folders.last?.isLanguageFolder == true { folders.removeLast() }
    let likeness = Array(zip(folders.reversed(), bundlePath.pathParts.reversed()).prefix(while: ==)).count
    let isOtherBundle = likeness == 0 && folders.last?.ends(with: ".bundle") == true && bundlePath.ends(with: ".bundle")
    return isOtherBundle ? nil : Candidate(index: index, folders: Array(folders), likeness: likeness)
  }

  /// Those in one folder: the one most like the bundle's, and of several such the one with most of the table's keys.
  private static func likest(of candidates: [Candidate], among files: [DeliveredFile], for table: BundleEntries.Table)
    -> [Candidate]
  {
    let bestLikeness = candidates.map(\.likeness).max()
    let byFolder = candidates.filter { $0.likeness == bestLikeness }.grouped(by: \.folders).map(\.members)
    guard byFolder.count > 1 else { return byFolder.first ?? [] }
    let ranked = byFolder.sorted { group in
      -group.flatMap { files[$0.index].units }.count { table.entry(withKeyOf: $0) != nil }
    }
    return ranked[0]
  }
}

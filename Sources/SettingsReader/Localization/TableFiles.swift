import Basics
import Inputs
import PropertyLists
import SettingsGraph
import Synchronization

extension InputFiles {
  /// Names of the `.lproj` folders at the top, without the extension.
  var languageFolders: [String] {
    // An archive or a revision may list files without their folders.
    let topFolders = folders.filter(\.folder.isEmpty) + paths.compactMap(\.topFolder)
    return topFolders.distinct().compactMap { $0.languageOfFolder?.nonEmpty }
  }

  /// The bundle's own tables: those at the top and in language folders.
  func tables(of bundle: BundleLocation, options: ReadingOptions) throws(Diagnostic) -> [StringsTable] {
    // The cache has tables without their bytes.
    let keepsBytes = options.assumesTables
    return try tables(for: bundle, at: "", cache: keepsBytes ? nil : options.cache, keepsBytes: keepsBytes)
  }

  /// The same files as tables that another bundle borrows. `path` is the way here from that bundle.
  func tables(lentTo bundle: BundleLocation, at path: String) throws(Diagnostic) -> [StringsTable] {
    try tables(for: bundle, at: path, cache: nil, keepsBytes: false)
  }

  /// Only a command that edits needs a table's bytes, which take as much memory as its entries.
  private func tables(for bundle: BundleLocation, at prefix: String, cache: ReadingCache?, keepsBytes: Bool)
    throws(Diagnostic) -> [StringsTable]
  {
    let tablePaths = paths.filter { path in
      path.isTablePath && (path.topFolder?.isLanguageFolder ?? true)
    }
    try prepare(tablePaths)
    // Once the limit is passed, no further table is parsed. Whether it is passed does not depend on their order.
    let entryCount = Atomic(0)
    let tables = tablePaths.parallelMap { path -> StringsTable? in
      guard entryCount.load(ordering: .relaxed) <= Limits.entries else { return nil }
      let content = content(of: path)
      let pathFromTop = bundle.place(of: prefix.appending(path: path)).file
      func parse() -> StringsTable {
        let file = StringsFile(content, file: pathFromTop)
        return StringsTable(at: path, behind: prefix, file: keepsBytes ? file : file.withoutBytes)
      }
      let table = cache?.table(at: pathFromTop, inBundleAt: path, content: content, parse: parse) ?? parse()
      entryCount.add(table.file.entries.count, ordering: .relaxed)
      return table
    }
    guard entryCount.load(ordering: .relaxed) <= Limits.entries else {
      let message = "its tables together have more entries than the limit of 2,000,000"
      throw Diagnostic(message, kind: .limit, at: Place(bundle.displayPath))
    }
    return tables.compacted()
  }
}

extension StringsFile {
  fileprivate init(_ content: ReadResult, file: String) {
    switch content {
    case .success(let bytes): self.init(parsing: bytes, file: file)
    case .failure(let error): self.init(unread: error.naming(file: file))
    }
  }
}

extension StringsTable {
  /// `prefix` is the way to the bundle that has the table, and empty for a bundle's own.
  fileprivate convenience init(at path: String, behind prefix: String, file: StringsFile) {
    let variant = Variant(path: path)
    self.init(
      path: prefix.appending(path: path),
      name: variant.pageName.asTableName,
      languageFolder: variant.languageFolder,
      isBorrowed: !prefix.isEmpty,
      file: file)
  }
}

extension String {
  /// The first part of a path that has several.
  fileprivate var topFolder: String? {
    guard let slash = utf8.firstIndex(of: UInt8(ascii: "/")) else { return nil }
    return String(decoding: utf8[..<slash], as: UTF8.self)
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension InputFiles {
  /// Names of the `.lproj` folders at the top, without the extension.
  var languageFolders: [String] {
    // An archive or a revision may list files without their folders.
    let topFolders = folders.filter(\.folder.isEmpty) + paths.compactMap(\.topFolder)
    return topFolders.distinct().compactMap { $0.withoutSuffix(".lproj")?.nonEmpty }
  }

  /// The bundle's own tables: those at the top and in language folders.
  func tables(of bundle: BundleLocation) throws(Diagnostic) -> [StringsTable] {
    try tables(for: bundle, at: "", isBorrowed: false)
  }

  /// The same files as tables that another bundle borrows. `path` is the way here from that bundle.
  func tables(lentTo bundle: BundleLocation, at path: String) throws(Diagnostic) -> [StringsTable] {
    try tables(for: bundle, at: path, isBorrowed: true)
  }

  private func tables(for bundle: BundleLocation, at prefix: String, isBorrowed: Bool) throws(Diagnostic)
    -> [StringsTable]
  {
    let tablePaths = paths.filter { path in
      path.ends(with: ".strings") && (path.topFolder?.ends(with: ".lproj") ?? true)
    }
    return try read(tablePaths) { path, content in
      let pathFromBundle = prefix.appending(path: path)
      let pathFromTop = bundle.place(of: pathFromBundle).file
      let file =
        switch content {
        case .success(let bytes): StringsFile(parsing: bytes, file: pathFromTop)
        case .failure(let error): StringsFile(unread: error.naming(file: pathFromTop))
        }
      let variant = Variant(path: path)
      return StringsTable(
        path: pathFromBundle,
        name: variant.pageName.droppingSuffix(".strings"),
        languageFolder: variant.languageFolder,
        isBorrowed: isBorrowed,
        file: file)
    }
  }
}

extension String {
  /// The first part of a path that has several.
  fileprivate var topFolder: String? {
    guard let slash = utf8.firstIndex(of: UInt8(ascii: "/")) else { return nil }
    return String(decoding: utf8[..<slash], as: UTF8.self)
  }
}

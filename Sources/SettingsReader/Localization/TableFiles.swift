import Basics
import PropertyLists
import SettingsGraph

extension InputFiles {
  /// Names of the `.lproj` folders at the top, without the extension.
  var languageFolders: [String] {
    let holding = paths.compactMap { path in
      path.utf8.firstIndex(of: 0x2F).map { String(decoding: path.utf8[..<$0], as: UTF8.self) }
    }
    return (folders.filter { $0.folder.isEmpty } + holding).distinct().compactMap {
      $0.withoutSuffix(".lproj")?.nonEmpty
    }
  }

  /// The tables at the top and in language folders. `prefix` leads the paths of another bundle's tables.
  func tables(borrowedFrom prefix: String? = nil) throws(Diagnostic) -> [StringsTable] {
    let paths = paths.filter {
      $0.ends(with: ".strings") && ($0.folder.isEmpty || $0.split(on: "/")[0].ends(with: ".lproj"))
    }
    return try read(paths) { path, content in
      let variant = Variant(path: path)
      let file: StringsFile =
        switch content {
        case .success(let bytes): StringsFile(parsing: bytes, file: path)
        case .failure(let error): StringsFile(unread: error)
        }
      return StringsTable(
        path: (prefix ?? "").appending(path: path), name: variant.pageName.withoutSuffix(".strings") ?? path,
        folder: variant.folder, isBorrowed: prefix != nil, file: file)
    }
  }
}

import Basics
import PropertyLists
import SettingsGraph

/// A bundle's languages, and the folders in which the device looks for each one's resources.
struct LanguageFolders: Sendable {
  let languages: [Language]
  /// For each language, the folders that count as its own.
  let own: [[String]]
  /// For each language, where to look, in order. Nil is the bundle's top level.
  let searchOrders: [[String?]]

  init(folders: [String], development: String?) {
    let folders = folders.distinct().sorted()
    let base = folders.filter { $0.lowercased() == "base" }
    let byTag = folders.filter { !base.contains($0) }.grouped(by: LanguageTag.canonical)
    let developmentTag = LanguageTag.canonical(development ?? "en")
    var tagged: [(tag: String, folder: String?)] = byTag.flatMap { tag, folders in
      // Of two folders for one tag, the one spelled like the tag keeps it.
      folders.sorted(on: { $0 == tag ? 0 : 1 }).enumerated().map { ($0 == 0 ? tag : "\(tag)-x-\($0 + 1)", $1) }
    }
    if !tagged.contains(where: { $0.tag == developmentTag }) { tagged.append((developmentTag, nil)) }
    tagged = tagged.sorted(on: { $0.tag == developmentTag ? "" : $0.tag })

    let folderOfTag = Dictionary(tagged.compactMap { tag, folder in folder.map { (tag, $0) } }) { $1 }
    let developmentFolders =
      byTag.first { $0.key == developmentTag }?.members.sorted(on: { $0 == tagged[0].folder ? 0 : 1 }) ?? []
    languages = tagged.map { Language(tag: $0.tag, folder: $0.folder) }
    own = tagged.indices.map { (tagged[$0].folder.map { [$0] } ?? []) + ($0 == 0 ? base : []) }
    searchOrders = tagged.map { tag, _ in
      let parts = tag.pieces("-")
      let ownAndPlainer = parts.indices.reversed().compactMap { folderOfTag[parts[...$0].joined(separator: "-")] }
      return [nil] + (ownAndPlainer + base + developmentFolders).distinct()
    }
  }

  /// The resource that the device takes for a language, given a way to find one in a folder.
  func first<Resource>(for language: LanguageID, _ find: (String?) -> Resource?) -> Resource? {
    for folder in searchOrders[language] {
      if let resource = find(folder) { return resource }
    }
    return nil
  }
}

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
  func tables(borrowedFrom prefix: String? = nil) throws(Failure) -> [StringsTable] {
    let paths = paths.filter {
      $0.ends(with: ".strings") && ($0.folder.isEmpty || $0.pieces("/")[0].ends(with: ".lproj"))
    }
    return try read(paths) { path, content in
      let variant = Variant(path: path)
      let file: StringsFile =
        switch content {
        case .success(let bytes): StringsFile(parsing: bytes)
        case .failure(let error): StringsFile(fault: error)
        }
      return StringsTable(
        path: (prefix ?? "").appending(path: path), name: variant.pageName.withoutSuffix(".strings") ?? path,
        folder: variant.folder, isBorrowed: prefix != nil, file: file)
    }
  }
}

extension SettingsBundle {
  /// Settles which files each language shows, and which devices each file is for.
  mutating func chooseVariants(_ resources: LanguageFolders) {
    for page in pages.indices {
      let tabs = pages[page].files.grouped { files[$0].variant.suffix }.map(\.members)
      pages[page].variants = languages.indices.map { language in
        tabs.map { tab in
          tab.count == 1
            ? tab[0]
            : resources.first(for: language) { folder in tab.first { files[$0].variant.folder == folder } } ?? tab[0]
        }
      }
      for file in pages[page].files {
        let variant = files[file].variant
        let others = pages[page].files.map { files[$0].variant }.filter { $0.isInApp == variant.isInApp }
        let replaced = others.compactMap { $0.device.flatMap { Variant.idioms[$0] } }.distinct()
        files[file].condition =
          variant.device.flatMap { Variant.idioms[$0] }.map { .idioms([$0]) }
          ?? replaced.orNil.map(Condition.otherIdiomsThan)
      }
    }
  }
}

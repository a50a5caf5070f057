import Basics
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
      let parts = tag.split(on: "-")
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

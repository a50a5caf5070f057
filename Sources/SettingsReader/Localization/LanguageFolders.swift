import Basics
import SettingsGraph

/// A bundle's languages, and the folders in which the device looks for each one's resources.
struct LanguageFolders: Sendable {
  let languages: PerLanguage<Language>
  /// The folders that count as a language's own. Base counts as the development language's.
  let ownFolders: PerLanguage<[String]>
  /// Where to look, in order. Nil is the bundle's top level.
  private let searchOrders: PerLanguage<[String?]>

  /// `folders` are named without `.lproj`. `addedTags` are languages to have even without a folder.
  init(folders: [String], developmentLanguage: String?, addedTags: [String] = []) {
    let folders = folders.distinct().sorted()
    let baseFolders = folders.filter { $0.lowercased() == "base" }
    let developmentTag = LanguageTag.canonical(developmentLanguage ?? "en")

    // Of two folders for one tag, the one spelled like the tag keeps it.
    let foldersByTag = Dictionary(grouping: folders.filter { !baseFolders.contains($0) }, by: LanguageTag.canonical)
    var languages: [Language] = []
    var developmentFolders: [String] = []
    for (tag, folders) in foldersByTag {
      let ranked = folders.movingToFront { $0 == tag }
      if tag == developmentTag { developmentFolders = ranked }
      for (rank, folder) in ranked.enumerated() {
        languages.append(Language(tag: rank == 0 ? tag : "\(tag)-x-\(rank + 1)", folder: folder))
      }
    }
    for tag in [developmentTag] + addedTags where !languages.contains(where: { $0.tag == tag }) {
      languages.append(Language(tag: tag, folder: nil))
    }
    let ordered = PerLanguage(languages.sorted(on: \.tag).movingToFront { $0.tag == developmentTag })
    let byTag = ordered.keyed(by: \.tag)

    self.languages = ordered
    ownFolders = ordered.mapIDs { id in
      Array(ifPresent: ordered[id].folder) + (id == .development ? baseFolders : [])
    }
    searchOrders = ordered.mapValues { language in
      let ownAndPlainer = Self.tagAndPlainerTags(language.tag).compactMap { byTag[$0]?.folder }
      return [nil] + (ownAndPlainer + baseFolders + developmentFolders).distinct()
    }
  }

  /// `zh-Hant-HK`, `zh-Hant`, `zh`.
  private static func tagAndPlainerTags(_ tag: String) -> [String] {
    let subtags = tag.split(on: "-")
    return subtags.indices.reversed().map { subtags[...$0].joined(separator: "-") }
  }

  /// The resource that the device takes for a language, given a way to find one in a folder.
  func resource<Resource>(for language: LanguageID, find: (_ folder: String?) -> Resource?) -> Resource? {
    searchOrders[language].firstResult(of: find)
  }

  func resource<Resource>(for language: LanguageID, among byFolder: [String?: Resource]) -> Resource? {
    resource(for: language) { byFolder[$0] }
  }

  /// Whether both have the same languages, which look for their resources in the same folders.
  func hasSameSearch(as other: LanguageFolders) -> Bool {
    let hasSameLanguages = languages.map(\.tag) == other.languages.map(\.tag)
    return hasSameLanguages && ownFolders == other.ownFolders && searchOrders == other.searchOrders
  }
}

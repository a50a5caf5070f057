import Basics
import SettingsGraph

/// Which of a page's files each language shows, and which devices each file is for.
struct VariantChoice: Sendable {
  let shownFiles: PerPageDraft<Localized<[FileID]>>
  let conditions: PerFile<Condition?>
  /// For each file, the one that each language shows for the same page and device.
  private let replacements: PerFile<Localized<FileID>>

  init(_ graph: PageGraph, folders: LanguageFolders) {
    var replacements = graph.files.mapIDs { Localized(everywhere: $0) }
    shownFiles = graph.pages.mapValues { page in
      let tabs = page.files.grouped { graph.files[$0].variant.suffix }.map(\.members)
      for tab in tabs where tab.count > 1 {
        let choice = Self.choice(among: tab, in: graph, folders: folders)
        for file in tab { replacements[file] = choice }
      }
      return Localized(folders.languages.mapIDs { language in tabs.map { replacements[$0[0]][language] } })
    }
    self.replacements = replacements
    conditions = graph.files.mapIDs { Self.condition(of: $0, in: graph) }
  }

  func file(inPlaceOf file: FileID, in language: LanguageID) -> FileID {
    replacements[file][language]
  }

  func isShownInAnyLanguage(_ file: FileID) -> Bool {
    replacements[file].all.contains(file)
  }

  func isShownInEveryLanguage(_ file: FileID) -> Bool {
    replacements[file].all.allSatisfy { $0 == file }
  }

  /// The files are one variant of one page, in different language folders.
  private static func choice(among files: [FileID], in graph: PageGraph, folders: LanguageFolders) -> Localized<FileID>
  {
    let byFolder = files.keyed { graph.files[$0].variant.languageFolder }
    return Localized(folders.languages.mapIDs { folders.resource(for: $0, among: byFolder) ?? files[0] })
  }

  /// A device's file is for that device, and the plain one for all that have none of their own.
  private static func condition(of file: FileID, in graph: PageGraph) -> Condition? {
    let variant = graph.files[file].variant
    if let idiom = variant.idiom { return .idioms([idiom]) }
    let siblings = graph.pages[graph.pageOfFile[file]].files.map { graph.files[$0].variant }
    let idiomsWithOwnFile = siblings.filter { $0.isInApp == variant.isInApp }.compactMap(\.idiom).distinct()
    return idiomsWithOwnFile.nonEmpty.map(Condition.otherIdiomsThan)
  }
}

import Basics
import Inputs
import SettingsGraph
import SourceCode

/// Finds the pages that the project's own code reads, or whose texts it looks up, so that Settings' rules do not apply.
struct CodeUses {
  let structure: PageStructure
  let project: HostProject?
  let options: ReadingOptions

  private static let mostBytes = 256 << 20
  private static let namesOfInAppSettingsKit = ["IASK", "InAppSettingsKit"]

  func find(tables: PerTable<StringsTable>) throws(Diagnostic) -> PerFile<FileSource.CodeUse?> {
    let inheritance = structure.inheritance
    let readsInAppPages = try lacksInAppSettingsKit()
    let looksUpTexts = try hasOwnLookup(in: tables)
    return structure.graph.files.mapIDs { file in
      if readsInAppPages, inheritance.inAppOnly.contains(file) { return .readsPage }
      if looksUpTexts, inheritance.lookupRules[file] == .preferences { return .looksUpTexts }
      return nil
    }
  }

  /// Only the product that ships the bundle counts: a project may use the library on one platform alone.
  private func lacksInAppSettingsKit() throws(Diagnostic) -> Bool {
    guard let project, !structure.inheritance.inAppOnly.isEmpty, options.lookupRules != .inapp else { return false }
    let scope = SourceScope(project)
    guard !scope.main.isEmpty else { return false }
    let listsOfLibraries = project.files.paths.filter { ["Podfile", "Cartfile"].contains($0.fileName) }
    // The lists are short, and usually settle it.
    for paths in [listsOfLibraries, scope.main, scope.searchable] {
      let isNamed = try isAnyFile(among: paths, of: project.files) { bytes in
        Self.namesOfInAppSettingsKit.contains { name in bytes.find(name) != nil }
      }
      if isNamed { return false }
    }
    return true
  }

  /// The Preferences framework looks only in the pane's own bundle. And a tweak does the same work itself if one of
  /// its files takes texts from specifiers, translates something, and changes specifiers.
  private func hasOwnLookup(in tables: PerTable<StringsTable>) throws(Diagnostic) -> Bool {
    if tables.contains(where: \.isBorrowed) { return true }
    guard let project, project.isTweak, !tables.isEmpty else { return false }
    let paneFolder = project.bundleFolder?.folder ?? ""
    let sources = project.files.paths(inside: paneFolder).filter { SourceLanguage(path: $0) != nil }
    return try isAnyFile(among: sources, of: project.files) { bytes in
      func hasAny(_ words: String...) -> Bool { words.contains { word in bytes.find(word) != nil } }
      let takesTexts = hasAny(#""label""#, #""footerText""#, "PSTitleKey", "PSFooterTextGroupKey")
      return takesTexts && hasAny("ocaliz", "OCALIZ") && hasAny("setProperty", "setName", ".name =")
    }
  }

  private func isAnyFile(among paths: [String], of files: InputFiles, where holds: @Sendable (Bytes) -> Bool)
    throws(Diagnostic) -> Bool
  {
    let answers = try files.limitingTotal(of: paths, to: Self.mostBytes).read(paths) { _, content in
      guard let bytes = try? content.get() else { return false }
      return holds(bytes)
    }
    return answers.contains(true)
  }
}

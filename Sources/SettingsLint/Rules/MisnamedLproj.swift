import Basics
import SettingsGraph

extension LintRule {
  static let misnamedLproj = LintRule(
    name: "misnamed-lproj",
    severity: .error,
    summary: "A folder looks like a language folder, but its name does not end in .lproj.",
    effect: "The translations in it are never used.",
    fix: "Rename the folder so that it ends in .lproj."
  ) { context in
    let localizableFiles = context.bundle.inventory.paths.filter { $0.isTablePath || $0.isPlistPath }
    let topFolders = localizableFiles.map(\.folder).distinct().filter(\.folder.isEmpty)
    return topFolders.compactMap { folder in
      guard !folder.isLanguageFolder, let separator = folder.lastIndex(where: ".-_ ,".contains) else { return nil }
      let meant = String(folder[..<separator]).asLanguageFolder
      let ending = String(folder[separator...].dropFirst())
      guard nearestName(to: ending, among: ["lproj"], within: 1) != nil else { return nil }
      return context.finding("the folder \(folder.quoted) is no language (did you mean \(meant)?)", in: folder)
    }
  }
}

import Basics
import SettingsGraph

extension LintRule {
  static let shadowedTable = LintRule(
    name: "shadowed-table",
    severity: .warning,
    summary: "A .strings file in the bundle’s root overrides the files of the same name in the .lproj folders.",
    effect: "Every language shows the strings of the file in the root.",
    fix: "Move that file into the development language’s .lproj folder."
  ) { context in
    let tables = context.bundle.tables.filter { table in !table.isOfApp }
    let atTop = tables.filter { table in table.languageFolder == nil }
    let inLanguageFolders = tables.filter { table in table.languageFolder != nil }
    return atTop.compactMap { top in
      let hidden = inLanguageFolders.filter { table in table.name == top.name && table.isBorrowed == top.isBorrowed }
      guard !hidden.isEmpty else { return nil }
      return context.finding("this table hides \(hidden.map(\.path).listed(limit: 3))", in: top.path)
    }
  }
}

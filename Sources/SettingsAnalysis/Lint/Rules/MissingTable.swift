import Basics
import SettingsGraph

extension LintRule {
  static let missingTable = LintRule(
    name: "missing-table", severity: .warning,
    summary: """
      A language lacks a table that a page uses and that another language has. A regional language that falls back \
      to its plain one passes.
      """,
    effect: "The page shows in another language.",
    fix: "Add the table to the language’s folder."
  ) { context in
    let bundle = context.bundle
    let owners = Dictionary(grouping: bundle.tables, by: \.name)
    let faults = context.eachText(in: .fallback, .missing) { item in
      guard let name = item.text.table, let folder = item.language.folder, let tables = owners[name],
        !tables.contains(where: { $0.folder == folder || $0.folder == nil })
      else { return nil }
      let used = item.resolution.table.map { bundle.tables[Int($0)] }
      let usedTag = bundle.languages.first { $0.folder != nil && $0.folder == used?.folder }?.tag
      guard !item.language.tag.hasPrefix((usedTag ?? "") + "-"),
        item.language.tag != bundle.languages[0].tag || used == nil
      else { return nil }
      return Fault(
        file: folder + ".lproj", position: nil, message: "\(item.language.englishName) has no \(name).strings")
    }
    return faults.distinct { $0.file + $0.message }
  }
}

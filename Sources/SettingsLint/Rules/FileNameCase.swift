import Basics
import SettingsGraph

extension LintRule {
  static let fileNameCase = LintRule(
    name: "file-name-case",
    severity: .warning,
    summary: "A page or table is named in other letter case than its file has.",
    effect: "It works in the simulator, and fails on a device, whose file system tells the cases apart.",
    fix: "Spell the name as the file has it."
  ) { context in
    let tableNames = Set(context.bundle.tables.map(\.name))
    let inLinks = context.rows.compactMap(context.miscasedLink)
    let inFiles = context.bundle.files.compactMap { file in
      context.miscasedRoot(file) ?? context.miscasedTable(of: file, among: tableNames)
    }
    return inLinks + inFiles
  }
}

extension LintContext {
  fileprivate func miscasedLink(of linted: LintedRow) -> Diagnostic? {
    guard case .page(let page, .declared) = linted.row.link, let written = linted.properties.text("File")?.confined
    else { return nil }
    let name = bundle.pages[page].name
    guard !written.hasPrefix(name) else { return nil }
    return linted.finding("\(linted.name) opens \(written.quoted), and the page is named \(name.quoted)", at: "File")
  }

  fileprivate func miscasedRoot(_ file: PageFile) -> Diagnostic? {
    let name = file.variant.pageName
    guard bundle.pages[file.page].isRoot, file.dialect == .settings, name != "Root", name.lowercased() == "root" else {
      return nil
    }
    return finding("the first page must be named Root", in: file.path, about: "Root")
  }

  fileprivate func miscasedTable(of file: PageFile, among tableNames: Set<String>) -> Diagnostic? {
    guard let node = file.source.properties.entry("StringsTable")?.node, let written = node.value.text,
      !tableNames.contains(written),
      let name = tableNames.sorted().first(where: { $0.lowercased() == written.lowercased() })
    else { return nil }
    return finding(
      "StringsTable is \(written.quoted), and the table is named \(name.quoted)",
      in: file.path, at: node.position, about: "StringsTable")
  }
}

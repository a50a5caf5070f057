import Basics
import SettingsGraph

extension LintRule {
  static let fileNameCase = LintRule.ofPlists(
    name: "file-name-case",
    severity: .warning,
    summary: """
      A File or StringsTable name differs from the file’s name in upper or lower case, or the root page’s name does.
      """,
    effect: "It works in Simulator but fails on a device, whose file system is case-sensitive.",
    fix: "Make the names match exactly, including case."
  ) { plists in
    let tableNames = Set(plists.bundle.tables.map(\.name))
    let inLinks = plists.specifiers.compactMap(plists.miscasedLink)
    let inPages = plists.pages.compactMap { page in
      plists.miscasedFirstPage(page) ?? plists.miscasedTable(of: page, among: tableNames)
    }
    return inLinks + inPages
  }
}

extension PlistContext {
  fileprivate func miscasedLink(of specifier: LintedSpecifier) -> Diagnostic? {
    guard case .page(let page, .declared) = specifier.row.link,
      let written = specifier.row.source.fields.values(of: .link).first?.text?.confined
    else { return nil }
    let name = bundle.pages[page].name
    guard !written.hasPrefix(name) else { return nil }
    let message = "\(specifier.name) opens \(written.quoted), and the page is named \(name.quoted)"
    return specifier.linted.finding(message, at: .link)
  }

  fileprivate func miscasedFirstPage(_ page: LintedPlist) -> Diagnostic? {
    guard bundle.pages[page.file.page].isRoot, let required = page.vocabulary.firstPageName else { return nil }
    let name = page.file.variant.pageName
    guard name != required, name.lowercased() == required.lowercased() else { return nil }
    return page.finding("the first page must be named \(required)", about: required)
  }

  fileprivate func miscasedTable(of page: LintedPlist, among tableNames: Set<String>) -> Diagnostic? {
    guard let table = page.file.source.table, let written = table.name, !tableNames.contains(written),
      let name = tableNames.sorted().first(where: { $0.lowercased() == written.lowercased() })
    else { return nil }
    let message = "StringsTable is \(written.quoted), and the table is named \(name.quoted)"
    return page.finding(message, at: table.position, about: "StringsTable")
  }
}

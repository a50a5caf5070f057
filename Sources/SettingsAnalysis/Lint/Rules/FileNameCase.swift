import Basics
import SettingsGraph

extension LintRule {
  static let fileNameCase = LintRule(
    name: "file-name-case", severity: .warning,
    summary: "A page or table is named in other letter case than its file has.",
    effect: "It works in the simulator, and fails on a device, whose file system tells the cases apart.",
    fix: "Spell the name as the file has it."
  ) { context in
    let bundle = context.bundle
    let pages = context.eachRow { item in
      guard case .page(let page, .declared) = item.row.link, let written = item.row.properties["File"]?.text?.confined
      else { return nil }
      let name = bundle.pages[page].name
      guard !written.hasPrefix(name) else { return nil }
      return item.fault("\(item.name) opens \(written.quoted), and the page is named \(name.quoted)", at: "File")
    }
    let tableNames = Set(bundle.tables.map(\.name))
    return pages
      + bundle.files.compactMap { file in
        if bundle.pages[file.page].isRoot, file.variant.pageName != "Root",
          file.variant.pageName.lowercased() == "root", file.dialect == .settings
        {
          return Fault(file: file.path, position: nil, message: "the first page must be named Root")
        }
        guard let entry = file.properties.entry("StringsTable"), let written = entry.value.text,
          !tableNames.contains(written),
          let name = tableNames.sorted().first(where: { $0.lowercased() == written.lowercased() })
        else { return nil }
        return Fault(
          file: file.path, position: entry.node.position,
          message: "StringsTable is \(written.quoted), and the table is named \(name.quoted)")
      }
  }
}

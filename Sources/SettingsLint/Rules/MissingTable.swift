import Basics
import SettingsGraph

extension LintRule {
  static let missingTable = LintRule(
    name: "missing-table",
    severity: .warning,
    summary: """
      A language lacks a .strings file that a page uses and that another language has. Not reported for pt-BR if pt \
      has the file.
      """,
    effect: "The page appears in another language.",
    fix: "Add the .strings file to the language’s .lproj folder."
  ) { context in
    let tablesByName = Dictionary(grouping: context.bundle.tables.filter { table in !table.isOfApp }, by: \.name)
    let ofBundle = context.texts(in: .fallback, .missing) { text in text.appEntry == nil }
    let findings = ofBundle.compactMap { linted -> Diagnostic? in
      guard let name = linted.text.table, let tables = tablesByName[name], let folder = linted.language.folder else {
        return nil
      }
      let hasOne = tables.contains { $0.languageFolder == folder || $0.languageFolder == nil }
      guard !hasOne, !linted.resolution.isAbsentFromPage, !linted.fallsBackAsMeant else { return nil }
      let fileName = name.asTableFile
      let message = "\(linted.language.englishName) has no \(fileName)"
      return context.finding(message, in: folder.asLanguageFolder, about: fileName).caused(by: [name])
    }
    return findings.distinct { [$0.place?.file] + $0.subject }
  }
}

extension LintedText {
  /// The development language may use Base, and a regional language its plain one.
  fileprivate var fallsBackAsMeant: Bool {
    guard let used = resolution.table else { return false }
    if languageID == .development { return true }
    guard let folder = bundle.tables[used].languageFolder,
      let owner = bundle.languages.first(where: { $0.folder == folder })
    else { return false }
    return language.tag.hasPrefix(owner.tag + "-")
  }
}

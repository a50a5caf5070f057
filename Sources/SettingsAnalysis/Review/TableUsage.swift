import Basics
import SettingsGraph

/// Which entries the pages may need. Lint and `sync --prune` call the same ones unused.
package struct TableUsage: Sendable {
  /// The source texts that pages look up, by table name.
  private let sourcesByTable: [String?: Set<ExactString>]
  /// The same, by what is left of a name without the slips that people make in it.
  private let sourcesByLooseName: [String?: Set<ExactString>]
  /// What the app's code may look up: the keys that it spells out, and texts under row keys that prefdoc does not know.
  private let keysOfCode: Set<ExactString>
  private let sharesTablesWithCode: Bool

  package init(_ bundle: SettingsBundle) {
    sourcesByTable = Dictionary(grouping: bundle.texts, by: \.table).mapValues { texts in
      Set(texts.map { ExactString($0.source) })
    }
    sourcesByLooseName = Dictionary(grouping: bundle.texts) { $0.table.map(Self.looseName) }.mapValues { texts in
      Set(texts.map { ExactString($0.source) })
    }
    let otherKeys = bundle.files.flatMap(\.rows).flatMap(\.withNestedRows).flatMap(\.source.otherKeys)
    let known = Set(Vocabulary.settingsRowKeys)
    let underUnknownKeys = otherKeys.filter { !known.contains($0.key) }.flatMap(\.value.texts)
    keysOfCode = Set((underUnknownKeys + (bundle.code?.spelledTableKeys ?? [])).map(ExactString.init))
    sharesTablesWithCode = bundle.files.contains { $0.lookupRules == .preferences }
  }

  private static func looseName(_ name: String) -> String {
    name.fileName.droppingSuffix(".strings").lowercased()
  }

  package func isLookedUp(_ key: String, in table: StringsTable) -> Bool {
    sourcesByTable[table.name]?.contains(ExactString(key)) == true
  }

  /// Also true for a text of a page that names no table or misspells its name, since this one was meant for it.
  package func mayBeShown(_ key: String, in table: StringsTable) -> Bool {
    let key = ExactString(key)
    if sourcesByLooseName[Self.looseName(table.name)]?.contains(key) == true { return true }
    return keysOfCode.contains(key) || sourcesByLooseName[nil]?.contains(key) == true
  }

  /// A tweak's code reads its tables too, and so may any code that has a borrowed one.
  package func isSharedWithCode(_ table: StringsTable) -> Bool {
    sharesTablesWithCode || table.isBorrowed || table.name == "InfoPlist"
  }

  /// Whether a page uses the table, and no code is known to.
  package func isOnlyForPages(_ table: StringsTable) -> Bool {
    sourcesByTable[table.name] != nil && !isSharedWithCode(table)
  }
}

extension SettingsBundle {
  /// False where a page is damaged, or only one was read.
  package var seesEveryPage: Bool { !isIncomplete && location.onlyPage == nil }
}

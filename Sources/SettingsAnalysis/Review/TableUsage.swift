import Basics
import SettingsGraph

/// Which entries the pages may need. Lint and `sync --prune` call the same ones unused.
package struct TableUsage: Sendable {
  /// The source texts that pages look up, by table name.
  private let sourcesByTable: [String?: Set<ExactString>]
  /// Texts under row keys that prefdoc does not know. The app's code may well translate them.
  private let textsOfOtherKeys: Set<ExactString>
  private let sharesTablesWithCode: Bool

  package init(_ bundle: SettingsBundle) {
    sourcesByTable = Dictionary(grouping: bundle.texts, by: \.table).mapValues { texts in
      Set(texts.map { ExactString($0.source) })
    }
    let otherKeys = bundle.files.flatMap(\.rows).flatMap(\.withNestedRows).flatMap(\.source.otherKeys)
    let known = Set(Vocabulary.settingsRowKeys)
    textsOfOtherKeys = Set(otherKeys.filter { !known.contains($0.key) }.flatMap(\.value.texts).map(ExactString.init))
    sharesTablesWithCode = bundle.files.contains { $0.lookupRules == .preferences }
  }

  package func isLookedUp(_ key: String, in table: StringsTable) -> Bool {
    sourcesByTable[table.name]?.contains(ExactString(key)) == true
  }

  /// Also true for a text of a page that names no table, since this one may have been meant for it.
  package func mayBeShown(_ key: String, in table: StringsTable) -> Bool {
    let key = ExactString(key)
    return isLookedUp(key.text, in: table) || textsOfOtherKeys.contains(key)
      || sourcesByTable[nil]?.contains(key) == true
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

import Basics
import SettingsGraph

extension LintRule {
  static let unknownCell = LintRule(
    name: "unknown-cell",
    severity: .warning,
    summary: "A row’s Type or cell is none that prefdoc knows, and it has no cellClass.",
    effect: "Settings leaves the row out; a preference bundle draws it as plain text.",
    fix: "Correct the name."
  ) { context in
    context.rows.compactMap { linted in
      guard linted.row.cell == .unknown, let written = linted.row.source.cellName.nonEmpty else { return nil }
      let known = linted.dialect == .settings ? Vocabulary.settingsCells : Vocabulary.preferencesCells
      let hint = suggestion(for: written, among: known.keys.sorted())
      let key = linted.dialect.cellKey
      return linted.finding("\(linted.name) has the unknown \(key) \(written.quoted)\(hint)", at: key)
    }
  }
}

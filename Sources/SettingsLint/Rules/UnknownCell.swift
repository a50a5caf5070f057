import Basics
import SettingsGraph

extension LintRule {
  static let unknownCell = LintRule.ofPlists(
    name: "unknown-cell",
    severity: .warning,
    summary: "A row’s Type is unknown. In a jailbreak tweak, the row’s “cell” is unknown and it has no cellClass.",
    effect: "Settings does not show the row. In a jailbreak tweak, it appears as plain text.",
    fix: "Correct the name."
  ) { plists in
    plists.specifiers.compactMap { specifier in
      let source = specifier.row.source
      guard specifier.row.cell == .unknown, let written = source.cellName.nonEmpty,
        let key = source.fields.name(of: .cell)
      else { return nil }
      let hint = suggestion(for: written, among: specifier.vocabulary.cells.keys.sorted())
      return specifier.finding("\(specifier.name) has the unknown \(key) \(written.quoted)\(hint)", at: key)
    }
  }
}

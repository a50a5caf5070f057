import Basics
import SettingsGraph

extension LintRule {
  static let unknownCell = LintRule(
    name: "unknown-cell", severity: .warning,
    summary: "A row’s Type or cell is none that prefdoc knows, and it has no cellClass.",
    effect: "Settings leaves the row out; a preference bundle draws it as plain text.",
    fix: "Correct the name."
  ) { context in
    context.eachRow { item in
      guard item.row.cell == .unknown, !item.row.cellName.isEmpty else { return nil }
      let known = item.dialect == .settings ? Vocabulary.settingsCells : Vocabulary.preferencesCells
      let key = item.spelling("Type", "cell")
      return item.fault(
        "\(item.name) has the unknown \(key) \(item.row.cellName.quoted)\(suggestion(for: item.row.cellName, among: known.keys.sorted()))",
        at: key)
    }
  }
}

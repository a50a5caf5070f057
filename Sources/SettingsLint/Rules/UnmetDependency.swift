import Basics
import SettingsGraph

extension LintRule {
  static let unmetDependency = LintRule.ofPlists(
    name: "unmet-dependency",
    severity: .warning,
    summary: """
      Jailbreak tweaks only: a plist entry does not apply to the row’s cell type, needs another entry that is missing, \
      or is overridden by another. Rows with a cellClass are not checked.
      """,
    effect: "The entry has no effect.",
    fix: "Remove the entry, or add what it depends on."
  ) { plists in
    let standardRows = plists.specifiers.filter { specifier in !specifier.properties.has("cellClass") }
    return standardRows.flatMap { specifier in
      specifier.properties.entries.map(\.key).compactMap { key in
        guard let lack = specifier.vocabulary.dependencies[key]?.firstResult(of: specifier.lack) else { return nil }
        return specifier.finding("\(key) on \(specifier.name) \(lack)", at: key, detail: key)
      }
    }
  }
}

extension LintedSpecifier {
  /// In words. Nil if the row meets the dependency.
  fileprivate func lack(of dependency: Vocabulary.Dependency) -> String? {
    switch dependency {
    case .cell(let names) where !names.contains(row.source.cellName): "works only with \(names.listed("or"))"
    case .key(let needed) where !properties.has(needed): "needs \(needed)"
    case .absenceOfKey(let rival) where properties.has(rival): "is ignored beside \(rival)"
    case .cell, .key, .absenceOfKey: nil
    }
  }
}

import Basics
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let duplicateString = LintRule(
    name: "duplicate-string",
    severity: .warning,
    summary: "A .strings file has the same string key twice, with different values.",
    effect: "The later value silently replaces the earlier one.",
    fix: "Remove one of the two."
  ) { context in
    context.bundle.tables.flatMap { table in
      table.repeats.compactMap { indices in
        let later = table.file.entries[indices.later]
        let earlier = table.file.entries[indices.earlier]
        let concernsBundle = !table.isBorrowed || context.tableUsage.isLookedUp(later.key, in: table)
        guard later.value != earlier.value, concernsBundle else { return nil }
        return context.finding(
          "\(later.key.quoted) is \(later.value.quoted) here, which replaces \(earlier.value.quoted)",
          in: table.path, at: later.position, about: later.key)
      }
    }
  }
}

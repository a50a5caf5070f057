import Basics
import SettingsGraph

extension LintRule {
  static let duplicateString = LintRule(
    name: "duplicate-string", severity: .warning,
    summary: "A table has the same key twice, with different texts.",
    effect: "The later text silently replaces the earlier one.",
    fix: "Remove one of the two."
  ) { context in
    context.bundle.tables.flatMap { table in
      table.repeats.compactMap { places in
        let (entry, earlier) = (table.file.entries[places.entry], table.file.entries[places.earlier])
        guard entry.value != earlier.value, !table.isBorrowed || context.isShown(entry.key, in: table.name) else {
          return nil
        }
        return Fault(
          file: table.path, position: entry.position,
          message: "\(entry.key.quoted) is \(entry.value.quoted) here, which replaces \(earlier.value.quoted)")
      }
    }
  }
}

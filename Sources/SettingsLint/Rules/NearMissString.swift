import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let nearMissString = LintRule(
    name: "near-miss-string",
    severity: .warning,
    summary: "A text has no entry, but an unused entry differs from it only in case, spaces or punctuation.",
    effect: "The text shows untranslated, though its translation is there.",
    fix: "Make the entry’s key match the text exactly."
  ) { context in
    var unusedByFoldedKey: [TableID: [String: StringsFile.Entry]] = [:]
    return context.texts(in: .missing).compactMap { linted in
      guard let id = linted.resolution.table else { return nil }
      let table = context.bundle.tables[id]
      // As on the device, the last of several entries counts.
      let unused = unusedByFoldedKey[id] ?? context.unusedEntries(of: table).reversed().keyed(by: \.key.folded)
      unusedByFoldedKey[id] = unused

      guard !unused.isEmpty, let entry = unused[linted.text.source.folded] else { return nil }
      let message = "the key \(entry.key.quoted) almost matches the text \(linted.text.source.quoted)"
      return linted.finding(message, in: table.path, at: entry.position)
    }
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let nearMissString = LintRule(
    name: "near-miss-string", severity: .warning,
    summary: "A text has no entry, but an unused entry differs from it only in case, spaces or punctuation.",
    effect: "The text shows untranslated, though its translation is there.",
    fix: "Make the entry’s key match the text exactly."
  ) { context in
    var unused: [Int32: [String: StringsFile.Entry]] = [:]
    return context.eachText(in: .missing) { item in
      guard let index = item.resolution.table, case let table = context.bundle.tables[Int(index)] else { return nil }
      if unused[index] == nil {
        unused[index] = Dictionary(
          table.file.entries.filter { !context.isShown($0.key, in: table.name) }.map { ($0.key.folded, $0) }
        ) { $1 }
      }
      guard unused[index]?.isEmpty == false, let entry = unused[index]?[item.text.source.folded] else { return nil }
      let row = context.fault("", about: item).row
      return Fault(
        file: table.path, position: entry.position,
        message: "the key \(entry.key.quoted) almost matches the text \(item.text.source.quoted)", row: row)
    }
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let nearMissString = LintRule(
    name: "near-miss-string",
    severity: .warning,
    summary: """
      A string has no translation, but an unused string key differs from it only in case, spaces or punctuation.
      """,
    effect: "The string appears untranslated, although its translation exists.",
    fix: "Make the string key match the string exactly."
  ) { context in
    var unusedByFoldedKey: [TableID: [String: StringsFile.Entry]] = [:]
    return context.texts(in: .missing).compactMap { linted in
      guard let id = linted.resolution.table else { return nil }
      let table = context.bundle.tables[id]
      // As on the device, the last of several entries counts.
      let unused = unusedByFoldedKey[id] ?? context.unusedEntries(of: table).reversed().keyed(by: \.key.withoutSlips)
      unusedByFoldedKey[id] = unused

      guard !unused.isEmpty, let entry = unused[linted.text.source.withoutSlips] else { return nil }
      let message = "the key \(entry.key.quoted) almost matches the text \(linted.text.source.quoted)"
      return linted.finding(message, in: table.path, at: entry.position).caused(by: linted.cause)
    }
  }
}

extension String {
  /// Without case, spaces and punctuation. Signs stay, since "Model >5" is not "Model 5".
  fileprivate var withoutSlips: String {
    let characters = Array(lowercased())
    let kept = characters.indices.filter { index in
      let character = characters[index]
      let isMinus =
        character == "-" && characters[safe: index + 1]?.isNumber == true
        && characters[safe: index - 1]?.isLetter != true
      return character.isLetter || character.isNumber || character.isMathSymbol || character.isCurrencySymbol || isMinus
    }
    return String(kept.map { characters[$0] })
  }
}

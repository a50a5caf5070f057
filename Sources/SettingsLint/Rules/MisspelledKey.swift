import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let misspelledKey = LintRule(
    name: "misspelled-key",
    severity: .warning,
    summary: "A row or page has an unknown key that is very close to a known one, which it lacks.",
    effect: "The key is ignored.",
    fix: "Correct the spelling, letter case included."
  ) { context in
    context.rows.flatMap(misspellings) + context.bundle.files.flatMap { misspellings(in: $0, context: context) }
  }
}

private struct Misspelling {
  let entry: PlistDictionary.Entry
  let meant: String

  var words: String { "has the unknown key \(entry.key) (did you mean \(meant)?)" }

  static func all(in dictionary: PlistDictionary, known: Set<String>) -> [Misspelling] {
    dictionary.written.filter { !known.contains($0.key) }.compactMap { entry in
      guard let meant = nearestName(to: entry.key, among: known.sorted(), within: editsAllowed(in: entry.key)),
        !dictionary.has(meant)
      else { return nil }
      return Misspelling(entry: entry, meant: meant)
    }
  }

  /// A short key may differ only in its letter case.
  private static func editsAllowed(in key: String) -> Int {
    switch key.count {
    case ...4: 0
    case ...11: 1
    default: 2
    }
  }
}

private func misspellings(in linted: LintedRow) -> [Diagnostic] {
  // A custom cell reads keys of its own, and short ones may well resemble the framework's.
  let found = Misspelling.all(in: linted.properties, known: linted.dialect.rowKeys).filter { misspelling in
    !linted.properties.has("cellClass") || misspelling.entry.key.count > 6
  }
  return found.map { misspelling in
    linted.finding(
      "\(linted.name) \(misspelling.words)", position: misspelling.entry.keyPosition, detail: misspelling.entry.key)
  }
}

private func misspellings(in file: PageFile, context: LintContext) -> [Diagnostic] {
  let known = file.dialect == .settings ? Vocabulary.settingsPageKeys : Vocabulary.preferencesPageKeys
  return Misspelling.all(in: file.source.properties, known: Set(known)).map { misspelling in
    context.finding(
      "the page \(misspelling.words)", in: file.path, at: misspelling.entry.keyPosition, about: misspelling.entry.key)
  }
}

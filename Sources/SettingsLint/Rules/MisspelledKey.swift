import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let misspelledKey = LintRule.ofPlists(
    name: "misspelled-key",
    severity: .warning,
    summary: "The name of a plist entry looks like a typo, such as Defaultvalue for DefaultValue.",
    effect: "The entry is ignored.",
    fix: "Correct the spelling, including upper and lower case."
  ) { plists in
    plists.specifiers.flatMap(misspellings(inRow:)) + plists.pages.flatMap(misspellings(inPage:))
  }
}

private struct Misspelling {
  let entry: PlistDictionary.Entry
  let meant: String

  /// CocoaPods writes this one, and nothing reads it. So nothing is lost where it is spelled otherwise.
  private static let keysWithoutEffect: Set = ["License"]

  var words: String { "has the unknown key \(entry.key) (did you mean \(meant)?)" }

  static func all(in dictionary: PlistDictionary, known: Set<String>) -> [Misspelling] {
    dictionary.written.filter { !known.contains($0.key) }.compactMap { entry in
      guard let meant = nearestName(to: entry.key, among: known.sorted(), within: editsAllowed(in: entry.key)),
        !dictionary.has(meant), !keysWithoutEffect.contains(meant)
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

private func misspellings(inRow specifier: LintedSpecifier) -> [Diagnostic] {
  // A custom cell reads keys of its own, and short ones may well resemble the framework's.
  let found = Misspelling.all(in: specifier.properties, known: specifier.vocabulary.rowKeys).filter { misspelling in
    !specifier.properties.has("cellClass") || misspelling.entry.key.count > 6
  }
  return found.map { misspelling in
    specifier.linted.finding(
      "\(specifier.name) \(misspelling.words)", position: misspelling.entry.keyPosition, detail: misspelling.entry.key)
  }
}

private func misspellings(inPage page: LintedPlist) -> [Diagnostic] {
  Misspelling.all(in: page.top, known: page.vocabulary.pageKeys).map { misspelling in
    page.finding("the page \(misspelling.words)", at: misspelling.entry.keyPosition, about: misspelling.entry.key)
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let misspelledKey = LintRule(
    name: "misspelled-key", severity: .warning,
    summary: "A row or page has an unknown key that is very close to a known one, which it lacks.",
    effect: "The key is ignored.",
    fix: "Correct the spelling, letter case included."
  ) { context in
    let rowKeys = (settings: Set(Vocabulary.settingsRowKeys), preferences: Set(Vocabulary.preferencesRowKeys))
    let rows = context.allInEachRow { item in
      let isSettings = item.dialect == .settings
      return misspellings(in: item.row.properties, known: isSettings ? rowKeys.settings : rowKeys.preferences)
        // A custom cell reads keys of its own, which may well resemble the framework's.
        .filter { !item.row.properties.has("cellClass") || $0.key.count > 6 }
        .map {
          Fault(
            file: item.path, position: $0.position,
            message: "\(item.name) has the unknown key \($0.key) (did you mean \($0.meant)?)", row: item.place)
        }
    }
    return rows
      + context.bundle.files.flatMap { file in
        misspellings(
          in: file.properties,
          known: Set(file.dialect == .settings ? Vocabulary.settingsPageKeys : Vocabulary.preferencesPageKeys)
        )
        .map {
          Fault(
            file: file.path, position: $0.position,
            message: "the page has the unknown key \($0.key) (did you mean \($0.meant)?)")
        }
      }
  }
}

private func misspellings(in dictionary: PlistDictionary, known: Set<String>) -> [(
  key: String, meant: String, position: SourcePosition?
)] {
  dictionary.written.filter { !known.contains($0.key) }.compactMap { entry in
    let limit = entry.key.count > 11 ? 2 : entry.key.count > 4 ? 1 : 0
    guard let meant = nearestName(to: entry.key, among: known.sorted(), within: limit), !dictionary.has(meant) else {
      return nil
    }
    return (entry.key, meant, entry.keyPosition)
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let duplicatePlistKey = LintRule(
    name: "duplicate-plist-key", severity: .warning,
    summary: "A dictionary has the same key twice.",
    effect: "The later value silently replaces the earlier one.",
    fix: "Remove one of the two."
  ) { context in
    context.bundle.files.flatMap { file in
      repeats(in: .dictionary(file.properties)).map {
        Fault(file: file.path, position: $0.keyPosition, message: "\($0.key.quoted) stands twice in this dictionary")
      }
    }
  }
}

private func repeats(in value: PlistValue) -> [PlistDictionary.Entry] {
  guard let written = value.dictionary?.written else { return value.nodes?.flatMap { repeats(in: $0.value) } ?? [] }
  var seen = Set<ExactString>(minimumCapacity: written.count)
  return written.filter { !seen.insert(ExactString($0.key)).inserted } + written.flatMap { repeats(in: $0.value) }
}

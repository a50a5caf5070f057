import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let duplicatePlistKey = LintRule.ofPlists(
    name: "duplicate-plist-key",
    severity: .warning,
    summary: "A dictionary in a plist has two entries with the same name.",
    effect: "The later value silently replaces the earlier one.",
    fix: "Remove one of the two."
  ) { plists in
    plists.pages.flatMap { page in
      repeatedEntries(in: .dictionary(page.top)).map { entry in
        page.finding("\(entry.key.quoted) stands twice in this dictionary", at: entry.keyPosition, about: entry.key)
      }
    }
  }
}

/// At any depth.
private func repeatedEntries(in value: PlistValue) -> [PlistDictionary.Entry] {
  switch value {
  case .array(let nodes):
    return nodes.flatMap { repeatedEntries(in: $0.value) }
  case .dictionary(let dictionary):
    var seen = Set<ExactString>(minimumCapacity: dictionary.written.count)
    let own = dictionary.written.filter { !seen.insert(ExactString($0.key)).inserted }
    return own + dictionary.written.flatMap { repeatedEntries(in: $0.value) }
  default:
    return []
  }
}

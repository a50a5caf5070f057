import Basics
import SettingsGraph

extension LintRule {
  static let choiceCountMismatch = LintRule(
    name: "choice-count-mismatch", severity: .error,
    summary: "A row has different numbers of values and titles.",
    effect: "Choices are missing or carry the wrong titles.",
    fix: "Give each value one title."
  ) { context in
    context.eachRow { item in
      guard [.list, .radio, .segments, .value].contains(item.row.cell), !item.row.choices.isEmpty else { return nil }
      for key in [item.spelling("Titles", "validTitles"), item.spelling("ShortTitles", "shortTitles")] {
        guard let titles = item.row.properties[key]?.nodes, titles.count != item.row.choices.count, !titles.isEmpty
        else { continue }
        return item.fault(
          "\(item.name) has \(counted(item.row.choices.count, "value")) and \(titles.count) in \(key)", at: key)
      }
      return nil
    }
  }
}

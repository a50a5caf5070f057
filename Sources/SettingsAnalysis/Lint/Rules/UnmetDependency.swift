import Basics
import SettingsGraph

extension LintRule {
  static let unmetDependency = LintRule(
    name: "unmet-dependency", severity: .warning,
    summary: """
      A specifier has a key that means nothing for its cell, or without another key. Rows with a cellClass pass.
      """,
    effect: "The key has no effect.",
    fix: "Remove the key, or add what it depends on."
  ) { context in
    context.allInEachRow { item in
      let properties = item.row.properties
      guard item.dialect == .preferences, !properties.has("cellClass") else { return [] }
      return properties.entries.compactMap { entry in
        if let cells = cellsByKey[entry.key], !cells.contains(item.row.cellName) {
          return item.fault("\(entry.key) on \(item.name) works only with \(cells.listed("or"))", at: entry.key)
        }
        if let needed = neededKeys[entry.key], !properties.has(needed) {
          return item.fault("\(entry.key) on \(item.name) needs \(needed)", at: entry.key)
        }
        guard let rival = rivalKeys[entry.key], properties.has(rival) else { return nil }
        return item.fault("\(entry.key) on \(item.name) is ignored beside \(rival)", at: entry.key)
      }
    }
  }
}

private let cellsByKey: [String: [String]] = Dictionary(
  [
    (["prompt", "placeholder", "suffix", "bestGuess", "noAutoCorrect"], ["PSEditTextCell", "PSSecureEditTextCell"]),
    (
      ["validValues", "validTitles", "shortTitles", "valuesDataSource", "titlesDataSource"],
      ["PSLinkListCell", "PSSegmentCell"]
    ),
    (["staticTextMessage"], ["PSLinkListCell"]),
    (["leftImage", "rightImage", "min", "max", "showValue"], ["PSSliderCell"]),
    (["alternateColors", "control-loading"], ["PSSwitchCell"]), (["alignment"], ["PSGroupCell", "PSStaticTextCell"]),
    (["confirmation"], ["PSSwitchCell", "PSButtonCell"]), (["isStaticText"], ["PSGroupCell"]),
  ].flatMap { keys, cells in keys.map { ($0, cells) } }
) { $1 }

private let neededKeys = [
  "internal": "bundle", "hasIcon": "bundle", "overridePrincipalClass": "isController", "pane": "detail",
  "okTitle": "prompt", "cancelTitle": "prompt",
]

private let rivalKeys = ["valuesDataSource": "validValues", "titlesDataSource": "validTitles"]

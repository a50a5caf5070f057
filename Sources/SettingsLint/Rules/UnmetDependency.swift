import Basics
import SettingsGraph

extension LintRule {
  static let unmetDependency = LintRule(
    name: "unmet-dependency",
    severity: .warning,
    summary: """
      A specifier has a key that means nothing for its cell, or without another key. Rows with a cellClass pass.
      """,
    effect: "The key has no effect.",
    fix: "Remove the key, or add what it depends on."
  ) { context in
    let standardRows = context.rows.filter { $0.dialect == .preferences && !$0.properties.has("cellClass") }
    return standardRows.flatMap { linted in
      linted.properties.entries.map(\.key).compactMap { key in
        guard let words = lack(of: key, on: linted) else { return nil }
        return linted.finding("\(key) on \(linted.name) \(words)", at: key, detail: key)
      }
    }
  }
}

private func lack(of key: String, on linted: LintedRow) -> String? {
  if let cells = cells(thatRead: key), !cells.contains(linted.row.source.cellName) {
    return "works only with \(cells.listed("or"))"
  }
  if let needed = neededKeys[key], !linted.properties.has(needed) { return "needs \(needed)" }
  if let rival = rivalKeys[key], linted.properties.has(rival) { return "is ignored beside \(rival)" }
  return nil
}

/// Nil for a key that any cell may have.
private func cells(thatRead key: String) -> [String]? {
  switch key {
  case "prompt", "placeholder", "suffix", "bestGuess", "noAutoCorrect": ["PSEditTextCell", "PSSecureEditTextCell"]
  case "validValues", "validTitles", "shortTitles", "valuesDataSource", "titlesDataSource":
    ["PSLinkListCell", "PSSegmentCell"]
  case "staticTextMessage": ["PSLinkListCell"]
  case "leftImage", "rightImage", "min", "max", "showValue": ["PSSliderCell"]
  case "alternateColors", "control-loading": ["PSSwitchCell"]
  case "alignment": ["PSGroupCell", "PSStaticTextCell"]
  case "confirmation": ["PSSwitchCell", "PSButtonCell"]
  case "isStaticText": ["PSGroupCell"]
  default: nil
  }
}

private let neededKeys = [
  "internal": "bundle",
  "hasIcon": "bundle",
  "overridePrincipalClass": "isController",
  "pane": "detail",
  "okTitle": "prompt",
  "cancelTitle": "prompt",
]

private let rivalKeys = ["valuesDataSource": "validValues", "titlesDataSource": "validTitles"]

import Basics
import PropertyLists
import SettingsGraph
import SettingsWording

extension LintRule {
  static let defaultTypeMismatch = LintRule(
    name: "default-type-mismatch",
    severity: .warning,
    summary: """
      The default has a different type from the values that the control saves, such as the string "YES" on a switch. A \
      number in place of a Boolean, or the reverse, is accepted. Old-style (OpenStep) plists are not checked.
      """,
    effect: "The value changes type when the user first changes the setting, so a cast such as “as? Bool” can fail.",
    fix: "Give the default the type that the control saves."
  ) { context in
    context.rowsOfBundle.compactMap { linted in
      let row = linted.row
      guard let value = linted.shippedDefault, row.store != nil, row.cell != .value, !linted.file.source.hasOnlyTexts,
        let kinds = kindsStored(for: value, by: row).nonEmpty, !kinds.contains(where: value.kind.passes)
      else { return nil }
      let written = "the default \(value.literal.excerpt()) of \(linted.name) is of type \(value.kind)"
      let stored = "the \(row.cell.label.english) stores \(kinds.map(\.rawValue).listed("or"))"
      var finding = linted.finding("\(written), and \(stored)", at: .defaultValue)
      if row.control.choices?.matchesStrictly == true, row.choiceIndex(of: value) == nil {
        finding.effect = "InAppSettingsKit shows no choice until the user picks one."
      }
      return finding
    }
  }
}

/// Empty for a default that is none of the row's values, which is another rule's to report.
private func kindsStored(for value: PlistValue, by row: Row) -> [PlistValue.Kind] {
  guard !row.listedValues.isEmpty else { return row.storedKinds }
  guard let index = row.indexOfChoice(meantBy: value) else { return [] }
  return [row.listedValues[index].kind]
}

extension PlistValue.Kind {
  fileprivate func passes(for other: PlistValue.Kind) -> Bool {
    let numbers: [PlistValue.Kind] = [.bool, .integer, .real]
    return self == other || (numbers.contains(self) && numbers.contains(other))
  }
}

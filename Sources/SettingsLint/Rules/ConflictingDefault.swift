import Basics
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let conflictingDefault = LintRule(
    name: "conflicting-default",
    severity: .warning,
    summary: """
      Two rows have the same key but different defaults. Not reported if no device shows both rows, or if they differ \
      in a custom plist entry such as Platform.
      """,
    effect: "The two rows show different values for the same setting.",
    fix: "Give the rows the same default."
  ) { context in
    context.repeatedKeys.flatMap { entry in
      let withDefault = entry.rows.map(context.row).filter { $0.shippedDefault != nil }
      let rows = withDefault.prefix(LintContext.mostRowsCompared)
      return rows.indices.compactMap { index in
        rows[..<index].firstResult { earlier in context.conflict(of: rows[index], with: earlier) }
      }
    }
  }
}

extension LintContext {
  fileprivate func conflict(of later: LintedRow, with earlier: LintedRow) -> Diagnostic? {
    guard let mine = later.row.defaultValue, let theirs = earlier.row.defaultValue, !theirs.means(mine),
      canOneUserSee(earlier, and: later), !later.row.isAlternative(to: earlier.row)
    else { return nil }
    let defaults =
      "\(mine.literal.excerpt()) here and \(theirs.literal.excerpt()) in \(earlier.file.path(of: earlier.row))"
    var finding = later.finding("\(later.name) has the default \(defaults)", at: .defaultValue)
    finding.related = [bundle.place(of: earlier.id)]
    return finding
  }

  private func canOneUserSee(_ one: LintedRow, and other: LintedRow) -> Bool {
    // Code gives a key its default whether or not the row is shown.
    if one.row.defaultOrigin == .code || other.row.defaultOrigin == .code { return true }
    if one.file.page == other.file.page {
      guard one.file.variant.languageFolder == other.file.variant.languageFolder else { return false }
    } else if one.file.mayBeOpenedByCode {
      // Pages that nothing opens are often alternatives, of which code loads one.
      guard !bundle.page(of: one.id).isUnlinked, !bundle.page(of: other.id).isUnlinked else { return false }
    }
    let conditions = one.row.conditions + other.row.conditions + [one.file.condition, other.file.condition].compacted()
    return conditions.isEmpty || devices.contains { $0.answer(conditions) == .yes }
  }
}

import Basics
import SettingsAnalysis
import SettingsGraph

extension LintRule {
  static let duplicateKey = LintRule(
    name: "duplicate-key",
    severity: .warning,
    summary: """
      Two rows on one page have the same key. Not reported if they have different required capabilities, version \
      filters or custom plist entries. Different SupportedUserInterfaceIdioms are not enough.
      """,
    effect: "Changing one row changes the other, or one row appears twice and the other not at all.",
    fix: "Give each row its own key, or move the rows into ~iphone and ~ipad files."
  ) { context in
    let rowsOfOneKeyAndFile = context.repeatedKeys.flatMap { $0.rows.grouped(by: \.file) }.map(\.members)
    return rowsOfOneKeyAndFile.flatMap { ids in
      let rows = ids.prefix(LintContext.mostRowsCompared).map(context.row)
      return rows.indices.compactMap { index -> Diagnostic? in
        let later = rows[index]
        guard let earlier = rows[..<index].first(where: { context.areRivals($0, later) }) else { return nil }
        let whereItStands = earlier.row.position.map { "on line \($0.line)" } ?? "before"
        var finding = later.finding("\(later.name) is also the key of the row \(whereItStands)")
        finding.related = [context.bundle.place(of: earlier.id)]
        if let ownKey = [earlier.row, later.row].keysTellingThemApart.first {
          finding.fix =
            "If your code or build uses \(ownKey) to pick one row, lint the project folder. Otherwise change one key."
        }
        return finding
      }
    }
  }
}

extension LintContext {
  fileprivate func areRivals(_ one: LintedRow, _ other: LintedRow) -> Bool {
    // Code may well offer one setting in two ways, as a switch and a list.
    guard !one.file.isMadeByCode, !one.row.isKeptApart(from: other.row) else { return false }
    // Settings ignores the keys that it does not know, and a bundle alone has no build that could act on them.
    let isShownAsWritten = bundle.isAlone && one.file.belongsToApp && !one.file.isShownInApp
    return isShownAsWritten || !one.row.isAlternative(to: other.row)
  }
}

extension Row {
  /// Rows with different conditions are taken to be alternatives.
  fileprivate func isKeptApart(from other: Row) -> Bool {
    conditions.filter(\.keepsRowsApart) != other.conditions.filter(\.keepsRowsApart)
  }
}

extension Condition {
  fileprivate var keepsRowsApart: Bool {
    guard case .idioms = self else { return true }
    return false
  }
}

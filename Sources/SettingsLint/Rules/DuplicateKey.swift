import Basics
import SettingsGraph

extension LintRule {
  static let duplicateKey = LintRule(
    name: "duplicate-key",
    severity: .warning,
    summary: """
      Two rows of one page store the same key. Rows that capabilities or version filters keep apart pass; idioms \
      do not keep them apart.
      """,
    effect: "The rows change each other, or one shows twice and the other never.",
    fix: "Give each row its own key, or move the rows into ~iphone and ~ipad files."
  ) { context in
    let rowsOfOneKeyAndFile = context.repeatedKeys.flatMap { $0.rows.grouped(by: \.file) }.map(\.members)
    return rowsOfOneKeyAndFile.flatMap { ids in
      let rows = ids.prefix(LintContext.mostRowsCompared).map(context.row)
      return rows.indices.compactMap { index -> Diagnostic? in
        let later = rows[index]
        guard let earlier = rows[..<index].first(where: { !$0.row.isKeptApart(from: later.row) }) else { return nil }
        let whereItStands = earlier.row.position.map { "on line \($0.line)" } ?? "before"
        var finding = later.finding("\(later.name) is also the key of the row \(whereItStands)")
        finding.related = [context.bundle.place(of: earlier.id)]
        finding.fix = later.fixForOwnCondition(against: earlier)
        return finding
      }
    }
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

import Basics
import SettingsGraph

extension LintRule {
  static let duplicateKey = LintRule(
    name: "duplicate-key", severity: .warning,
    summary: """
      Two rows of one page store the same key. Rows that capabilities or version filters keep apart pass; idioms \
      do not keep them apart.
      """,
    effect: "The rows change each other, or one shows twice and the other never.",
    fix: "Give each row its own key, or move the rows into ~iphone and ~ipad files."
  ) { context in
    context.keys.filter { $0.rows.count > 1 }.flatMap { entry in
      entry.rows.grouped(by: \.file).flatMap { _, places in
        let rows = places.prefix(200).map(context.row)
        return rows.indices.compactMap { index -> Fault? in
          guard let other = rows[..<index].first(where: { !$0.row.isKeptApart(from: rows[index].row) }) else {
            return nil
          }
          let place = other.row.position.map { " on line \($0.line)" } ?? ""
          return rows[index].fault("\(rows[index].name) is also the key of the row\(place.nonEmpty ?? " before")")
        }
      }
    }
  }
}

extension Row {
  /// Rows with different conditions are taken to be alternatives.
  fileprivate func isKeptApart(from other: Row) -> Bool {
    func separating(_ row: Row) -> [Condition] {
      row.conditions.filter { if case .idioms = $0 { false } else { true } }
    }
    return separating(self) != separating(other)
  }
}

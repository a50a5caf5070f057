import Basics
import SettingsGraph

extension LintRule {
  static let conflictingDefault = LintRule(
    name: "conflicting-default", severity: .warning,
    summary: "Two rows that one device can show give the same key different defaults.",
    effect: "The setting shows one value on one page and another on the other.",
    fix: "Give the rows the same default."
  ) { context in
    context.keys.filter { $0.rows.count > 1 }.flatMap { entry in
      let rows = entry.rows.map(context.row).filter { $0.row.defaultValue != nil }.prefix(200)
      return rows.indices.compactMap { index -> Fault? in
        let item = rows[index]
        guard let value = item.row.defaultValue,
          let other = rows[..<index].first(where: {
            $0.row.defaultValue?.means(value) == false && context.canMeet($0.place, item.place)
          })
        else { return nil }
        let theirs = other.row.defaultValue?.literal.excerpt() ?? ""
        return item.fault(
          "\(item.name) has the default \(value.literal.excerpt()) here and \(theirs) in \(other.path)",
          at: item.spelling("DefaultValue", "default"))
      }
    }
  }
}

extension LintContext {
  fileprivate func canMeet(_ one: RowPlace, _ other: RowPlace) -> Bool {
    let (mine, theirs) = (bundle.files[one.file], bundle.files[other.file])
    guard mine.variant.folder == theirs.variant.folder || mine.page != theirs.page else { return false }
    // Pages that nothing opens are often alternatives, of which code loads one.
    let isOpened = [one, other].map(bundle.page).allSatisfy { $0.isRoot || !$0.openedFrom.isEmpty }
    guard isOpened || mine.page == theirs.page || mine.dialect == .settings else { return false }
    let conditions =
      bundle[one].conditions + bundle[other].conditions + [mine.condition, theirs.condition].compactMap { $0 }
    return conditions.isEmpty || devices.contains { $0.answer(conditions) == .yes }
  }
}

import Basics
import PropertyLists
import SettingsGraph

extension LintRule {
  static let defaultTypeMismatch = LintRule(
    name: "default-type-mismatch", severity: .warning,
    summary: """
      The default is written as another type than the control stores, such as the text \"YES\" on a switch. \
      Numbers and Booleans pass for one another, and so does any text in an OpenStep file, which has no other \
      type.
      """,
    effect: "Code that checks the type reads one thing before the user touches the row and another after.",
    fix: "Write the default in the type that the control stores."
  ) { context in
    context.eachRow { item in
      let row = item.row
      guard let value = row.defaultValue, row.store != nil, row.cell != .value, !row.storedKinds.isEmpty else {
        return nil
      }
      let stored = row.choiceIndex(of: value).map { [row.choices[$0].kind] } ?? row.storedKinds
      let numbers: [PlistValue.Kind] = [.bool, .integer, .real]
      guard !stored.contains(value.kind), !(numbers.contains(value.kind) && stored.contains(where: numbers.contains)),
        row.choices.isEmpty || row.choiceIndex(of: value) != nil, !context.bundle.files[item.place.file].isOpenStep
      else { return nil }
      let types = stored.map(\.rawValue).listed("or")
      return item.fault(
        "the default \(value.literal.excerpt()) of \(item.name) is of type \(value.kind), and the \(row.cell.label) stores \(types)",
        at: item.spelling("DefaultValue", "default"))
    }
  }
}

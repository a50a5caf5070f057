import Basics
import PropertyLists
import SettingsGraph

/// How much of a row's details its page holds. Most settings' details differ only in key, value and line, and a site
/// has them for each row and language. So a page holds them once, and `cell-details.js` copies them to the other rows.
enum DetailsForm {
  /// All of them, for this row alone.
  case whole
  /// All of them, and the brief rows after it copy them.
  case model
  /// Only what the model before it cannot give.
  case brief
}

extension Viewpoint {
  func detailsForm(of id: RowID) -> DetailsForm {
    // Someone who has changed a template expects to see the change in every row.
    guard addresses.format == .html, !site.templates.hasUsersHTML else { return .whole }
    let rows = bundle.files[id.file].rows
    let row = rows[id.index]
    // A row without a key copies only its labels, its file and its link, from a model that has no key either.
    func isOfSameKind(_ other: Row) -> Bool { row.key == nil ? other.hasNoSetting : isUsualSetting(other) }
    guard isOfSameKind(row) else { return .whole }
    guard let earlier = rows[..<id.index].last(where: isOfSameKind) else { return .model }
    return earlier.store == row.store && earlier.source.file == row.source.file ? .brief : .model
  }

  /// Whether it stores its default as it is drawn, under a key whose entry in the index has the row's anchor.
  private func isUsualSetting(_ row: Row) -> Bool {
    guard let setting = row.plainSetting, !setting.isPattern else { return false }
    guard site.deviceValues[setting] == nil, note(about: .key(setting.key)) == nil else { return false }
    guard let value = row.defaultValue, value.isSpelledAlikeByScript else { return false }
    return row.valueAsDrawn(showing: value) == value && row.anchor == setting.anchor
  }
}

extension Row {
  fileprivate var hasNoSetting: Bool { key == nil && setting?.wholeKey == nil }

  /// Whether the script can read the default from the switch or from the chosen radio button.
  var mockHasDefault: Bool { control.toggle != nil || (mockHasAllChoices && choiceIndex(of: defaultValue) != nil) }

  /// Whether the mock's radio buttons have all that the list of choices in the details says.
  var mockHasAllChoices: Bool {
    guard cell == .list || cell == .radio, let values = control.choices?.values else { return false }
    let hasOneTitleForEach = texts.count { use in use.role == .choice } == values.count && text(.shortChoice) == nil
    let titlesFitValues = texts.allSatisfy { use in (use.choiceIndex ?? 0) < values.count }
    return hasOneTitleForEach && titlesFitValues && values.allSatisfy(\.isSpelledAlikeByScript)
  }
}

extension PlistValue {
  /// Whether the script can make its `literal` of its `token`. The two escape a text in different ways.
  fileprivate var isSpelledAlikeByScript: Bool {
    switch self {
    case .bool, .integer, .real: true
    case .string(let text): literal == "\"\(text)\""
    case .date, .data, .array, .dictionary: false
    }
  }
}

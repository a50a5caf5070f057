import PropertyLists
import SettingsGraph

/// One thing for a tester to check about one row.
package struct TestCase: Sendable {
  package enum Check: Sendable {
    case freshInstall
    case value(Input)
    /// With a device that shows or hides the row, where one is on record.
    case availability(isShown: Bool, example: Device?)
    /// The row follows a switch on its page.
    case dependence(on: SwitchReference, isOn: Bool)
    /// The row follows a switch or a list on any page, which gets this value.
    case choice(RequiredChoice, PlistValue)
    /// `earlier` is the setting's row in the release before.
    case upgrade(Upgrade, earlier: RowID)
  }

  /// What the tester does with the control.
  package enum Input: Sendable {
    case value(PlistValue)
    /// Text for a secure field, which no command may hold.
    case secret
    /// Whatever differs, where the values are not known or are not listed.
    case anyOther
  }

  /// What the tester has done in the release before.
  package enum Upgrade: Sendable {
    /// Nothing, and the default has changed.
    case untouched
    /// Stored a value that is no longer offered.
    case lost(PlistValue)
    /// Stored a value that now means something else.
    case reinterpreted(PlistValue)
    /// Changed a setting that is gone, or out of reach.
    case gone
  }

  /// The raw values are those of the JSON.
  package enum Kind: String, Sendable {
    case freshInstall = "fresh-install"
    case value, availability, upgrade
  }

  /// The same after rows move or are reworded.
  package let id: String
  package let check: Check
  /// The rows on which it can be done. It is told for the first.
  package internal(set) var rows: [RowID]
  package internal(set) var isInSmokeTest = false

  package var kind: Kind { check.kind }
  package var value: PlistValue? { check.value }
}

extension TestCase.Check {
  var kind: TestCase.Kind {
    switch self {
    case .freshInstall: .freshInstall
    case .value: .value
    case .availability, .dependence, .choice: .availability
    case .upgrade: .upgrade
    }
  }

  var value: PlistValue? {
    switch self {
    case .value(.value(let value)), .upgrade(.lost(let value), _), .upgrade(.reinterpreted(let value), _): value
    default: nil
    }
  }

  /// What tells it from the setting's other cases of its kind.
  var name: String? {
    switch self {
    case .freshInstall: nil
    case .value(.value(let value)), .upgrade(.lost(let value), _), .upgrade(.reinterpreted(let value), _):
      value.nameInPlan
    case .value(.secret): "filled"
    case .value(.anyOther): "changed"
    case .availability(let isShown, _): isShown ? "shown" : "hidden"
    case .dependence(let reference, let isOn): "\(reference.key ?? reference.anchor)-\(isOn ? "on" : "off")"
    case .choice(let required, let value): "\(required.setting.name)-\(value.nameInPlan)"
    case .upgrade(.untouched, _): "default"
    case .upgrade(.gone, _): "removed"
    }
  }
}

extension PlistValue {
  /// A text keeps its quotes only where it could be taken for another value.
  fileprivate var nameInPlan: String {
    guard let string else { return literal }
    if string.isEmpty { return "empty" }
    return numericMeaning == nil && string != "empty" ? string : literal
  }
}

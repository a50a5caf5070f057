import Basics
import PropertyLists

/// What a row lets its user do, and so what it can store.
package enum Control: Sendable {
  /// A header, a link, a button, or something that only code knows.
  case none
  case toggle(ToggleValues)
  /// A slider or a stepper.
  case range(ValueRange)
  /// A list, a radio group or a segmented control.
  case choice(Choices)
  /// Shows a value by its title, and never changes it.
  case readOnly(Choices)
  /// A text field or a text view.
  case text(TextInput)
  case color
  case date(DatePicker)
  case listGroup(ListGroup)

  package var toggle: ToggleValues? {
    guard case .toggle(let values) = self else { return nil }
    return values
  }

  package var range: ValueRange? {
    guard case .range(let range) = self else { return nil }
    return range
  }

  /// Nil also where the ends are only those that the control is drawn with.
  package var knownRange: ValueRange? { range?.isKnown == true ? range : nil }

  package var choices: Choices? {
    switch self {
    case .choice(let choices), .readOnly(let choices): choices
    default: nil
    }
  }

  package var textInput: TextInput? {
    guard case .text(let input) = self else { return nil }
    return input
  }

  package var listGroup: ListGroup? {
    guard case .listGroup(let group) = self else { return nil }
    return group
  }

  /// Whether the user can change the value with it.
  package var takesInput: Bool {
    switch self {
    case .none, .readOnly: false
    case .toggle, .range, .choice, .text, .color, .date, .listGroup: true
    }
  }

  /// Whether the row only shows a value. A row that code draws may well let people change its own.
  package var isReadOnly: Bool {
    guard case .readOnly = self else { return false }
    return true
  }

  /// Whether the user picks one of several values.
  package var isChoice: Bool {
    guard case .choice = self else { return false }
    return true
  }
}

/// What a switch stores.
package struct ToggleValues: Sendable, Equatable {
  package let on: PlistValue
  package let off: PlistValue
  /// Whether the switch is on while its key is false or unset.
  package let isNegated: Bool

  package static let plain = ToggleValues(on: .bool(true), off: .bool(false))
  package static let negated = ToggleValues(on: .bool(false), off: .bool(true), isNegated: true)

  package init(on: PlistValue, off: PlistValue, isNegated: Bool = false) {
    self.on = on
    self.off = off
    self.isNegated = isNegated
  }

  /// How the switch is drawn for a stored value, or for none.
  package func isOn(_ value: PlistValue?) -> Bool {
    guard let value else { return isNegated }
    if value.means(on) { return true }
    if value.means(off) { return false }
    return value.isTrue != isNegated
  }
}

package struct ValueRange: Sendable, Equatable {
  package let minimum: Double
  package let maximum: Double
  /// Nil where the control moves freely.
  package let step: Double?
  /// False where the control has no ends, or only the running app knows them. These then serve only to draw it.
  package let isKnown: Bool
  package let storesIntegers: Bool

  package init(
    minimum: Double, maximum: Double, step: Double? = nil, isKnown: Bool = true, storesIntegers: Bool = false
  ) {
    self.isKnown = isKnown
    self.storesIntegers = storesIntegers
    self.minimum = minimum
    self.maximum = maximum
    self.step = step
  }

  /// Where the control stands for a stored value.
  package func position(for value: PlistValue?) -> Double {
    min(max(value?.number ?? minimum, minimum), maximum)
  }

  /// What the control stores at a position.
  package func value(at position: Double) -> PlistValue {
    guard storesIntegers, let integer = Int128(exactly: position.rounded()) else { return .real(position) }
    return .integer(integer)
  }
}

/// The values to choose from. Their titles are among the row's texts.
package struct Choices: Sendable {
  /// Empty where code supplies them.
  package let values: [PlistValue]
  /// The choices' indices from top to bottom, where that is another order: by their translated titles on a row that
  /// asks for that, or with choices whose values are not known in between.
  package let sortedOrder: Localized<[Int]>?
  /// False where the app offers values that are not among these, or leaves some of them out.
  package let isComplete: Bool
  /// InAppSettingsKit takes no text for a number, nor the other way around.
  package let matchesStrictly: Bool

  package init(
    _ values: [PlistValue], sortedOrder: Localized<[Int]>? = nil, matchesStrictly: Bool = false, isComplete: Bool = true
  ) {
    self.isComplete = isComplete
    self.matchesStrictly = matchesStrictly
    self.values = values
    self.sortedOrder = sortedOrder
  }
}

/// How the keyboard behaves in a text field or text view.
package struct TextInput: Sendable {
  package enum Keyboard: Sendable { case digits, decimal, phone, url, email }
  package enum Capitalization: Sendable { case never, sentences, words, characters }

  package let keyboard: Keyboard?
  package let capitalization: Capitalization?
  /// A number, where the app parses what is typed.
  package let storedKind: PlistValue.Kind

  package init(keyboard: Keyboard?, capitalization: Capitalization?, storedKind: PlistValue.Kind = .string) {
    self.storedKind = storedKind
    self.keyboard = keyboard
    self.capitalization = capitalization
  }
}

package struct DatePicker: Sendable {
  package enum Mode: Sendable { case date, time, dateAndTime }

  package let mode: Mode
  package let minuteInterval: Double?

  package init(mode: Mode, minuteInterval: Double?) {
    self.mode = mode
    self.minuteInterval = minuteInterval
  }
}

/// InAppSettingsKit's editable list.
package struct ListGroup: Sendable {
  /// The row that stands for each item.
  package let itemRow: Row?
  /// The row that adds an item.
  package let addingRow: Row?

  package init(itemRow: Row?, addingRow: Row?) {
    self.itemRow = itemRow
    self.addingRow = addingRow
  }
}

import Basics
import PropertyLists
import SettingsGraph

// How the model's facts are spelled in the site's markup.

/// The names of the templates that draw cells.
enum CellPartial {
  static let folder = "cells/"

  static func name(of cell: Cell) -> String {
    folder + cell.rawValue
  }
}

extension Appearance {
  /// The cell's CSS classes. Each has a space before it, so that they can follow a class of the template's own.
  var classes: String {
    let names = traits.compactMap(\.className) + Array(ifPresent: alignment?.className)
    return names.map { name in " " + name }.joined()
  }
}

extension Appearance.Trait {
  fileprivate var className: String? {
    switch self {
    case .secure: "secure"
    case .destructive: "destructive"
    case .disabled: "disabled"
    case .loading: "loading"
    case .tinted: "tinted"
    case .alternateColors: "orange"
    case .showsValue: "shows-value"
    case .noChevron: "no-chevron"
    case .noCorrection: "no-correction"
    case .sorted: "sorted"
    case .checkmark: "checkmark"
    case .wheels: "wheels"
    case .deletable: "deletable"
    case .shrinks: "shrinks"
    case .unfolded: "unfolded"
    case .unknownTitle: "unknown-title"
    case .repeated: "repeated"
    case .stacked: "stacked"
    case .mayBeDisabled: nil
    }
  }
}

extension Appearance.Alignment {
  var className: String {
    switch self {
    case .start: "start"
    case .center: "center"
    case .end: "end"
    }
  }
}

extension TextInput.Keyboard {
  /// The value of HTML's `inputmode` attribute.
  var inputMode: String {
    switch self {
    case .digits: "numeric"
    case .decimal: "decimal"
    case .phone: "tel"
    case .url: "url"
    case .email: "email"
    }
  }
}

extension TextInput.Capitalization {
  /// The value of HTML's `autocapitalize` attribute.
  var autocapitalize: String {
    switch self {
    case .never: "none"
    case .sentences: "sentences"
    case .words: "words"
    case .characters: "characters"
    }
  }
}

extension DatePicker {
  /// UIKit takes intervals of up to half an hour.
  private static let validMinuteIntervals: ClosedRange<Double> = 1...30
  private static let secondsPerMinute: Double = 60

  /// The `type` of the `<input>` that stands for the picker.
  var inputType: String {
    switch mode {
    case .date: "date"
    case .time: "time"
    case .dateAndTime: "datetime-local"
    }
  }

  /// The `step` of that `<input>`, in seconds.
  var inputStep: String? {
    guard let minuteInterval, Self.validMinuteIntervals.contains(minuteInterval) else { return nil }
    return (minuteInterval * Self.secondsPerMinute).plain
  }

  /// The `value` of that `<input>`: the part of the date that the picker shows.
  func inputValue(for date: PlistDate) -> String {
    let toTheMinute = date.iso8601.dropLast(":00Z".count)
    switch mode {
    case .date: return String(toTheMinute.prefix("2001-01-01".count))
    case .time: return String(toTheMinute.suffix("00:00".count))
    case .dateAndTime: return String(toTheMinute)
    }
  }
}

extension PlistValue {
  /// `type:text`, the form in which controls carry their values for the script.
  var token: String {
    switch self {
    case .string(let text): "string:" + text
    case .data, .array, .dictionary: "xml:" + xmlFragment
    case .bool, .integer, .real, .date: "\(kind.rawValue):\(literal)"
    }
  }

  /// `#rrggbb`, from the hexadecimal spellings that color libraries store.
  var cssColor: String? {
    guard let text else { return nil }
    let afterHash = text.drop { character in character == "#" }
    let digits = afterHash.prefix { character in character.isASCII && character.isHexDigit }.lowercased()
    if digits.count == "rgb".count {
      let doubled = digits.flatMap { digit in [digit, digit] }
      return "#" + String(doubled)
    }
    guard digits.count >= "rrggbb".count else { return nil }
    return "#" + digits.prefix("rrggbb".count)
  }
}

extension Store {
  /// The domain as the script knows it: empty for the app's own, and a question mark for one without a known name.
  var nameForScript: String {
    if self == .app { return "" }
    return domain ?? "?"
  }
}

extension [Answer] {
  /// Whether every device of the picker shows the row or page.
  var areAllYes: Bool { allSatisfy { answer in answer == .yes } }

  /// The answers as the script reads them, with one letter for each device of the picker. Nil if all are yes.
  var pickerCode: String? {
    guard !areAllYes else { return nil }
    return String(map(\.letter))
  }
}

extension Answer {
  fileprivate var letter: Character {
    switch self {
    case .yes: "y"
    case .no: "n"
    case .unknown: "u"
    }
  }
}

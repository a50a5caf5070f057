import Basics
import PropertyLists
import SettingsGraph

/// A row's control and default with stand-ins for what it stores: true and false, the position of a choice, or a
/// share of a slider's length. A value that the device shows, such as the text in a field, stays.
struct PublicValues {
  private let row: Row

  private static let sliderLength: Double = 100

  init(of row: Row) {
    self.row = row
  }

  var control: Control {
    switch row.control {
    case .toggle:
      return .toggle(.plain)
    case .range(let range):
      guard !row.showsItsNumber else { return row.control }
      let step = range.step.map { step in Self.share(step, of: range) }
      return .range(ValueRange(minimum: 0, maximum: Self.sliderLength, step: step, isKnown: range.isKnown))
    case .choice(let choices):
      let positions = choices.values.indices.map(Self.value)
      return .choice(Choices(positions, sortedOrder: choices.sortedOrder, isComplete: choices.isComplete))
    case .readOnly(let choices):
      let showsTitle = row.choiceIndex(of: row.defaultValue) != nil
      return .readOnly(Choices(showsTitle ? choices.values.indices.map(Self.value) : []))
    case .none, .text, .color, .date, .listGroup:
      return row.control
    }
  }

  /// Nil where it is not known what the row shows at first, and for a secret.
  var defaultValue: PlistValue? {
    guard isDefaultShown else { return nil }
    switch row.control {
    case .toggle(let toggle):
      return .bool(toggle.isOn(row.defaultValue))
    case .range(let range):
      guard !row.showsItsNumber else { return row.defaultValue }
      return row.defaultValue.map { value in .real(Self.share(range.position(for: value) - range.minimum, of: range)) }
    case .choice:
      return row.defaultValue.flatMap(standIn)
    case .readOnly:
      return row.defaultValue.flatMap(standIn) ?? row.defaultValue?.text.map(PlistValue.string)
    case .text, .color, .date:
      return row.defaultValue
    case .none, .listGroup:
      return nil
    }
  }

  /// For a value of a switch or a list. Nil for one that the row does not offer.
  func standIn(for value: PlistValue) -> PlistValue? {
    if let toggle = row.control.toggle { return .bool(toggle.isOn(value)) }
    return row.choiceIndex(of: value).map(Self.value)
  }

  /// A subtitle for one value names that value. Nil if the row has no such value.
  func standIn(for owner: TextOwner) -> TextOwner? {
    guard case .value(let name?) = owner, row.control.toggle == nil else { return owner }
    let index = row.listedValues.firstIndex { value in value.text == name }
    return index.map { index in .value(String(index)) }
  }

  private var isDefaultShown: Bool {
    let isFromCode = row.caveats.contains { caveat in caveat.part == .suppliesValue }
    let isFromBuild = row.isDefaultSetByBuild || row.defaultValue?.string?.has("$(") == true
    // Code decides which position of a switch or a slider a converted value stands for.
    let hasPositions = row.control.toggle != nil || row.control.range != nil
    let isPositionUnknown = row.storage.isConverted && hasPositions && row.defaultValue?.kind != .bool
    guard !isFromCode, !isFromBuild, !isPositionUnknown else { return false }
    return row.defaultOrigin.isKnown && !row.appearance.has(.secure)
  }

  private static func value(ofChoice index: Int) -> PlistValue {
    .integer(Int128(index))
  }

  private static func share(_ distance: Double, of range: ValueRange) -> Double {
    let share = distance / (range.maximum - range.minimum) * sliderLength
    return share.isFinite ? share : 0
  }
}

extension Row {
  /// Whether the device shows the number of a slider or a stepper.
  package var showsItsNumber: Bool { cell == .stepper || appearance.has(.showsValue) }
}

extension Caveat {
  var part: Part? {
    switch self {
    case .app(let part), .code(let part, _): part
    case .notADictionary, .noType: nil
    }
  }
}

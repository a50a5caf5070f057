import Basics
import PropertyLists

/// What a row is drawn as, whichever dialect it was written in. Each case has a partial of its name in each format.
package enum Cell: String, Sendable, CaseIterable {
  case group, link, toggle, slider, value, field, list, radio, segments, stepper, color, date
  case textView = "text-view"
  case listGroup = "list-group"
  case button, url, mail, text, item, giant, spinner, image, custom, unknown

  package var opensSection: Bool { self == .group || self == .radio || self == .listGroup }

  package var label: String {
    switch self {
    case .toggle: "switch"
    case .value: "read-only value"
    case .field: "text field"
    case .textView: "text view"
    case .radio: "radio group"
    case .segments: "segmented control"
    case .color: "color well"
    case .date: "date picker"
    case .listGroup: "editable list"
    case .url: "web link"
    case .mail: "mail link"
    case .text: "static text"
    case .item: "list item"
    case .giant: "giant row"
    case .custom: "custom view"
    case .unknown: "unknown cell"
    default: rawValue
    }
  }
}

package struct Row: Sendable {
  /// The position in the file's array, from 0.
  package let index: Int
  package let position: SourcePosition?
  /// Every key that the row was written with, known or not.
  package let properties: PlistDictionary
  package var cell = Cell.unknown
  /// The type as written; empty if there is none.
  package var cellName = ""
  package var anchor = ""
  /// A setting's key, or a mere name on a row that stores nothing.
  package var key: String?
  /// Nil on a row that is no setting.
  package var store: Store?
  package var defaultValue: PlistValue?
  package var texts: [TextUse] = []
  /// The values to choose from. Empty on a list whose choices come from code.
  package var choices: [PlistValue] = []
  /// For each language, the order in which sorted choices are shown.
  package var choiceOrders: [[Int]] = []
  package var toggle = ToggleValues()
  package var range: ValueRange?
  package var appearance = Appearance()
  package var conditions: [Condition] = []
  package var link: Link?
  package var notification: String?
  /// Sentences on what only the app's code decides.
  package var codeNotes: [String] = []
  /// A list group's rows for an item and for adding one. Their `anchor` is the key that they stand under.
  package var nested: [Row] = []

  package init(index: Int, position: SourcePosition?, properties: PlistDictionary) {
    (self.index, self.position, self.properties) = (index, position, properties)
  }

  package var setting: SettingID? { store.flatMap { store in key.map { SettingID(store: store, key: $0) } } }
  package var title: TextUse? { text(.title) }
  package var allTexts: [TextUse] { nested.isEmpty ? texts : texts + nested.flatMap(\.allTexts) }

  /// The pages that the row or the rows nested in it open.
  package var openedPages: [PageID] { (link?.page.map { [$0] } ?? []) + nested.flatMap(\.openedPages) }

  package func text(_ role: TextRole, item: Int? = nil) -> TextUse? {
    texts.first { $0.role == role && (item == nil || $0.item == item) }
  }

  /// Where a key's value stands, else where the row does.
  package func position(of key: String) -> SourcePosition? { properties.entry(key)?.node.position ?? position }

  package func choiceIndex(of value: PlistValue?) -> Int? {
    value.flatMap { value in choices.firstIndex(of: value) ?? choices.firstIndex { $0.means(value) } }
  }

  /// The types that the control writes. They follow from the cell and its values, never from the default.
  package var storedKinds: [PlistValue.Kind] {
    switch cell {
    case .toggle: [toggle.on.kind, toggle.off.kind].distinct()
    case .slider, .stepper: [.real]
    case .field, .textView, .color: [.string]
    case .date: [.date]
    case .listGroup: [.array]
    default: choices.map(\.kind).distinct()
    }
  }

  package var typeName: String {
    let kinds = storedKinds.nonEmpty ?? defaultValue.map { [$0.kind] } ?? []
    return kinds.map(\.rawValue.capitalizedFirst).listed("or").nonEmpty ?? "Unknown"
  }
}

package struct ToggleValues: Sendable, Equatable {
  package var on = PlistValue.bool(true)
  package var off = PlistValue.bool(false)
  package var isNegated = false

  package func isOn(_ value: PlistValue?) -> Bool {
    guard let value else { return isNegated }
    return value.means(on) || (!value.means(off) && value.isTrue != isNegated)
  }
}

package struct ValueRange: Sendable, Equatable {
  package let minimum: Double
  package let maximum: Double
  package let step: Double?

  package init(minimum: Double, maximum: Double, step: Double? = nil) {
    (self.minimum, self.maximum, self.step) = (minimum, maximum, step)
  }

  package var words: String { "from \(minimum.plain) to \(maximum.plain)" }
}

import SettingsGraph

/// One kind of change to one setting.
package struct Change: Sendable {
  /// In the order of release notes. The raw values are those of the JSON.
  package enum Kind: String, Sendable, CaseIterable {
    case removed
    case typeChanged = "type-changed"
    case choicesChanged = "choices-changed"
    case rangeChanged = "range-changed"
    case defaultChanged = "default-changed"
    case availabilityChanged = "availability-changed"
    case added, moved
    case titleChanged = "title-changed"
    case controlChanged = "control-changed"
    case defaultRespelled = "default-respelled"

    var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
  }

  /// The gravest sorts first. The raw values are those of the JSON.
  package enum Severity: String, Sendable, CaseIterable, Comparable {
    case breaking, behavior, additive, cosmetic

    private var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    package static func < (left: Severity, right: Severity) -> Bool { left.rank < right.rank }

    /// Whether it is as grave as the other, or graver.
    package func isAtLeast(_ other: Severity) -> Bool { self <= other }
  }

  package let kind: Kind
  package let severity: Severity
  package let id: SettingID
  /// Nil for an added setting.
  package let old: RowID?
  /// Nil for a removed setting.
  package let new: RowID?
  /// The variants in which it changed.
  package internal(set) var files: [String]
  /// Whether the setting has rows in other files, where this did not change.
  package internal(set) var isPartial = false
  /// The added setting that a removed one probably became, or the reverse.
  package internal(set) var relative: SettingID?
}

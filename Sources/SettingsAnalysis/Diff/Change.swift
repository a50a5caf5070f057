import SettingsGraph

/// One kind of change to one setting.
package struct Change: Sendable {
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
  }

  /// The gravest comes first.
  package enum Severity: String, Sendable, CaseIterable {
    case breaking, behavior, additive, cosmetic

    var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    package func isAtLeast(_ other: Severity) -> Bool { rank <= other.rank }
  }

  /// The added setting that a removed one probably became, or the reverse.
  package struct Relative: Sendable {
    package let id: SettingID
    package let isDomainMove: Bool
  }

  package let kind: Kind
  package let severity: Severity
  package let id: SettingID
  package let old: RowPlace?
  package let new: RowPlace?
  /// The variants in which it changed.
  package var files: [String]
  /// Whether the setting has rows in other files, where this did not change.
  package var isPartial = false
  package var relative: Relative?
}

import SettingsGraph

/// How each dialect spells the keys that rules point at.
extension Dialect {
  var cellKey: String { self == .settings ? "Type" : "cell" }
  var keyKey: String { self == .settings ? "Key" : "key" }
  var defaultKey: String { self == .settings ? "DefaultValue" : "default" }
  var maximumKey: String { self == .settings ? "MaximumValue" : "max" }
  var valuesKey: String { self == .settings ? "Values" : "validValues" }
  var choiceTitleKeys: [String] { self == .settings ? ["Titles", "ShortTitles"] : ["validTitles", "shortTitles"] }

  /// All that a row is known to have.
  var rowKeys: Set<String> { self == .settings ? Self.settingsRowKeys : Self.preferencesRowKeys }

  private static let settingsRowKeys = Set(Vocabulary.settingsRowKeys)
  private static let preferencesRowKeys = Set(Vocabulary.preferencesRowKeys)
}

import SettingsGraph

/// How each dialect spells the keys that rules point at.
extension Dialect {
  var cellKey: String { self == .settings ? "Type" : "cell" }
  var keyKey: String { self == .settings ? "Key" : "key" }
  var defaultKey: String { self == .settings ? "DefaultValue" : "default" }
  var maximumKey: String { self == .settings ? "MaximumValue" : "max" }
  var valuesKey: String { self == .settings ? "Values" : "validValues" }
  var choiceTitleKeys: [String] { self == .settings ? ["Titles", "ShortTitles"] : ["validTitles", "shortTitles"] }
}

import Basics
import PropertyLists
import SourceCode

/// Taking apart what a manifest in Swift gives.
extension ManifestValue {
  /// The function that is called, or the member that is named.
  var name: String? {
    guard case .call(let name, _) = self else { return nil }
    return name
  }

  var arguments: [Argument] {
    guard case .call(_, let arguments) = self else { return [] }
    return arguments
  }

  /// The argument with that label. Nil if it is left out, or is `nil`.
  subscript(label: String?) -> ManifestValue? {
    let argument = arguments.first { argument in argument.label == label }?.value
    return argument == .null ? nil : argument
  }

  /// A text, also inside a wrapper such as `.string("1.0")`.
  var text: String? {
    if case .literal(.text(let text)) = self { return text }
    let wrappers = ["string", "SettingValue", "ConfigurationName", "configuration", "Value", "init"]
    guard wrappers.contains(name ?? "") else { return nil }
    return arguments.only?.value.text
  }

  /// Nil if they are not known.
  var items: [ManifestValue]? {
    guard case .list(let items) = self else { return nil }
    return items
  }

  /// The value as a build setting. One that is not known makes every text absent that has it.
  var settingText: String {
    if case .literal(.bool(let flag)) = self { return flag ? "YES" : "NO" }
    let words = items ?? (name == "array" ? arguments.first?.value.items : nil)
    return words?.map(\.settingText).joined(separator: " ") ?? text ?? BuildSettings.unknownValue
  }
}

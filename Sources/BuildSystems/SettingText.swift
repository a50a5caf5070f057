import Basics

extension JSON {
  /// A build setting as a project in JSON or YAML gives it: text, a flag or a list.
  var settingText: String {
    switch self {
    case .string(let text), .number(let text): text
    case .bool(let isOn): isOn ? "YES" : "NO"
    case .array(let words): words.map(\.settingText).joined(separator: " ")
    case .null, .object: ""
    }
  }

  /// The elements of an array, or the value itself as a list of one.
  var asList: [JSON] {
    guard case .array(let elements) = self else { return [self] }
    return elements
  }

  /// What a manifest gives either as text or as an object with this name among others.
  func string(orValueOf name: String) -> String? {
    string ?? self[name]?.string
  }
}

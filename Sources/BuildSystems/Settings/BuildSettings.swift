import Basics

/// A target's settings in one configuration, with their variables expanded on demand.
package struct BuildSettings: Sendable {
  /// Each setting's values, from the lowest layer to the one that counts. Only `$(inherited)` reaches a lower one.
  private var values: [String: [String]] = [:]
  /// False where an `.xcconfig` file could not be read, so that anything more may be set.
  package internal(set) var isComplete = true
  /// Those files, as far as their paths are known. Most are absent from the input.
  package internal(set) var unreadPaths: [String] = []

  /// Stands for a value that a manifest gives and that could not be worked out. Any text that has it is absent.
  static let unknownValue = "$(\(Expansion.unknownName))"

  package init() {}

  /// Lays each value over the earlier ones. One with conditions counts only if they fit the SDK and the configuration.
  package init(_ assignments: some Sequence<Assignment>, sdk: String, configuration: String) {
    for assignment in assignments where assignment.holds(sdk: sdk, configuration: configuration) {
      values[assignment.name, default: []].append(assignment.value)
    }
  }

  /// The settings over further ones, which a tool supplies.
  package func over(_ supplied: [Assignment]) -> BuildSettings {
    var settings = self
    for assignment in supplied { settings.values[assignment.name, default: []].insert(assignment.value, at: 0) }
    return settings
  }

  /// Nil if the setting is absent or empty, or has a variable that only a build knows.
  package subscript(name: String) -> String? {
    values[name] == nil ? nil : expanding("$(\(name))")
  }

  /// An undefined variable is empty. Nil if the text comes out empty, or has a variable that only a build knows.
  package func expanding(_ text: String) -> String? {
    var expansion = Expansion(values: values)
    guard let expanded = expansion.expand(text), !expanded.has(Expansion.unknownMark) else { return nil }
    return expanded.trimmed.nonEmpty
  }

  /// The words of a list without their quotes, and without those that only a build knows.
  package func words(of name: String) -> [String] {
    guard values[name] != nil else { return [] }
    var expansion = Expansion(values: values)
    let words = Self.split(expansion.expand("$(\(name))") ?? "")
    return words.filter { word in !word.has(Expansion.unknownMark) }
  }

  private static func split(_ list: String) -> [String] {
    var words: [String] = []
    var word = Bytes()
    var openQuote: UInt8?
    var rest = Bytes(list.utf8)[...]
    while let byte = rest.popFirst() {
      if byte.is("\\") {
        word += rest.prefix(1)
        rest = rest.dropFirst()
      } else if byte == openQuote {
        openQuote = nil
      } else if openQuote == nil, byte.isOne(of: "\"'") {
        openQuote = byte
      } else if openQuote == nil, byte.isSpace {
        words.append(word.text)
        word = []
      } else {
        word.append(byte)
      }
    }
    return (words + [word.text]).compactMap(\.nonEmpty)
  }
}

import Basics

/// A file of build settings.
package struct XCConfig: Sendable {
  package enum Line: Sendable, Equatable {
    case assignment(Assignment)
    case include(path: String, isOptional: Bool)
  }

  package private(set) var lines: [Line] = []

  /// A line that is neither is passed over, as Xcode does after its warning.
  package init(_ bytes: Bytes) {
    var rest = DecodedText(bytes).utf8.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)[...]
    while let line = rest.popFirst()?.trimmed {
      if line.hasPrefix("#") {
        lines += Array(ifPresent: Self.include(from: line))
      } else if let (name, start) = Self.sides(of: Self.code(in: line)) {
        lines.append(.assignment(Assignment(name, Self.value(startingWith: start, continuingIn: &rest))))
      }
    }
  }

  private static func include(from line: String) -> Line? {
    let parts = line.split(on: "\"", keepingEmpty: true)
    guard parts.count >= 3 else { return nil }
    let directive = parts[0].dropFirst().trimmed
    guard directive == "include" || directive == "include?" else { return nil }
    return .include(path: parts[1], isOptional: directive == "include?")
  }

  /// Two slashes start a comment even inside a value.
  private static func code(in line: String) -> String {
    let bytes = Bytes(line.utf8)
    return bytes[..<(bytes.find("//") ?? bytes.count)].text.trimmed.droppingSuffix(";").trimmed
  }

  private static func sides(of code: String) -> (name: String, value: String)? {
    let bytes = Bytes(code.utf8)
    var isInCondition = false
    let equals = bytes.firstIndex { byte in
      if byte.is("[") || byte.is("]") { isInCondition = byte.is("[") }
      return byte.is("=") && !isInCondition
    }
    guard let equals, let name = bytes[..<equals].text.trimmed.nonEmpty else { return nil }
    return (name, bytes[(equals + 1)...].text.trimmed)
  }

  /// A backslash at the end joins the next line, with a space.
  private static func value(startingWith start: String, continuingIn rest: inout ArraySlice<Substring>) -> String {
    var parts: [String] = []
    var part = start
    while let continued = part.withoutSuffix("\\") {
      parts.append(continued.trimmed)
      part = code(in: String(rest.popFirst() ?? ""))
    }
    return (parts + [part]).compactMap(\.nonEmpty).joined(separator: " ")
  }
}

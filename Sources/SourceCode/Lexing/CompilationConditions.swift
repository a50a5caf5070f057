import Basics

/// What is known about a build, for deciding `#if`. Where it cannot decide, every branch is kept.
package struct CompilationConditions: Sendable, Equatable {
  private var platform: Platform?
  /// The macros and flags that the build defines, with their values.
  private let definitions: [String: String]
  /// Those that only other builds define, such as `DEBUG` in a release.
  private let undefined: Set<String>
  /// Whether every condition is decided, as for Swift that is built for a device.
  package private(set) var isOnDevice = false

  package init(platform: Platform? = nil, definitions: [String: String] = [:], undefined: Set<String> = []) {
    self.undefined = undefined
    self.platform = platform
    self.definitions = definitions
  }

  /// For Swift alone, which has no headers that could define a flag: a current compiler builds it for a device.
  package var onDevice: CompilationConditions {
    var conditions = self
    conditions.platform = platform ?? .iOS
    conditions.isOnDevice = true
    return conditions
  }

  /// Nil if the condition, as it is written after `#if`, could go either way.
  func holds(_ condition: String) -> Bool? {
    var reader = ConditionReader(condition, conditions: self)
    let answer = reader.anyOf()
    return reader.isAtEnd ? answer : nil
  }

  /// A name that the build does not define may still come from a header, unless other builds define it.
  func isDefined(_ name: String) -> Bool? {
    if undefined.contains(name) { return false }
    return definitions[name] == nil ? nil : true
  }

  fileprivate func value(of name: String) -> Bool? {
    if isOnDevice { return name == "true" || definitions[name] != nil }
    return switch definitions[name] ?? name {
    case _ where undefined.contains(name): false
    case "0", "false", "NO", "FALSE": false
    case "1", "true", "YES", "TRUE": true
    case "TARGET_OS_IOS": isPlatform(.iOS)
    case "TARGET_OS_TV": isPlatform(.tvOS)
    case "TARGET_OS_WATCH": isPlatform(.watchOS)
    case "TARGET_OS_VISION": isPlatform(.visionOS)
    case "TARGET_OS_OSX": isPlatform(.macOS)
    case "TARGET_OS_IPHONE": isPlatform(.macOS).map(!)
    default: nil
    }
  }

  fileprivate func value(of function: String, _ argument: String) -> Bool? {
    switch function {
    case "defined": isDefined(argument)
    case "os": isPlatform(Platform(rawValue: argument) ?? Self.formerNames[argument])
    case "canImport" where argument == "UIKit": isPlatform(.macOS).map(!)
    case "canImport" where argument == "AppKit" || argument == "Cocoa": isPlatform(.macOS)
    case _ where isOnDevice: valueOnDevice(of: function, argument)
    default: nil
    }
  }

  private func valueOnDevice(of function: String, _ argument: String) -> Bool {
    switch function {
    case "canImport": argument != "WatchKit" || platform == .watchOS
    case "swift", "compiler": argument.hasPrefix(">")
    case "arch": argument == "arm64"
    default: false
    }
  }

  private static let formerNames: [String: Platform] = ["OSX": .macOS, "xrOS": .visionOS]

  private func isPlatform(_ other: Platform?) -> Bool? {
    platform.map { $0 == other }
  }
}

/// Reads `||`, `&&`, `!` and brackets, with nil for an answer that is not known.
private struct ConditionReader {
  private var rest: ArraySlice<UInt8>
  private let conditions: CompilationConditions

  /// Bounds the recursion. No condition that could be decided is this long.
  private static let longestCondition = 400

  init(_ condition: String, conditions: CompilationConditions) {
    rest = condition.utf8.count > Self.longestCondition ? [] : Bytes(condition.trimmed.utf8)[...]
    self.conditions = conditions
  }

  var isAtEnd: Bool { rest.isEmpty }

  mutating func anyOf() -> Bool? {
    var answers = [allOf()]
    while take("||") { answers.append(allOf()) }
    if answers.contains(true) { return true }
    return answers.contains(nil) ? nil : false
  }

  private mutating func allOf() -> Bool? {
    var answers = [operand()]
    while take("&&") { answers.append(operand()) }
    if answers.contains(false) { return false }
    return answers.contains(nil) ? nil : true
  }

  private mutating func operand() -> Bool? {
    if take("!") { return operand().map(!) }
    if take("(") {
      let inner = anyOf()
      return take(")") ? inner : nil
    }
    let name = take { $0.continuesName }
    var answer = conditions.value(of: name)
    if take("(") {
      answer = conditions.value(of: name, take { !$0.is(")") })
      _ = take(")")
    }
    let comparison = take { !$0.isOne(of: "&|)") }
    return comparison.isEmpty ? answer : nil
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8) else { return false }
    rest = rest.dropFirst(text.utf8.count).drop { $0.isSpace }
    return true
  }

  private mutating func take(while belongs: (UInt8) -> Bool) -> String {
    let taken = rest.prefix(while: belongs)
    rest = rest.dropFirst(taken.count).drop { $0.isSpace }
    return taken.text.trimmed
  }
}

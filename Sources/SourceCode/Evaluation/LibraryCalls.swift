import Basics

/// What Foundation and the standard library do to numbers, texts and paths.
extension Evaluator {
  private static let numberConversions: Set = [
    "boolValue", "intValue", "integerValue", "unsignedIntegerValue", "unsignedIntValue", "longValue", "longLongValue",
    "floatValue", "doubleValue",
  ]
  /// These give the same value in another guise.
  private static let transparentMembers: Set = [
    "rawValue", "copy", "mutableCopy", "retain", "autorelease", "stringValue", "UTF8String", "path",
  ]
  private static let transparentFunctions: Set = [
    "CFSTR", "CFBridgingRelease", "CFBridgingRetain", "Int", "UInt", "Int32", "Int64", "Float", "Double", "CGFloat",
    "TimeInterval", "Bool", "String", "NSString", "NSNumber", "CFBooleanGetValue",
  ]

  func libraryMember(_ name: String, of base: Value) -> Value? {
    if case .type(let type) = base {
      let isStandard = name == "standard" || name == "standardUserDefaults"
      return isStandard && Self.isStoreType([type]) ? .store(.standard) : nil
    }
    guard base != .unknown else { return nil }
    if Self.transparentMembers.contains(name) { return base }
    // A typed key is known by its text.
    if name == "key" || name == "name", base.text != nil || base == .parameter { return base }

    guard let setting = base.setting else { return Self.numberConversions.contains(name) ? base : nil }
    if Self.numberConversions.contains(name) {
      findings.add(.read(as: .number), about: setting)
      // A message to nil gives zero, but Swift's optional chain stays nil.
      let becomesZero = setting.whenUnset == .null && frame.symbol.file.language == .cFamily
      return .setting(becomesZero ? setting.with(.zero) : setting)
    }
    guard setting.whenUnset == .null || setting.whenUnset == .empty, ["length", "count", "isEmpty"].contains(name)
    else { return nil }
    return .test(Test(key: setting.key, holdsWhenUnset: name == "isEmpty", asksForPresence: true))
  }

  func libraryCall(_ call: EvaluatedCall) -> Value? {
    if call.arguments.isEmpty { return call.receiver.flatMap { libraryMember(call.name, of: $0) } }
    if call.receiver == nil, call.arguments.count == 1, Self.transparentFunctions.contains(call.name) {
      guard call.name.has("Int"), call.name != "TimeInterval", case .real(let number) = call[0].literal else {
        return call[0]
      }
      return Int(exactly: number.rounded(.towardZero)).map { .literal(.integer($0)) } ?? .unknown
    }
    if call.name.hasPrefix("numberWith") { return call.name == "numberWithBool" ? call[0].asBool : call[0] }
    return textCall(call) ?? resourceCall(call)
  }

  private func textCall(_ call: EvaluatedCall) -> Value? {
    let receiver = call.receiver ?? .unknown
    switch call.firstSelectorPart {
    case "stringwithformat", "initwithformat", "stringformat", "nsstringformat":
      return Self.formatted(call[0], with: call.arguments.dropFirst())
    case "stringbyappendingformat":
      return .text(joining: [receiver, Self.formatted(call[0], with: call.arguments.dropFirst())])
    case "stringbyappendingstring", "appending":
      return .text(joining: [receiver, call[0]])
    case "stringbyappendingpathcomponent", "urlbyappendingpathcomponent", "appendingpathcomponent", "appendingpath":
      return .text(joining: [receiver, .literal(.text("/")), call[0]])
    case "stringbyappendingpathextension", "urlbyappendingpathextension", "appendingpathextension":
      return .text(joining: [receiver, .literal(.text(".")), call[0]])
    case "stringwithstring", "stringwithutf8string", "fileurlwithpath", "urlfileurlwithpath":
      return call[0]
    case "isequaltostring", "isequal":
      return receiver.setting == nil ? nil : Self.comparison("==", receiver, call[0])
    case "iskindofclass":
      return receiver.setting?.whenUnset == .null ? receiver.asTest.map(Value.test) : nil
    case "arraywithobjects":
      return .list(call.arguments.filter { $0 != .null }.map(\.asElement))
    default:
      return nil
    }
  }

  private func resourceCall(_ call: EvaluatedCall) -> Value? {
    switch call.firstSelectorPart {
    case "pathforresource", "urlforresource":
      return call[1] == .null ? call[0] : .text(joining: [call[0], .literal(.text(".")), call[1]])
    case "datacontentsof", "nsdatacontentsoffile", "datawithcontentsoffile", "datawithcontentsofurl", "contentsatpath":
      // The file's name stands for its bytes.
      return call[0].text?.ends(with: ".plist") == true ? call[0] : nil
    case "propertylistfrom", "propertylistwithdata":
      return load(call[0])
    default:
      return nil
    }
  }

  private static func formatted(_ format: Value, with arguments: ArraySlice<Value>) -> Value {
    guard let pieces = format.text?.formatPieces else { return .unknown }
    var remaining = arguments
    var parts: [Value] = []
    for piece in pieces {
      if !parts.isEmpty { parts.append(remaining.popFirst() ?? .unknown) }
      parts.append(.literal(.text(piece), namedAt: format.namingSite))
    }
    return .text(joining: parts)
  }
}

extension Value {
  fileprivate var asBool: Value {
    literal?.number.map { .bool($0 != 0) } ?? self
  }
}

extension String {
  /// The texts before, between and after a format's specifiers.
  var formatPieces: [String] {
    let parts = split(on: "%", keepingEmpty: true)
    let afterSpecifiers = parts.dropFirst().map { part in
      String(part.drop { "0123456789$.lhqz".contains($0) }.dropFirst())
    }
    return parts.prefix(1) + afterSpecifiers
  }
}

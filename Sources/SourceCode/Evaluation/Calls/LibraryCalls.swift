import Basics

/// What Foundation and the standard library do to numbers, texts and paths.
extension Evaluator {
  private static let numberConversions: Set = [
    "boolValue", "intValue", "integerValue", "unsignedIntegerValue", "unsignedIntValue", "longValue", "longLongValue",
    "floatValue", "doubleValue",
  ]
  /// Members that give their base's value, at most in another type.
  private static let transparentMembers: Set = ["retain", "autorelease", "UTF8String", "path", "self"]
  /// Functions that give their argument's value, at most in another type.
  private static let transparentFunctions: Set = [
    "CFSTR", "CFBridgingRelease", "CFBridgingRetain", "NSString", "NSNumber", "CFBooleanGetValue",
    "NSStringFromSelector",
  ]
  /// Members by which code asks whether a text or collection is empty.
  private static let sizeMembers = ["length", "count", "isEmpty"]

  /// The value of a member such as `UserDefaults.standard` or `stored.boolValue`. Nil for one that is not known.
  func libraryMember(_ name: String, of base: Value) -> Value? {
    if case .type(let type) = base {
      let isStandard = name == "standard" || name == "standardUserDefaults"
      guard isStandard, Self.isStoreType([type]) else { return nil }
      return .store(.standard)
    }
    guard base != .unknown else { return nil }
    if Self.transparentMembers.contains(name) { return base }
    if Self.numberConversions.contains(name) || name == "stringValue", let type = ScalarType(inName: name) {
      return converted(rawValue(of: base), to: type)
    }
    if name == "rawValue" { return rawValue(of: base) }
    if name == "copy" || name == "mutableCopy" {
      // A mutable text or array can change behind any variable.
      let isFollowed = name == "copy" || base.table != nil || base.isStoreOrKeyRead
      return isFollowed ? copy(of: base, isMutable: name == "mutableCopy") : .unknown
    }
    // A typed key is known by its text, so `Keys.night.key` and `Keys.night.name` are that same text.
    if name == "key" || name == "name", case .literal(.text, _) = base { return base }

    if let table = base.table { return member(name, of: table) }
    guard let keyRead = base.keyRead, Self.sizeMembers.contains(name) else { return nil }
    return size(name, of: keyRead)
  }

  private func rawValue(of value: Value) -> Value {
    guard case .enumCase(let enumCase) = value else { return value }
    return enumCase.rawValue.map { .literal($0, namedAt: enumCase.namedAt) } ?? .unknown
  }

  /// `stored.isEmpty` or `stored.length`, as a test of the key.
  private func size(_ member: String, of keyRead: KeyRead) -> Value? {
    let isEmptyWhileUnset: Bool
    switch keyRead.whenUnset {
    // Swift's `stored?.isEmpty` is nil, and not true.
    case .null where !frame.symbol.isSwift: isEmptyWhileUnset = true
    case .null where guards.contains(.isSet(key: keyRead.key)): isEmptyWhileUnset = true
    case .literal(.text(let text)) where member == "isEmpty" || text.isEmpty: isEmptyWhileUnset = text.isEmpty
    default: return derived(from: [.keyRead(keyRead)])
    }
    noteAbsenceTest(of: keyRead, asksForEmptiness: true)
    findings.keysTestedForEmptiness.insert(keyRead.key)
    return .test(KeyTest(key: keyRead.key, holdsWhenUnset: isEmptyWhileUnset == (member == "isEmpty")))
  }

  /// The value of a call such as `Int(stored)` or `[NSString stringWithFormat:…]`. Nil for one that is not known.
  func libraryCall(_ call: EvaluatedCall) -> Value? {
    if call.arguments.isEmpty {
      // Objective-C reads a property with a message, as in `[stored boolValue]`.
      guard let receiver = call.receiver else { return nil }
      return libraryMember(call.name, of: receiver)
    }
    if call.selector == "typeof", let type = call[0].typeName { return .type(type) }
    if call.receiver == nil, let argument = call.syntax.arguments.only {
      if Self.transparentFunctions.contains(call.name), [nil, "value", "string"].contains(argument.label) {
        return call[0]
      }
      if call.name == "selector", case .name(let method) = argument.value.form, !frame.symbol.isSwift {
        return .literal(.text(method), namedAt: location(of: argument.value))
      }
      if argument.label == nil, let type = ScalarType(names: [call.name]) { return converted(call[0], to: type) }
    }
    if call.name.hasPrefix("numberWith"), let type = ScalarType(inName: call.name) {
      return converted(call[0], to: type)
    }
    // A mutable text can change behind any variable.
    if call.typeName == "NSMutableString" { return nil }

    let method = call.firstSelectorPart
    return textCall(method, call) ?? objectCall(method, call) ?? resourceCall(method, call)
  }

  /// Calls that build a text, a path or a file's URL.
  private func textCall(_ method: String, _ call: EvaluatedCall) -> Value? {
    let receiver = call.receiver ?? .unknown
    switch method {
    case "stringwithformat", "initwithformat", "stringformat", "nsstringformat":
      return formatted(call[0], with: call.arguments.dropFirst())
    case "stringbyappendingformat":
      let suffix = formatted(call[0], with: call.arguments.dropFirst())
      return text(joining: [receiver, suffix])
    case "stringbyappendingstring", "appending":
      return text(joining: [receiver, call[0]])
    case "stringbyappendingpathcomponent", "urlbyappendingpathcomponent", "appendingpathcomponent", "appendingpath":
      return text(joining: [receiver, .literal(.text("/")), call[0]])
    case "stringbyappendingpathextension", "urlbyappendingpathextension", "appendingpathextension":
      return text(joining: [receiver, .literal(.text(".")), call[0]])
    case "stringwithstring", "stringwithutf8string":
      return call[0]
    case "fileurlwithpath", "urlfileurlwithpath":
      return call[0].keyRead == nil ? call[0] : nil
    default:
      return nil
    }
  }

  /// Calls that compare an object or ask for its class.
  private func objectCall(_ method: String, _ call: EvaluatedCall) -> Value? {
    let receiver = call.receiver ?? .unknown
    switch method {
    case "isequaltostring", "isequal":
      if let first = receiver.text, let second = call[0].text { return .bool(first == second) }
      guard receiver.keyRead != nil || call[0].keyRead != nil else { return nil }
      // A message to nil gives false, even where its argument is nil too.
      return call[0] == .null ? .unknown : compare(receiver, "==", call[0])
    case "iskindofclass":
      // Nil is of no class, so this asks whether the key is set.
      guard let keyRead = receiver.keyRead, keyRead.whenUnset == .null else { return nil }
      noteAbsenceTest(of: keyRead)
      return receiver.asTest.map(Value.test)
    default:
      return nil
    }
  }

  /// Calls that find a file in the app, read it, or parse it as a property list.
  private func resourceCall(_ method: String, _ call: EvaluatedCall) -> Value? {
    switch method {
    case "pathforresource", "urlforresource":
      let name = call[0]
      let pathExtension = call[1]
      if pathExtension == .null { return name }
      return text(joining: [name, .literal(.text(".")), pathExtension])
    case "datacontentsof", "nsdatacontentsoffile", "datawithcontentsoffile", "datawithcontentsofurl", "contentsatpath":
      // The file's path stands for its bytes.
      let path = call[0]
      guard path.text?.ends(with: ".plist") == true else { return nil }
      return path
    case "propertylistfrom", "propertylistwithdata":
      return loadPropertyList(at: call[0])
    default:
      return nil
    }
  }

  /// The format with the arguments in the place of its specifiers.
  private func formatted(_ format: Value, with arguments: ArraySlice<Value>) -> Value {
    guard let pieces = format.text?.formatPieces else { return derived(from: Array(arguments)) }
    // A width or a radix changes how a number is spelled.
    let specifiers = format.text?.split(on: "%", keepingEmpty: true).dropFirst() ?? []
    let isPlain = specifiers.allSatisfy { rest in
      ["@", "d", "i", "s", "ld", "lu", "li"].contains(where: rest.hasPrefix)
    }
    var remaining = arguments
    var parts: [Value] = []
    for piece in pieces {
      let followsSpecifier = !parts.isEmpty
      if followsSpecifier {
        let argument = remaining.popFirst() ?? .unknown
        parts.append(isPlain ? argument : derived(from: [argument]))
      }
      parts.append(.literal(.text(piece), namedAt: format.namingLocation))
    }
    return text(joining: parts)
  }
}

extension String {
  /// What can stand between a specifier's `%` and its letter, as in `%1$02ld`.
  private static let formatModifiers = "0123456789$.lhqz"

  /// The texts before, between and after a format's specifiers. `row_%d_on` has `row_` and `_on`.
  var formatPieces: [String] {
    let parts = split(on: "%", keepingEmpty: true)
    let afterSpecifiers = parts.dropFirst().map { part in
      let fromSpecifierLetter = part.drop { character in Self.formatModifiers.contains(character) }
      return String(fromSpecifierLetter.dropFirst())
    }
    return parts.prefix(1) + afterSpecifiers
  }
}

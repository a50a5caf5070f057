import Basics

/// A call whose receiver and arguments have been evaluated.
struct EvaluatedCall {
  let syntax: Call
  /// The name and labels in lower case, such as `setobject:forkey`.
  let selector: String
  /// Nil if the code names none, as in a call of a function.
  let receiver: Value?
  let arguments: [Value]
  let location: TokenLocation

  init(_ syntax: Call, receiver: Value?, arguments: [Value], at location: TokenLocation) {
    self.syntax = syntax
    self.receiver = receiver
    self.arguments = arguments
    self.location = location
    selector = syntax.selector
  }

  var name: String { syntax.name }

  /// The selector up to its first colon.
  var firstSelectorPart: String { selector.split(on: ":").first ?? "" }

  var labeledArguments: [(label: String?, value: Value)] {
    zip(syntax.arguments, arguments).map { written, value in (written.label, value) }
  }

  /// The argument at an index, which is unknown if the call has too few.
  subscript(index: Int) -> Value { arguments[safe: index] ?? .unknown }

  func argument(labeled wanted: String) -> Value? {
    firstArgument { label in label == wanted }
  }

  func firstArgument(whoseLabel passes: (String) -> Bool) -> Value? {
    let index = syntax.arguments.firstIndex { argument in
      guard let label = argument.label else { return false }
      return passes(label)
    }
    guard let index else { return nil }
    return arguments[safe: index]
  }

  /// The argument with a label such as `default:` or `fallback:`.
  var defaultArgument: Value? { firstArgument(whoseLabel: Evaluator.isDefaultLabel) }

  /// Whether it is a function of one value and one constant, such as `ParseColor(stored, "#fff")`.
  var maySupplyFallback: Bool {
    receiver == nil && arguments.count == 2 && self[1].literal != nil
  }

  /// Whether it is named like `print`, `NSLog`, `os_log` or `DDLogInfo`, and so only shows its arguments.
  var isLogging: Bool {
    if ["print", "debugPrint", "log", "os_log"].contains(name) { return true }
    guard name.has("Log"), let afterWord = name.split(separator: "Log", omittingEmptySubsequences: false).last else {
      return false
    }
    return afterWord.first?.isLowercase != true
  }

  /// Whether it keeps a value within bounds, as `max(5, stored)` does.
  var isClamping: Bool {
    let lowercased = name.lowercased()
    return ["min", "max", "fmin", "fmax", "fminf", "fmaxf"].contains(lowercased) || lowercased.has("clamp")
  }

  /// The type that a message goes to, or that Swift's `Type(…)` and `Type.init(…)` make.
  var typeName: String? {
    if case .type(let typeName) = receiver { return typeName }
    guard receiver == nil, name.isCapitalized else { return nil }
    return name
  }

  /// The type of which Swift's `Type(…)`, `Outer.Type(…)` or `Type.init(…)` makes an instance.
  var initializedType: String? {
    if name == "init" { return typeName }
    return name.isCapitalized && typeName != nil ? name : nil
  }
}

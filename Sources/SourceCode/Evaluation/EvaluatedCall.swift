import Basics

/// A call whose receiver and arguments have been evaluated.
struct EvaluatedCall {
  let syntax: Call
  let selector: String
  let receiver: Value?
  let arguments: [Value]
  let site: Site

  init(_ syntax: Call, receiver: Value?, arguments: [Value], site: Site) {
    self.syntax = syntax
    self.receiver = receiver
    self.arguments = arguments
    self.site = site
    selector = syntax.selector
  }

  var name: String { syntax.name }

  /// The selector up to its first colon.
  var firstSelectorPart: String { selector.split(on: ":").first ?? "" }

  var labeledArguments: [(label: String?, value: Value)] {
    zip(syntax.arguments, arguments).map { written, value in (written.label, value) }
  }

  subscript(index: Int) -> Value { arguments[safe: index] ?? .unknown }

  /// The first argument whose label passes.
  func argument(labeled passes: (String) -> Bool) -> Value? {
    let index = syntax.arguments.firstIndex { $0.label.map(passes) == true }
    return index.flatMap { arguments[safe: $0] }
  }

  /// A function of one value and one constant, such as `max(5, stored)` or `ParseColor(stored, "#fff")`.
  var maySupplyFallback: Bool {
    guard receiver == nil, arguments.count == 2 else { return false }
    return self[1].literal != nil || (name.lowercased() == "max" && self[0].literal != nil)
  }

  /// The type that a message goes to, or that Swift's `Type(…)` and `Type.init(…)` make.
  var typeName: String? {
    if case .type(let name) = receiver { return name }
    return receiver == nil && name.first?.isUppercase == true ? name : nil
  }
}

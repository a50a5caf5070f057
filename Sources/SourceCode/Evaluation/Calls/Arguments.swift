import Basics

/// Giving a function's parameters the arguments of a call.
extension Evaluator {
  /// What a call gives one parameter.
  enum Argument {
    case value(Value)
    /// The caller's own variable, for an `inout` parameter or a macro's.
    case variable(Frame.Variable)
    case leftOut
  }

  struct Binding {
    let parameter: Parameter
    let argument: Argument
    /// For a macro: the argument's own text, where that is one name.
    var spelling: Value?
  }

  /// Works in the caller's frame.
  func matchArguments(of call: EvaluatedCall, to callee: Symbol) -> [Binding] {
    var remaining = Array(zip(call.syntax.arguments, call.arguments))[...]
    return callee.parameters.map { parameter in
      guard let (written, value) = remaining.first, parameter.takesArgument(written) else {
        return Binding(parameter: parameter, argument: .leftOut)
      }
      remaining.removeFirst()
      if parameter.isVariadic {
        let others = remaining.prefix { written, _ in written.label == nil }
        remaining.removeFirst(others.count)
        let items = [value] + others.map { _, value in value }
        return Binding(parameter: parameter, argument: .value(.list(items.map(asElement))))
      }
      if callee.isMacro { return binding(of: written.value, holding: value, to: parameter, ofMacro: callee) }
      return Binding(parameter: parameter, argument: argument(written.value, holding: value, for: parameter))
    }
  }

  private func argument(_ written: Expression, holding value: Value, for parameter: Parameter) -> Argument {
    guard parameter.isInOut else { return .value(value) }
    var target = written
    if case .prefix("&", let variable) = written.form { target = variable }
    guard let cell = cell(of: target), cell.sharedName == nil else {
      spoilVariable(behind: target)
      return .value(value)
    }
    return .variable(Frame.Variable(cell: cell, type: parameter.type, isMutable: true))
  }

  /// Works in the callee's frame.
  func bind(_ bindings: [Binding]) {
    for binding in bindings {
      let parameter = binding.parameter
      let isMutable = !frame.symbol.isSwift || parameter.isInOut
      switch binding.argument {
      case .variable(let variable):
        bind(parameter.name, to: variable)
      case .value(let value):
        declare(parameter.name, as: parameter.type, holding: value, isMutable: isMutable)
      case .leftOut:
        let defaultValue = parameter.defaultValue.map(value(of:)) ?? .unknown
        declare(parameter.name, as: parameter.type, holding: defaultValue, isMutable: isMutable)
      }
      if let spelling = binding.spelling { declare(Frame.stringified(parameter.name), holding: spelling) }
    }
  }
}

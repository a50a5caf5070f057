import Basics

/// Following a call into one of the project's own functions.
extension Evaluator {
  private static let deepestCall = 8
  /// In tokens: a function this short is followed whatever it is given.
  private static let sizeOfTrivialHelper = 50
  /// In tokens: a function this short is followed when it is given a store, a read or an enum's case.
  private static let sizeOfHelper = 600

  /// Runs the function that is called, and gives its result. Nil if that is not found, or is not worth the time.
  func follow(_ call: EvaluatedCall) -> Value? {
    guard canAffordMore, frames.count < Self.deepestCall, let callee = callee(of: call) else { return nil }
    let inputs = call.arguments + Array(ifPresent: call.receiver)
    guard isWorthFollowing(callee, arguments: inputs), !isUnderWay(callee) else { return nil }
    if callee.hasModifier("mutating"), let receiver = call.syntax.receiver { spoilVariable(behind: receiver) }

    let arguments = matchArguments(of: call, to: callee)
    let isInitializer = callee.isSwift && callee.word == "init"
    let isOnSelf = !isInitializer && (call.syntax.receiver?.isSelf ?? true)
    let receiver = isOnSelf ? frame.receiver : call.receiver

    let wasThorough = isThorough
    isThorough = isThorough || callee.suppliesDefaults
    defer { isThorough = wasThorough }
    return enter(callee, receiver: isInitializer ? .type(callee.nameInCalls) : receiver, isOnSelf: isOnSelf) {
      frame.trail.texts = Set(call.arguments.compactMap(\.text))
      bind(arguments)
      let result = runBody()
      return isInitializer ? instanceAfterInitializer(callee) : result
    }
  }

  /// Does the work as the code of the function, property or macro.
  func enter(_ callee: Symbol, receiver: Value?, isOnSelf: Bool, _ work: () -> Value) -> Value {
    guard let caller = frames.last else { return inFrame(Frame(callee, realm: newNumber()), work) }
    // By one name, two functions mean the same variable only in one object, or at the top of one file.
    let isBesideCaller =
      callee.owner == caller.symbol.owner && (callee.owner != nil || callee.fileIndex == caller.symbol.fileIndex)
    let sharesVariables = callee.isMacro || (isOnSelf && isBesideCaller)
    let inner = Frame(callee, realm: sharesVariables ? caller.realm : newNumber(), receiver: receiver)
    // A macro's text stands in its caller.
    if callee.isMacro { inner.scopes = caller.scopes }

    let assignmentCount = findings.assignedCells.count
    let result = inFrame(inner, work)
    guard !sharesVariables else { return result }

    // What it has assigned may be the caller's variable of that name.
    payForCopying(findings.assignedCells.count - assignmentCount + memory.values.count)
    let assignedNames = Set(findings.assignedCells[assignmentCount...].compactMap(\.sharedName))
    for case (.shared(let name, let realm), let held) in memory.values where assignedNames.contains(name) {
      let cell = Cell.shared(name: name, realm: realm)
      if realm == inner.realm { memory[cell] = nil } else if !held.isStoreOrKeyRead { spoil(cell) }
    }
    return result
  }

  /// Whether the function is short enough, or likely enough to have to do with keys.
  func isWorthFollowing(_ callee: Symbol, arguments: [Value]) -> Bool {
    if isThorough || callee.isMacro || callee.tokenCount <= Self.sizeOfTrivialHelper { return true }
    if knowledge.knows(.helper(callee.nameInCalls)) { return true }
    return callee.tokenCount <= Self.sizeOfHelper && arguments.contains(where: mayLeadToKey)
  }

  func mayLeadToKey(_ value: Value) -> Bool {
    if case .enumCase = value { return true }
    return value.isStore || wantedKeys.contains(value.keyRead?.key ?? value.text ?? "")
  }
}

/// Passing arguments.
extension Evaluator {
  /// What a call gives one parameter.
  private enum Argument {
    case value(Value)
    /// The caller's own variable, for an `inout` parameter or a macro's.
    case variable(Frame.Variable)
    case leftOut
  }

  private struct Binding {
    let parameter: Parameter
    let argument: Argument
    /// For a macro: the argument's own text, where that is one name.
    var spelling: Value?
  }

  /// Works in the caller's frame.
  private func matchArguments(of call: EvaluatedCall, to callee: Symbol) -> [Binding] {
    var remaining = zip(call.syntax.arguments, call.arguments).map { ($0, $1) }[...]
    return callee.parameters.map { parameter in
      guard let (written, value) = remaining.first, parameter.takesArgument(written) else {
        return Binding(parameter: parameter, argument: .leftOut)
      }
      remaining.removeFirst()
      if parameter.isVariadic {
        let others = remaining.prefix { written, _ in written.label == nil }
        remaining.removeFirst(others.count)
        return Binding(parameter: parameter, argument: .value(.list([value] + others.map(\.1))))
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

  /// A macro is given the text of its argument, and not its value.
  private func binding(of written: Expression, holding value: Value, to parameter: Parameter, ofMacro macro: Symbol)
    -> Binding
  {
    guard case .name(let name) = written.form else {
      let isTornApart =
        (written.hasExposedOperator || isMacroWithExposedOperator(written)) && !macro.encloses(parameter)
      // An argument with an effect has it each time that the macro uses it.
      if let changed = written.changedVariable { spoilVariable(behind: changed) }
      if isTornApart { lose(value) }
      return Binding(parameter: parameter, argument: .value(isTornApart ? .unknown : value))
    }
    // An argument that is another macro's parameter stands for what that was given.
    let passedOn = frame.variable(named: Frame.stringified(name)).flatMap { variable in self.value(in: variable.cell) }
    let spelling = passedOn ?? .literal(.text(name), namedAt: location(of: written))
    if let variable = frame.variable(named: name) {
      return Binding(parameter: parameter, argument: .variable(variable), spelling: spelling)
    }
    let isTornApart = isMacroWithExposedOperator(written) && !macro.encloses(parameter)
    if macro.assigns(parameter, in: code) { spoilVariable(behind: written) }
    return Binding(parameter: parameter, argument: .value(isTornApart ? .unknown : value), spelling: spelling)
  }

  /// Works in the callee's frame.
  private func bind(_ bindings: [Binding]) {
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

  /// Whether the expression is a macro whose text has an operator outside all parentheses.
  func isMacroWithExposedOperator(_ expression: Expression, depth: Int = 0) -> Bool {
    let name: String
    switch expression.form {
    case .name(let used): name = used
    case .call(let call) where call.receiver == nil: name = call.name
    default: return false
    }
    let longestChain = 8
    guard !expression.isInParentheses, frame.variable(named: name) == nil else { return false }
    return symbols(named: name, ownedBy: nil).contains { macro in
      guard macro.isMacro, let text = macro.value else { return false }
      return depth > longestChain || text.hasExposedOperator || isMacroWithExposedOperator(text, depth: depth + 1)
    }
  }
}

extension Expression {
  fileprivate var changedVariable: Expression? {
    switch form {
    case .assignment(let target, _), .update(let target, _, _): target
    default: nil
    }
  }
}

extension Symbol {
  /// Whether a macro's text has the parameter only where no operator can take a part of it.
  fileprivate func encloses(_ parameter: Parameter) -> Bool {
    let source = file.source
    let uses = (declaration.value ?? 0..<0).filter { index in source[index].is(Word(parameter.name)) }
    return uses.allSatisfy { index in
      let opensBefore = source[index - 1].kind == .opening || [",", ":", "="].contains(where: source[index - 1].is)
      let closesAfter = source[index + 1].kind == .closing || [",", ";"].contains(where: source[index + 1].is)
      return opensBefore && closesAfter
    }
  }

  fileprivate func assigns(_ parameter: Parameter, in code: Codebase) -> Bool {
    code.changes.isChanged(parameter.name, inside: self)
  }
}

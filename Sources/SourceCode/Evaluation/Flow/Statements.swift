import Basics

/// Running statements.
extension Evaluator {
  /// Whether the code after a statement is reached.
  enum Flow {
    case goesOn
    /// The statement ends in `return`, `break`, `continue` or `throw`.
    case leaves

    /// For work that gives nil when it leaves.
    init(_ result: Value?) {
      self = result == nil ? .leaves : .goesOn
    }

    var asResult: Value? { self == .goesOn ? .null : nil }
  }

  /// Runs the statements of the innermost call's declaration, and gives its result.
  func runBody() -> Value {
    let symbol = frame.symbol
    return runFunction(symbol.statements, resultType: symbol.typeNames)
  }

  /// Runs statements in which `return` leads to their end.
  func runFunction(_ statements: [Statement], resultType: [String] = []) -> Value {
    let result = withLanding(.endOfFunction) { runBlock(statements) }
    return typed(result ?? .unknown, as: resultType)
  }

  func runBlock(_ statements: [Statement]) -> Flow {
    inScope { run(statements) }
  }

  /// Runs them in the current scope.
  func run(_ statements: [Statement]) -> Flow {
    var flow = Flow.goesOn
    for statement in statements {
      if case .label = statement, flow == .leaves {
        flow = .goesOn
        guards.append(.unknown)
      }
      if flow == .goesOn { flow = step(otherwise: .goesOn) { run(statement) } }
    }
    return flow
  }

  private func run(_ statement: Statement) -> Flow {
    switch statement {
    case .expression(let expression):
      _ = value(of: expression)
    case .declaration(let variable):
      declare(variable)
    case .destructuring(let names, let source):
      declare(names, holdingPartsOf: value(of: source))
    case .function(let name, let closure):
      declareFunction(name, as: closure)
    case .branch(let conditions, let then, let otherwise):
      return runBranch(on: conditions, then: then, otherwise: otherwise)
    case .guard(let conditions, let otherwise):
      return runGuard(on: conditions, otherwise: otherwise)
    case .switch(let subject, let cases):
      return runSwitch(on: value(of: subject), cases: cases)
    case .iteration(let loop):
      return run(loop)
    case .repetition(let loop):
      return run(loop)
    case .attempt(let attempted, let handlers):
      return runAttempt(attempted, handlers: handlers)
    case .deferred(let statements):
      runSoon(Closure(body: statements))
    case .block(let statements):
      return runBlock(statements)
    case .sequence(let statements):
      return run(statements)
    case .uncertain(let inner):
      runUncertain(inner)
    case .return(let expression):
      jump(to: .endOfFunction, giving: expression.map(value(of:)) ?? .null)
      return .leaves
    case .jump(let kind):
      run(kind)
      return .leaves
    case .label:
      // A `goto` may come here with anything in the variables.
      forgetAllVariables()
    }
    return .goesOn
  }

  private func run(_ kind: Statement.Jump) {
    switch kind {
    case .break: jump(to: .endOfLoop)
    case .continue: jump(to: .endOfRound)
    case .throw: throwError()
    }
  }

  /// Adds a local variable. One without an initial value is nil.
  private func declare(_ variable: Statement.Variable) {
    if let closure = variable.value?.closure, !variable.isMutable {
      return declareFunction(variable.name, as: closure)
    }
    var initialValue = variable.value.map(value(of:)) ?? .null
    let isConstant = !variable.isMutable || (variable.type.contains("const") && initialValue.literal != nil)

    // A `static` variable has what the last call has left in it. A flag or a store is set by the first.
    if variable.type.contains("static"), !isConstant, case .literal(let literal, _) = initialValue {
      let isFlag = ScalarType(names: variable.type) == .truth && literal.isEmpty
      let isChanged = code.changes.isChanged(variable.name, inside: frame.symbol)
      if isChanged, !isFlag { initialValue = .unknown }
    }
    declare(variable.name, as: variable.type, holding: initialValue, isMutable: !isConstant)
  }

  /// Gives each name one part of a tuple, or a single name all of the value.
  func declare(_ names: [String], holdingPartsOf whole: Value) {
    let isOfCallers = whole == .parameter
    let parts = names.count == 1 || isOfCallers ? names.map { _ in whole } : whole.list
    guard let parts, parts.count == names.count else {
      lose(whole)
      for name in names { declare(name, holding: .unknown) }
      return
    }
    for (name, part) in zip(names, parts) { declare(name, holding: part) }
  }

  /// What one branch of an `#if` declares is there after it, and may or may not hide what the name meant before.
  private func runUncertain(_ statement: Statement) {
    guard case .declaration(let variable) = statement else {
      return runPerhaps { self.run([statement]) }
    }
    let isHiding = frame.variable(named: variable.name) != nil || code.countOfSymbols(named: variable.name) > 0
    let earlier = isHiding ? value(of: Expression(.name(variable.name), at: frame.currentCall)) : nil
    guards.append(.unknown)
    declare(variable)
    guards.removeLast()

    guard let earlier, let cell = frame.variable(named: variable.name)?.cell else { return }
    memory[cell] = either(earlier, memory[cell] ?? .unknown)
  }
}

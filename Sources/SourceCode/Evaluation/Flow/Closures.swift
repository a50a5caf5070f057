import Basics

/// Closures, blocks and local functions.
extension Evaluator {
  /// Runs a closure that is called on the spot, and gives its result.
  func runInPlace(_ closure: Closure, passing arguments: [Value] = []) -> Value {
    inScope {
      declareParameters(of: closure, holding: arguments)
      return runFunction(closure.body.returningOnlyExpression)
    }
  }

  /// A closure with several parameters takes a tuple apart.
  private func declareParameters(of closure: Closure, holding arguments: [Value]) {
    guard closure.parameters.isEmpty else {
      let parts = closure.parameters.count > 1 ? arguments.only?.list ?? arguments : arguments
      for (index, parameter) in closure.parameters.enumerated() {
        declare(parameter.name, as: parameter.type, holding: parts[safe: index] ?? .unknown)
      }
      return
    }
    let usesSecond = frame.symbol.words.contains("$1")
    let parts = usesSecond && arguments.only?.list != nil ? [] : arguments
    for (index, name) in closure.parameterNames.enumerated() {
      declare(name, holding: parts[safe: index] ?? .unknown)
    }
  }

  /// Runs a closure that is called at some later time, if ever.
  func runLater(_ closure: Closure, passing argument: Value = .unknown) {
    let wasAtLaunch = isAtLaunch
    isAtLaunch = false
    guards.append(.unknown)
    runSoon(closure, passing: argument)
    guards.removeLast()
    isAtLaunch = wasAtLaunch
  }

  /// Runs a closure that is sure to be called, but not before the statements that follow it.
  ///
  /// By then a variable that it reads may hold something else, and those that it assigns can change at any time.
  func runSoon(_ closure: Closure, passing argument: Value = .unknown) {
    let memoryBefore = memory
    let assignmentCount = findings.assignedCells.count
    let captured = frame.scopes.flatMap(\.values).filter { variable in
      let isByReference = frame.symbol.isSwift || variable.type.contains("__block")
      return variable.isMutable && isByReference
    }
    let capturedCells = Set(captured.map(\.cell))
    payForCopying(memory.values.count)
    for (cell, held) in memory.values where !held.isStoreOrKeyRead {
      let mayChange = capturedCells.contains(cell) || cell.sharedName != nil || held.table?.identity != nil
      if mayChange, held != .parameter { memory[cell] = held.spoiled }
    }

    let arguments = [Value](repeating: argument, count: max(1, closure.parameters.count))
    lose(runInPlace(closure, passing: arguments).unlessTruthValue)

    memory = memoryBefore
    for cell in findings.assignedCells[assignmentCount...] {
      volatileCells.insert(cell)
      if let held = memory[cell] { lose(held) }
    }
  }

  /// It may be passed on and called at any time, so it also runs as a closure does.
  func declareFunction(_ name: String, as closure: Closure) {
    runLater(closure, passing: .parameter)
    let function = closure.capturesValues ? nil : Frame.LocalFunction(closure: closure, scopeCount: frame.scopes.count)
    bind(name, to: Frame.Variable(cell: .local(newNumber()), function: function))
  }

  /// Runs a local function. Nil for a call of anything else.
  func callLocalFunction(_ call: Call) -> Value? {
    guard call.receiver == nil, let variable = frame.variable(named: call.name) else { return nil }
    let arguments = call.arguments.map { argument in value(of: argument.value) }
    let isFollowable = canAffordMore && !call.arguments.contains(where: \.value.isAddress)
    guard let function = variable.function, isFollowable, function.closure.takes(arguments.count) else {
      for argument in arguments { lose(argument.unlessTruthValue) }
      for argument in call.arguments where argument.value.isAddress { spoilAddress(argument.value) }
      forgetSharedVariables()
      return .unknown
    }

    // The function does not see itself either, so a recursive call is one of something unknown.
    let scopesOfCaller = frame.scopes
    frame.scopes = Array(scopesOfCaller.prefix(function.scopeCount))
    bind(call.name, to: Frame.Variable(cell: variable.cell))
    defer { frame.scopes = scopesOfCaller }
    return runInPlace(function.closure, passing: arguments)
  }
}

extension Closure {
  fileprivate func takes(_ argumentCount: Int) -> Bool {
    parameters.isEmpty || parameters.count == argumentCount
  }
}

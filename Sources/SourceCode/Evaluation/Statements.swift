import Basics

/// Running statements, and bringing the ways through them together again.
extension Evaluator {
  private enum Flow { case goesOn, leaves }

  /// What one branch leaves behind.
  private struct Outcome {
    let locals: [String: Value]
    let flow: Flow
  }

  private static let mostUnrolledRounds = 300

  /// Runs the statements of the frame's declaration, and gives its result.
  func runBody() -> Value {
    run(frame.symbol.statements)
    return result(of: frame.returns)
  }

  /// Runs a closure that is called on the spot.
  func runInPlace(_ statements: [Statement]) -> Value {
    let returnsOutside = frame.returns
    frame.returns = []
    defer { frame.returns = returnsOutside }
    run(statements.returningOnlyExpression)
    return result(of: frame.returns)
  }

  /// Runs a closure that is called at some later time, if ever.
  func runLater(_ statements: [Statement], parameters: [String]) {
    let wasAtLaunch = isAtLaunch
    isAtLaunch = false
    defer { isAtLaunch = wasAtLaunch }
    runPerhaps {
      for name in parameters { frame.locals[name] = .unknown }
      _ = runInPlace(statements)
    }
  }

  func runLoop(variables: [String], over sequence: Value, body: [Statement]) {
    guard let rounds = Self.rounds(over: sequence), rounds.count <= Self.mostUnrolledRounds, canAffordMore else {
      return runPerhaps {
        for name in variables { frame.locals[name] = .unknown }
        run(body)
      }
    }
    for values in rounds {
      guard canAffordMore else { return runLoop(variables: variables, over: .unknown, body: body) }
      for (index, name) in variables.enumerated() { frame.locals[name] = values[safe: index] ?? .unknown }
      run(body)
    }
  }

  /// The values of a loop's variables in each round, where all are known.
  private static func rounds(over sequence: Value) -> [[Value]]? {
    switch sequence {
    case .list(let items) where !items.isEmpty:
      return items.map { [$0] }
    case .table(let table) where !table.isOpen && table.files.isEmpty:
      return table.orderedEntries.map { [$0.key, $0.entry.value] }.nonEmpty
    default:
      return nil
    }
  }

  /// What follows a `return` is still read: it may be another case, or another `#if` branch.
  @discardableResult
  private func run(_ statements: [Statement]) -> Flow {
    let guardCount = guards.count
    defer { guards.removeLast(guards.count - guardCount) }
    var flow = Flow.goesOn
    for statement in statements {
      guard step(otherwise: .goesOn, { run(statement) }) == .leaves, flow == .goesOn else { continue }
      flow = .leaves
      guards.append(.unknown)
    }
    return flow
  }

  private func run(_ statement: Statement) -> Flow {
    switch statement {
    case .expression(let expression):
      _ = value(of: expression)
    case .declaration(let name, let type, let initial):
      let initialValue = initial.map { value(of: $0, as: type) } ?? .null
      frame.declaredNames.append(name)
      frame.locals[name] = initialValue.declared(as: type)
    case .branch(let conditions, let then, let otherwise):
      return runBranch(on: conjunction(of: conditions.map(condition)), then: then, otherwise: otherwise)
    case .loop(let variables, let sequence, let body):
      runLoop(variables: variables, over: value(of: sequence), body: body)
    case .uncertain(let statements):
      runPerhaps { for statement in statements { runPerhaps { run([statement]) } } }
    case .block(let statements):
      return run(statements)
    case .varying(let inner):
      return under(.varies) { run([inner]) }
    case .return(let result):
      let returned = result.map { value(of: $0) } ?? .null
      payForCopying(guards.count)
      frame.returns.append(Frame.Return(value: returned, guards: Array(guards.dropFirst(frame.guardCountOutside))))
      return .leaves
    case .jump:
      return .leaves
    }
    return .goesOn
  }

  private func runBranch(on condition: Value, then: [Statement], otherwise: [Statement]) -> Flow {
    if let holds = condition.asConstantCondition { return run(holds ? then : otherwise) }
    let test = condition.asTest
    let thenGuard = test?.asGuard ?? .unknown
    let otherGuard = test?.negated.asGuard ?? .unknown

    let before = frame.locals
    let firstAssignment = frame.assignedNames.count
    let firstDeclaration = frame.declaredNames.count
    payForCopying(before.count)
    let ifTrue = outcome(of: then, under: thenGuard, from: before)
    let ifFalse = outcome(of: otherwise, under: otherGuard, from: before)

    switch (ifTrue.flow, ifFalse.flow) {
    case (.leaves, .leaves):
      return .leaves
    case (.leaves, .goesOn):
      frame.locals = ifFalse.locals
      guards.append(otherGuard)
    case (.goesOn, .leaves):
      frame.locals = ifTrue.locals
      guards.append(thenGuard)
    case (.goesOn, .goesOn):
      frame.locals = before
      let endedWithBranch = Set(frame.declaredNames[firstDeclaration...])
      for name in namesAssigned(since: firstAssignment) where before[name] != nil || !endedWithBranch.contains(name) {
        payForCopying(before[name]?.table?.entries.count ?? 0)
        frame.locals[name] = choose(
          by: test,
          ifTrue: ifTrue.locals[name] ?? initialValue(ofVariable: name),
          ifFalse: ifFalse.locals[name] ?? initialValue(ofVariable: name))
      }
    }
    return .goesOn
  }

  private func outcome(of statements: [Statement], under condition: Guard, from locals: [String: Value]) -> Outcome {
    frame.locals = locals
    let flow = under(condition) { run(statements) }
    return Outcome(locals: frame.locals, flow: flow)
  }

  /// Runs what may not run, so that whatever it assigns has either value afterward.
  private func runPerhaps(_ work: () -> Void) {
    let before = frame.locals
    let firstAssignment = frame.assignedNames.count
    payForCopying(before.count)
    under(.unknown, work)
    let after = frame.locals
    frame.locals = before
    for name in namesAssigned(since: firstAssignment) {
      payForCopying(before[name]?.table?.entries.count ?? 0)
      frame.locals[name] = (before[name] ?? .unknown).joined(with: after[name] ?? .unknown)
    }
  }

  private func namesAssigned(since first: Int) -> [String] {
    let names = frame.assignedNames[first...].distinct()
    frame.assignedNames.replaceSubrange(first..., with: names)
    return names
  }

  func under<Result>(_ condition: Guard, _ work: () -> Result) -> Result {
    guards.append(condition)
    defer { guards.removeLast() }
    return work()
  }

  /// Of a function with several returns, those that are taken while a returned key is unset give its fallback.
  private func result(of returns: [Frame.Return]) -> Value {
    guard let setting = returns.firstResult(of: \.value.setting) else { return returns.map(\.value).anyOne }
    let whileUnset = returns.filter { exit in
      exit.guards.contains(.isUnset(key: setting.key)) && !exit.guards.contains(.isSet(key: setting.key))
    }
    guard !whileUnset.isEmpty else { return .setting(setting) }
    return falling(setting, backTo: whileUnset.map(\.value).anyOne)
  }
}

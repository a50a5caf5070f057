import Basics

/// Evaluating a call: its parts first, and then whichever kind of call it turns out to be.
extension Evaluator {
  func value(of call: Call, at location: TokenLocation) -> Value {
    if let result = callLocalFunction(call) { return result }
    // A closure that is called on the spot, as in `let store = { … }()`.
    if call.name.isEmpty, let closure = call.receiver?.closure {
      return runInPlace(closure, passing: call.arguments.map { argument in value(of: argument.value) })
    }
    let receiver = call.receiver.map { expression in resolvedAsKey(value(of: expression)) }
    if let result = runClosureArgument(of: call, receiver: receiver) { return result }

    let arguments = values(ofArgumentsOf: call)
    frame.currentCall = location.token
    let result = value(of: EvaluatedCall(call, receiver: receiver, arguments: arguments, at: location))
    // One initializer leaves the work to another.
    if call.name == "init", call.receiver?.isSelf == true, frame.symbol.isSwift {
      store(result, in: sharedCell(named: "self"))
    }
    return result
  }

  /// An `@autoclosure` may run later, or never.
  private func values(ofArgumentsOf call: Call) -> [Value] {
    guard code.takesAutoclosure(call.name) else { return call.arguments.map(value(ofArgument:)) }
    var values: [Value] = []
    runPerhaps {
      values = call.arguments.map(self.value(ofArgument:))
      return .goesOn
    }
    // By then a variable may hold something else.
    return zip(call.arguments, values).map { argument, value in
      let isWrittenOut = if case .literal = argument.value.form { true } else { false }
      return isWrittenOut || value.literal == nil || wantedKeys.contains(value.text ?? "") ? value : .unknown
    }
  }

  private func value(ofArgument argument: Call.Argument) -> Value {
    let expectedOutside = frame.expectedTypes
    frame.expectedTypes = manifestLibrary?.typesByLabel[argument.label ?? ""] ?? []
    defer { frame.expectedTypes = expectedOutside }
    return value(of: argument.value)
  }

  /// Tries the system's calls that are known, then the project's own functions, and then guesses.
  private func value(of call: EvaluatedCall) -> Value {
    if let result = storeAccess(call) ?? newStore(call) ?? tableCall(call) ?? listCall(call) { return result }
    let isOwnFunction = call.receiver == nil && code.countOfSymbols(named: call.name) > 0 && callee(of: call) != nil
    if !isOwnFunction, let result = libraryCall(call) { return result }
    if let result = typedKey(madeBy: call) { return result }

    let useCountBefore = findings.uses.count
    if let followed = follow(call) {
      let hasShownNothing = followed == .unknown && findings.uses.count == useCountBefore
      guard hasShownNothing else { return followed }
      // The project's own store may keep its values anywhere.
      if let result = untracedAccess(call) ?? guessedRead(by: call) { return result }
      noteKeysPassed(to: call)
      return sharedInstance(givenBy: call) ?? .unknown
    }
    if let result = untracedAccess(call) { return result }
    return valueOfUnfollowed(call)
  }

  /// Assumes the worst of a call whose code is out of sight, as far as it can reach.
  private func valueOfUnfollowed(_ call: EvaluatedCall) -> Value {
    // The system's code cannot name the project's variables, and knows no default for its keys.
    let mayBeOwnCode = code.countOfSymbols(named: call.name) > 0 || call.name.isEmpty
    if mayBeOwnCode { forgetSharedVariables() }
    if knowledge.knows(.registrar(call.initializedType ?? call.name)) { register(.unknown, in: .unnamed) }
    if knowledge.knows(.helper(call.name)) { findings.suitesReadByUnknownKey.append(.unnamed) }
    for argument in call.syntax.arguments { spoilAddress(argument.value) }
    spoilReceiver(of: call)

    if let result = guessedRead(by: call) ?? instance(madeBy: call) { return result }
    noteKeysPassed(to: call)
    for argument in call.arguments where !call.isLogging {
      let mayGiveDefault = mayBeOwnCode || call.maySupplyFallback || argument.keyRead == nil
      if call.isClamping { lose(argument) } else if mayGiveDefault { lose(argument.unlessTruthValue) }
    }
    if let guessed = guessedValue(of: call) { return guessed }
    return derived(from: Array(ifPresent: call.receiver) + call.arguments)
  }

  /// A method may change the object or variable that it is called on, or give a read a default.
  private func spoilReceiver(of call: EvaluatedCall) {
    guard let receiver = call.receiver, let expression = call.syntax.receiver else { return }
    if let keyRead = receiver.keyRead {
      // In Objective-C, a message to nil gives nothing.
      let mayGiveDefault = !call.arguments.isEmpty || code.countOfSymbols(named: call.name) > 0 || call.name == "toggle"
      guard frame.symbol.isSwift, mayGiveDefault else { return }
      let isSettled = !keyRead.awaitsDefault && !call.isClamping
      if !isSettled { lose(receiver) }
      return
    }
    lose(receiver)
    if frame.symbol.isSwift, call.name != Call.subscriptName, call.typeName == nil, receiver != .parameter {
      spoilVariable(behind: expression)
      if let cell = cell(of: expression) { findings.assignedCells.append(cell) }
    }
  }

  /// A call that is not understood may store a value for a key that it is given.
  func noteKeysPassed(to call: EvaluatedCall) {
    let selector = call.selector
    let mayStore = ["set", "register", "default", "save", "store", "write", "put", "migrat"].contains(
      where: selector.has)
    let mayRunEarly = isAtLaunch || selector.has("register") || guards.contains(where: \.isAboutUnsetKey)
    guard mayStore, mayRunEarly, call.arguments.count > 1, !selector.has("observer") else { return }

    for key in call.arguments.map(resolvedAsKey) {
      guard let text = key.text, wantedKeys.contains(text) else { continue }
      findings.add(.mention(.maySupplyValue), key: text, suite: .untraced, at: place(ofKeyNamedAt: key.namingLocation))
    }
  }
}

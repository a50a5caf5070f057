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
    guard mayGoToNil(call) else { return run(callee, for: call) }

    var result = Value.unknown
    let onObject = Alternative(condition: .hasReceiver) {
      result = self.run(callee, for: call)
      return .null
    }
    _ = takeEach([onObject, Alternative(condition: .unknown) { .null }])
    return result.isStoreOrKeyRead || result.table != nil ? result : .unknown
  }

  /// Swift's `object?.method()` and Objective-C's messages do nothing where the object is nil.
  private func mayGoToNil(_ call: EvaluatedCall) -> Bool {
    guard let written = call.syntax.receiver, !written.isSelf, let receiver = call.receiver else { return false }
    let isKnownObject = receiver.isNeverNil || receiver.typeName != nil
    return !isKnownObject && (written.startsOptionalChain || !frame.symbol.isSwift)
  }

  private func run(_ callee: Symbol, for call: EvaluatedCall) -> Value {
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

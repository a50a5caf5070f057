import Basics

/// Finding the function that a call means, without the types that a compiler would have.
extension Evaluator {
  /// Nil unless exactly one of the project's functions fits.
  func callee(of call: EvaluatedCall) -> Symbol? {
    if frame.symbol.isSwift, let type = call.initializedType, code.countOfSymbols(named: call.name, ownedBy: nil) == 0 {
      return fitting(call, among: symbols(named: "init", ownedBy: Word(type))).only
    }
    guard code.countOfSymbols(named: call.name) > 0 else { return nil }
    if let method = methodOfKnownType(for: call) {
      return overrides(of: method).contains { other in accepts(other, call) } ? nil : method
    }
    if call.syntax.receiver == nil, !call.syntax.isShorthand {
      if let function = nearest(among: fitting(call, among: symbols(named: call.name, ownedBy: nil))) {
        return function
      }
    }
    guard code.countOfSymbols(named: call.name) <= Self.mostNamesakes else { return nil }
    let functions = fitting(call, among: code.symbols(named: call.name))

    // `defaults.synchronize()` does not call the project's own `synchronize`.
    if call.receiver?.isStore == true { return functions.filter(\.extendsStore).only }
    if call.receiver?.isScalar == true { return functions.filter(\.extendsScalar).only }
    return isLikelyOwnMethod(call) ? nearest(among: functions) : nil
  }

  /// The method of the receiver's type or, for a call without a receiver, of the caller's own type.
  private func methodOfKnownType(for call: EvaluatedCall) -> Symbol? {
    var owners = Array(ifPresent: call.receiver?.typeName.map(Word.init))
    if call.syntax.receiver?.isSelf ?? !call.syntax.isShorthand {
      owners += [frame.receiver?.typeName.map(Word.init), frame.symbol.owner].compacted()
    }
    if call.syntax.isShorthand { owners += (frame.expectedTypes + frame.symbol.typeNames).map(Word.init) }
    return owners.firstResult { owner in fitting(call, among: symbols(named: call.name, ownedBy: owner)).only }
  }

  /// On an object of an unknown type, a common name may be the system's method too.
  private func isLikelyOwnMethod(_ call: EvaluatedCall) -> Bool {
    if call.syntax.receiver?.lastName == "super" { return false }
    if call.receiver?.table != nil || call.receiver?.list != nil { return manifestLibrary != nil }
    let isOnSelf = call.syntax.receiver?.isSelf ?? true
    let isOnInstance = call.receiver?.typeName != nil && call.typeName == nil
    if isOnSelf || isOnInstance || manifestLibrary != nil || knowledge.knows(.helper(call.name)) { return true }
    // The system's own types have no method of the project's.
    if let type = call.typeName, code.kinds(ofType: Word(type)).isEmpty { return false }
    return isAtLaunch || call.arguments.contains(where: mayLeadToKey)
  }

  /// The one in the caller's file, or else in the whole project.
  private func nearest(among functions: [Symbol]) -> Symbol? {
    let inThisFile = functions.filter { function in function.fileIndex == frame.symbol.fileIndex }
    return inThisFile.only ?? functions.only
  }

  private func fitting(_ call: EvaluatedCall, among symbols: [Symbol]) -> [Symbol] {
    symbols.filter { symbol in symbol.declaration.isCallable && accepts(symbol, call) }
  }

  /// Whether the call has the function's form: its labels, and in Objective-C a receiver just if it is a method.
  private func accepts(_ callee: Symbol, _ call: EvaluatedCall) -> Bool {
    let isMethod = callee.declaration.kind == .method
    let isMessage = call.syntax.receiver != nil
    if !callee.isSwift, !frame.symbol.isSwift, isMethod != isMessage { return false }

    var remaining = call.syntax.arguments[...]
    for parameter in callee.parameters {
      if let argument = remaining.first, parameter.takesArgument(argument) {
        remaining.removeFirst()
        if parameter.isVariadic { remaining = remaining.drop { other in other.label == nil } }
      } else if parameter.defaultValue == nil, !parameter.isVariadic {
        return false
      }
    }
    return remaining.isEmpty
  }
}

extension Parameter {
  func takesArgument(_ argument: Call.Argument) -> Bool {
    if argument.label == label { return true }
    // A trailing closure has no label, nor has a subscript's index or Objective-C's first argument.
    return argument.label == nil && defaultValue == nil
  }
}

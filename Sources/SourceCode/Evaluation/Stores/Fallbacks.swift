import Basics

/// What becomes of a read: it gets a fallback, it is used as it is, or it is lost.
extension Evaluator {
  /// A value, and what must hold for the code to come to it.
  struct Outcome {
    let value: Value
    let guards: [Guard]
  }

  /// The value goes into code that is not understood. That may give a read any default, and change a mutable dictionary.
  func lose(_ value: Value) {
    let parts = value.parts
    payForCopying(parts.count)
    for part in parts { lose(part.unlessTruthValue) }
    if let table = value.table, table.identity != nil {
      payForCopying(memory.values.count + table.entries.count)
      return change(table.spoiled)
    }
    guard let keyRead = value.keyRead, mayBeUnset(keyRead) else { return }
    findings.noteUse(of: keyRead, .lost)
  }

  /// The value is used as it is, by code that gives it no default.
  func handOver(_ value: Value) {
    guard let keyRead = value.keyRead, mayBeUnset(keyRead) else { return }
    findings.noteUse(of: keyRead, .taken)
  }

  /// The result of a computation that is not known. It remembers a read among its inputs, since a default may follow.
  func derived(from inputs: [Value]) -> Value {
    for input in inputs { handOver(input) }
    let awaiting = inputs.compactMap(\.keyRead).filter { keyRead in keyRead.awaitsDefault && !keyRead.isTruthValue }
    return awaiting.first.map { keyRead in .keyRead(keyRead.with(.derived)) } ?? .unknown
  }

  /// Code that asks whether there is a value deals with its absence, even where no fallback can be made out.
  func noteAbsenceTest(of keyRead: KeyRead, asksForEmptiness: Bool = false) {
    findings.noteUse(of: keyRead, .tested)
    guard keyRead.awaitsDefault, mayBeUnset(keyRead) else { return }
    findings.keysWithHandledAbsence.insert(keyRead.key)
    findings.doubtFallback(of: keyRead)
    if asksForEmptiness || keyRead.whenUnset != .null { findings.keysTestedForEmptiness.insert(keyRead.key) }
  }

  /// False in code that runs only where the key is set.
  func mayBeUnset(_ keyRead: KeyRead) -> Bool {
    !guards.contains(.isSet(key: keyRead.key))
  }

  /// Records that the read gives `fallback` while its key is unset, and returns the read as it is afterward.
  @discardableResult
  func applyFallback(_ fallback: Value, to keyRead: KeyRead) -> Value {
    // Where the key is known to be set, what takes its place mends a bad value.
    guard mayBeUnset(keyRead), fallback.keyRead?.key != keyRead.key else { return .keyRead(keyRead) }
    if fallback == .null { return .keyRead(keyRead.with(.null)) }

    let value = resolvedAsValue(fallback)
    let isInSameTerms = keyRead.whenUnset != .derived && keyRead.awaitsDefault && !keyRead.isSecondHand
    if value == .rowDefault, isInSameTerms {
      findings.addFallback(.rowDefault, for: keyRead)
      return .unknown
    }
    guard let literal = value.literal, isInSameTerms else {
      handOver(value)
      findings.addFallback(.unknown, for: keyRead)
      return .unknown
    }
    findings.addFallback(.literal(literal), for: keyRead)
    var supplied = keyRead.with(.literal(literal))
    supplied.fallback = literal
    return .keyRead(supplied)
  }

  /// The value of `first ?? second`, or of C's `first ?: second`, which replaces zero as well as nil.
  func value(_ first: Value, or secondOperand: Expression, replacesZero: Bool) -> Value {
    let isZero = first.literal?.number == 0
    if first == .null || (replacesZero && isZero) { return value(ofAlternative: secondOperand) }
    if first.isNeverNil { return first }

    var second = Value.unknown
    runPerhaps {
      second = self.value(ofAlternative: secondOperand)
      return .goesOn
    }
    guard let keyRead = first.keyRead else {
      if resolvedAsStore(second).isStore { return .store(.unnamed) }
      if first == .parameter, second.keyRead == nil { return first }
      return either(first, second)
    }
    guard case .literal(let literal) = keyRead.whenUnset else { return applyFallback(second, to: keyRead) }
    guard replacesZero, literal.number == 0 else { return first }
    findings.keysTestedForEmptiness.insert(keyRead.key)
    return applyFallback(second, to: keyRead)
  }

  /// The value of the right side of `??`, or of one side of a conditional expression.
  ///
  /// In `isOn = stored ?? isOn`, a fresh install keeps the value that the variable was declared with.
  func value(ofAlternative expression: Expression) -> Value {
    let result = value(of: expression)
    guard let cell = cell(of: expression), let name = cell.sharedName else { return result }
    guard name == frame.assignmentTarget, memory[cell] == nil else { return result }
    return initialValue(ofVariable: name)
  }

  /// One value for several ways. If only those on which a key is set give its read, the others give its fallback:
  ///
  ///     guard let stored = defaults.string(forKey: "unit") else { return "km" }
  ///     return stored
  func merged(_ outcomes: [Outcome]) -> Value {
    guard let keyRead = outcomes.firstResult(of: \.value.keyRead) else { return outcomes.map(\.value).anyOne }
    let isSet = Guard.isSet(key: keyRead.key)
    let whileUnset = outcomes.filter { outcome in !outcome.guards.contains(isSet) }.map(\.value)
    let whileSet = outcomes.filter { outcome in outcome.guards.contains(isSet) }.map(\.value)
    for other in whileSet where other.keyRead?.key != keyRead.key { lose(other.unlessTruthValue) }

    // Where the key is set, what takes the read's place only mends a bad value.
    guard let first = whileUnset.first, mayBeUnset(keyRead) else { return .keyRead(keyRead) }
    let valueWhileUnset = whileUnset.dropFirst().reduce(first, either)
    let isReadWhileUnset = whileUnset.contains { value in value.keyRead?.key == keyRead.key }
    return isReadWhileUnset ? valueWhileUnset : applyFallback(valueWhileUnset, to: keyRead)
  }

  /// One value for two, where what decides between them is not known. It may be whether a key is set.
  func either(_ first: Value, _ second: Value) -> Value {
    guard first != second else { return first }
    for (one, other) in [(first, second), (second, first)] {
      guard let keyRead = one.keyRead, keyRead.givesSameWhileUnset(as: resolvedAsValue(other)) else { continue }
      handOver(other)
      return one
    }
    // A choice between two switches gives neither a default.
    let areBothReads = first.keyRead != nil && second.keyRead != nil && first.keyRead?.key != second.keyRead?.key
    for value in [first, second] where value.keyRead != nil {
      if areBothReads, value.keyRead?.isTruthValue == true { handOver(value) } else { lose(value) }
    }
    return first.joined(with: second)
  }
}

extension KeyRead {
  fileprivate func givesSameWhileUnset(as other: Value) -> Bool {
    if let otherRead = other.keyRead { return otherRead.key == key && otherRead.whenUnset == whenUnset }
    switch whenUnset {
    case .null, .derived: return other == .null
    case .literal(let literal): return other.literal == literal || (literal.isEmpty && other.isNothing)
    }
  }
}

extension Value {
  fileprivate var isNothing: Bool { self == .null || literal?.isEmpty == true }

  /// The value, if code that takes it could still give it a default. There is none to give to a switch that is off.
  var unlessTruthValue: Value {
    guard let keyRead else { return self }
    return keyRead.isTruthValue || !keyRead.awaitsDefault ? .unknown : self
  }
}

import Basics

/// Conditions on keys, and the fallbacks that they choose.
extension Evaluator {
  /// A value that decides a branch.
  func condition(_ expression: Expression) -> Value {
    notingPresenceTest(value(of: expression))
  }

  /// Code that asks whether a key is set deals with its absence, even where no fallback can be made out.
  func notingPresenceTest(_ condition: Value) -> Value {
    if let test = condition.asTest, test.asksForPresence { findings.keysWithHandledAbsence.insert(test.key) }
    return condition
  }

  /// One condition that fails while its key is unset decides them all. Otherwise, every one must be known.
  func conjunction(of conditions: [Value]) -> Value {
    let undecided = conditions.filter { $0.asConstantCondition != true }
    if undecided.isEmpty { return .bool(true) }
    if undecided.contains(where: { $0.asConstantCondition == false }) { return .bool(false) }

    let tests = undecided.compactMap(\.asTest)
    if let failing = tests.first(where: { !$0.holdsWhenUnset }) { return .test(failing) }
    return tests.count == undecided.count ? .test(tests[0]) : .unknown
  }

  func value(ofLogical symbol: String, _ leftOperand: Expression, _ rightOperand: Expression) -> Value {
    let left = condition(leftOperand)
    let right = value(of: rightOperand)
    let isOr = symbol == "||"
    // In `stored == nil || stored.boolValue`, the first part gives the second its fallback.
    if let test = left.asTest, test.asksForPresence, test.holdsWhenUnset == isOr, let setting = right.setting,
      setting.key == test.key
    {
      return falling(setting, backTo: .bool(isOr))
    }
    _ = notingPresenceTest(right)
    guard isOr else { return conjunction(of: [left, right]) }
    return conjunction(of: [left.negated, right.negated]).negated
  }

  func value(if condition: Value, then: Expression, otherwise: Expression) -> Value {
    if let holds = condition.asConstantCondition { return value(of: holds ? then : otherwise) }
    let test = condition.asTest
    return choose(
      by: test,
      ifTrue: under(test?.asGuard ?? .unknown) { value(ofAlternative: then) },
      ifFalse: under(test?.negated.asGuard ?? .unknown) { value(ofAlternative: otherwise) })
  }

  /// In `on = stored ?? on`, a fresh install keeps what the variable started with.
  func value(ofAlternative expression: Expression) -> Value {
    let result = value(of: expression)
    guard result == .unknown, let name = expression.variableName, name == frame.assignmentTarget,
      frame.locals[name] == nil
    else { return result }
    return initialValue(ofVariable: name)
  }

  /// Where one way gives a key's value, and the other is taken while it is unset, that other is its fallback.
  func choose(by test: Test?, ifTrue: Value, ifFalse: Value) -> Value {
    guard let test else {
      // The condition may be whether a file of preferences exists at all.
      if let setting = ifTrue.setting ?? ifFalse.setting,
        [ifTrue, ifFalse].contains(where: { $0.asConstantCondition == true })
      {
        findings.keysWithHandledAbsence.insert(setting.key)
      }
      return ifTrue.joined(with: ifFalse)
    }
    let whileUnset = test.holdsWhenUnset ? ifTrue : ifFalse
    let whileSet = test.holdsWhenUnset ? ifFalse : ifTrue
    if whileUnset.setting?.key == test.key { return whileUnset }
    guard let setting = whileSet.setting, setting.key == test.key else { return ifTrue.joined(with: ifFalse) }
    return falling(setting, backTo: whileUnset)
  }

  /// `??`, and C's `?:`, which also replaces zero.
  func value(_ first: Value, or second: Value, replacesZero: Bool) -> Value {
    guard let setting = first.setting else {
      if first == .null || (replacesZero && first.asConstantCondition == false) { return second }
      return first
    }
    switch setting.whenUnset {
    case .null, .empty: return falling(setting, backTo: second)
    case .zero: return replacesZero ? falling(setting, backTo: second) : first
    case .caseForZero: return falling(setting, backTo: second.literal?.number == 0 ? second : .unknown)
    case .fallback: return first
    }
  }

  func falling(_ setting: Setting, backTo fallback: Value) -> Value {
    // Where the key is known to be set, what takes its place mends a bad value.
    let mayBeUnset = setting.whenUnset != .fallback && !guards.contains(.isSet(key: setting.key))
    guard mayBeUnset, fallback != .null, fallback.setting?.key != setting.key else {
      return .setting(setting)
    }
    let value = resolved(fallback, as: [])
    if let literal = value.literal, literal == .text("") || literal.number == 0 {
      findings.addEmptyFallback(literal, for: setting)
      return .setting(setting.with(literal.number == 0 ? .zero : .empty))
    }
    findings.addFallback(value.asCodeValue, for: setting)
    return .setting(setting.with(.fallback))
  }

  static func comparison(_ symbol: String, _ left: Value, _ right: Value) -> Value {
    if left.asTest == nil, right.asTest != nil {
      let mirrored = ["<": ">", ">": "<", "<=": ">=", ">=": "<="]
      return comparison(mirrored[symbol] ?? symbol, right, left)
    }
    guard let test = left.asTest else { return .unknown }
    if left.setting?.whenUnset == .empty, let text = right.text {
      return .test(Test(key: test.key, holdsWhenUnset: text.isEmpty == (symbol == "=="), asksForPresence: false))
    }
    let isNull = left.setting?.whenUnset == .null
    if right == .null {
      guard isNull else { return .unknown }
      return .test(Test(key: test.key, holdsWhenUnset: symbol == "==", asksForPresence: true))
    }
    guard let other = right.literal else { return .unknown }
    if isNull {
      // `stored != false` is a way to say "on by default".
      let asksForPresence = other == .text("") || other == .bool(false)
      return .test(Test(key: test.key, holdsWhenUnset: symbol == "!=", asksForPresence: asksForPresence))
    }
    guard let number = other.number else { return .unknown }
    let holds = compare(symbol, test.holdsWhenUnset ? 1 : 0, number)
    return .test(Test(key: test.key, holdsWhenUnset: holds, asksForPresence: test.asksForPresence))
  }

  private static func compare(_ symbol: String, _ left: Double, _ right: Double) -> Bool {
    switch symbol {
    case "==": left == right
    case "<": left < right
    case ">": left > right
    case "<=": left <= right
    case ">=": left >= right
    default: left != right
    }
  }
}

extension Value {
  var negated: Value {
    if let holds = asConstantCondition { return .bool(!holds) }
    return asTest.map { .test($0.negated) } ?? .unknown
  }
}

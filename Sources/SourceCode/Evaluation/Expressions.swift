import Basics

/// The values of expressions.
extension Evaluator {
  /// `type` holds the names in the type that the value is given, which tells what Swift's `.name` means.
  func value(of expression: Expression, as type: [String]) -> Value {
    resolved(value(of: expression), as: type)
  }

  func value(of expression: Expression) -> Value {
    let result = step(otherwise: .unknown) { evaluate(expression) }
    if isThorough, let text = result.text { frame.trail.texts.insert(text) }
    return result
  }

  private func evaluate(_ expression: Expression) -> Value {
    switch expression.form {
    case .literal(let literal): return .literal(literal, namedAt: site(of: expression))
    case .null: return .null
    case .name(let name): return value(ofName: name, at: site(of: expression))
    case .member(let base?, let name): return value(ofMember: name, of: base, at: site(of: expression))
    case .member(nil, let name): return .shorthand(name, site(of: expression))
    case .call(let call): return value(of: call, at: site(of: expression))
    case .list(let items): return .list(items.map { value(of: $0).asElement })
    case .joinedText(let parts): return .text(joining: parts.map { value(of: $0) })
    case .prefix(let symbol, let operand): return value(ofPrefix: symbol, operand)
    case .infix(let symbol, let left, let right): return value(ofInfix: symbol, left, right)
    case .dictionary(let entries):
      var table = Table()
      for entry in entries { table.set(value(of: entry.value, as: []), for: value(of: entry.key, as: [])) }
      return .table(table)
    case .conditional(let condition, let then, let otherwise):
      return value(if: self.condition(condition), then: then, otherwise: otherwise)
    case .assignment(let target, let assigned):
      frame.assignmentTarget = target.variableName
      let result = value(of: assigned)
      frame.assignmentTarget = nil
      assign(result, to: target)
      return result
    case .binding(let name, let bound):
      return bind(name, to: value(of: bound))
    case .closure(let parameters, let statements):
      runLater(statements, parameters: parameters)
      return .unknown
    case .other(let parts):
      for part in parts { _ = value(of: part) }
      return .unknown
    }
  }

  /// `if let`: gives whether it succeeds.
  private func bind(_ name: String, to bound: Value) -> Value {
    frame.locals[name] = bound
    guard let setting = bound.setting else {
      return bound.suite != nil || bound.literal != nil ? .bool(true) : .unknown
    }
    if setting.whenUnset == .caseForZero { findings.keysWithHandledAbsence.insert(setting.key) }
    return setting.whenUnset == .null || setting.whenUnset == .empty ? bound : .unknown
  }

  private func assign(_ assigned: Value, to target: Expression) {
    if case .call(let call) = target.form, call.name == Call.subscriptName, let key = call.arguments.first?.value {
      let arguments = [Call.Argument(label: nil, value: key), Call.Argument(label: "forKey", value: key)]
      let setter = EvaluatedCall(
        Call(receiver: call.receiver, name: "setObject", arguments: arguments),
        receiver: call.receiver.map { value(of: $0) },
        arguments: [assigned, value(of: key, as: [])],
        site: site(of: target))
      frame.currentCall = target.token
      _ = storeAccess(setter) ?? tableCall(setter) ?? untracedAccess(setter)
      return
    }
    if case .member(let base?, _) = target.form {
      // A property that gives a key's value is taken to store it too.
      let current = value(of: isAtLaunch ? target : base)
      if isAtLaunch, let setting = current.setting {
        _ = write(assigned, for: .literal(.text(setting.key)), to: setting.suite)
      }
    }
    guard let name = target.variableName else { return }

    let isLocal = frame.locals[name] != nil && !frame.assignedNames.contains(name)
    if let suite = assigned.suite, !isLocal {
      findings.lessons.append(.storeVariable(name, suite, file: frame.symbol.fileIndex))
    }
    if let table = assigned.table, !table.entries.isEmpty, !isLocal {
      findings.lessons.append(.tableVariable(name, table, file: frame.symbol.fileIndex))
    }
    if let setting = assigned.setting, !isLocal, mayKeepFirstValue(name, readFrom: setting.suite) {
      findings.keysWithHandledAbsence.insert(setting.key)
    }
    frame.assign(assigned, to: name)
  }

  /// A tweak often returns early where its file of preferences is absent, and its globals stay as they were declared.
  private func mayKeepFirstValue(_ variable: String, readFrom suite: Suite) -> Bool {
    guard suite != .standard, guards.contains(.unknown) else { return false }
    return initialValue(ofVariable: variable).asConstantCondition == true
  }

  private func value(ofPrefix symbol: String, _ operand: Expression) -> Value {
    let inner = value(of: operand)
    switch (symbol, inner) {
    case ("-", .literal(.integer(let number), _)): return .literal(.integer(0 &- number))
    case ("-", .literal(.real(let number), _)): return .literal(.real(-number))
    case ("+", _): return inner
    case ("!", _): return inner.negated
    case ("&", _), ("++", _), ("--", _):
      // Whoever gets its address may change it.
      if let name = operand.variableName, frame.locals[name] != nil, inner.suite == nil {
        frame.assign(inner.table.map { .table($0.adding(.open)) } ?? .unknown, to: name)
      }
      return .unknown
    default: return .unknown
    }
  }

  private func value(ofInfix symbol: String, _ leftOperand: Expression, _ rightOperand: Expression) -> Value {
    if symbol == "&&" || symbol == "||" { return value(ofLogical: symbol, leftOperand, rightOperand) }
    let left = value(of: leftOperand, as: [])
    if symbol == "??" || symbol == "?:" {
      return value(left, or: value(ofAlternative: rightOperand), replacesZero: symbol == "?:")
    }
    let right = value(of: rightOperand, as: [])
    switch symbol {
    case "==", "!=", "<", ">", "<=", ">=": return notingPresenceTest(Self.comparison(symbol, left, right))
    case "+" where left.isText || right.isText: return .text(joining: [left, right])
    default: return Self.arithmetic(symbol, left.literal, right.literal).map { .literal($0) } ?? .unknown
    }
  }

  private static func arithmetic(_ symbol: String, _ left: Literal?, _ right: Literal?) -> Literal? {
    guard let first = left?.number, let second = right?.number else { return nil }
    let result: Double
    switch symbol {
    case "+": result = first + second
    case "-": result = first - second
    case "*": result = first * second
    case "/": result = first / second
    case "<<" where (0..<32).contains(second): result = first * Double(1 << Int(second))
    default: return nil
    }
    guard result.isFinite else { return nil }
    guard case .integer = left, case .integer = right else { return .real(result) }
    // Swift divides two whole literals as fractions where it wants a `Double`, so a remainder leaves it open.
    return Int(exactly: result).map(Literal.integer)
  }
}

extension Value {
  fileprivate var isText: Bool {
    if case .pattern = self { return true }
    return text != nil
  }
}

extension Expression {
  /// The one name for `name`, `_name` and `self.name`. Nil for a property of another object.
  var variableName: String? {
    switch form {
    case .name(let name): name.withoutUnderscore
    case .member(let base?, let name) where base.isSelf: name.withoutUnderscore
    default: nil
    }
  }
}

extension String {
  /// An Objective-C property's name, given that of its instance variable.
  var withoutUnderscore: String { withoutPrefix("_") ?? self }
}

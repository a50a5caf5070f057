import Basics

/// Operators that stand before one operand, or between two.
extension Evaluator {
  private static let longestRange = 300

  func value(ofPrefix symbol: String, _ operand: Expression) -> Value {
    if symbol == "!" { return value(ofCondition: operand).negated }
    if symbol == "\\" { return .unknown }
    let operandValue = value(ofOperand: operand)
    switch (symbol, operandValue) {
    case ("-", .literal(.integer(let number), _)):
      return .literal(.integer(0 &- number))
    case ("-", .literal(.real(let number), _)):
      return .literal(.real(-number))
    case ("+", _), ("&", _):
      // What a call does through an address is decided with the call.
      return symbol == "+" || frame.symbol.isSwift ? operandValue : takeAddress(of: operand, holding: operandValue)
    default:
      return derived(from: [operandValue])
    }
  }

  /// In C, an address can be kept, and written through at any time.
  func takeAddress(of variable: Expression, holding current: Value) -> Value {
    lose(current)
    if let cell = cell(of: variable) { volatileCells.insert(cell) }
    spoilVariable(behind: variable)
    return .unknown
  }

  /// A call that was not followed has been given `&variable`.
  func spoilAddress(_ argument: Expression) {
    guard case .prefix("&", let variable) = argument.form else { return }
    spoilVariable(behind: variable)
    if let cell = cell(of: variable) { findings.assignedCells.append(cell) }
  }

  /// The value beside an operator. A macro such as `#define SIZE 1 + 2` would be torn apart there.
  func value(ofOperand operand: Expression) -> Value {
    let result = value(of: operand)
    guard !frame.symbol.isSwift, !operand.isInParentheses, isMacroWithExposedOperator(operand) else { return result }
    lose(result)
    return .unknown
  }

  func value(ofInfix symbol: String, _ leftOperand: Expression, _ rightOperand: Expression) -> Value {
    if symbol == "&&" || symbol == "||" { return value(ofLogical: symbol, leftOperand, rightOperand) }
    let left = value(ofOperand: leftOperand)
    if symbol == "??" || symbol == "?:" { return value(left, or: rightOperand, replacesZero: symbol == "?:") }

    let right = value(ofOperand: rightOperand)
    if Self.comparisonOperators.contains(symbol) { return compare(left, symbol, right) }
    return calculate(left, symbol, right)
  }

  func calculate(_ leftOperand: Value, _ symbol: String, _ rightOperand: Value) -> Value {
    let left = resolvedAsKey(leftOperand)
    let right = resolvedAsKey(rightOperand)
    if symbol == "+", frame.symbol.isSwift {
      if let first = left.list, let second = right.list { return asElement(.list(first + second)) }
      if left.textOrPattern != nil || right.textOrPattern != nil { return text(joining: [left, right]) }
    }
    guard case .literal(let first, _) = left, case .literal(let second, _) = right else {
      return derived(from: [left, right])
    }
    if case .integer(let first) = first, case .integer(let second) = second { return calculate(first, symbol, second) }
    guard let first = first.number, let second = second.number else { return .unknown }
    return Self.calculate(first, symbol, second).map { .literal(.real($0)) } ?? .unknown
  }

  /// Unknown wherever the result depends on a type that the source may not spell out.
  private func calculate(_ left: Int, _ symbol: String, _ right: Int) -> Value {
    // In 32 bits nothing overflows, and nothing wraps around as an unsigned number would.
    let safeNumbers = (frame.symbol.isSwift ? -Int(Int32.max) : 0)...Int(Int32.max)
    guard safeNumbers.contains(left), safeNumbers.contains(right) else { return .unknown }
    let arePositive = left >= 0 && right >= 0
    let result: Int
    switch symbol {
    case "+": result = left + right
    case "-": result = left - right
    case "*": result = left * right
    // `1 / 2` is 0 as an `Int` and 0.5 as a `Double`.
    case "/" where right != 0 && left % right == 0: result = left / right
    case "%" where right != 0: result = left % right
    case "&" where arePositive: result = left & right
    case "|" where arePositive: result = left | right
    case "^" where arePositive: result = left ^ right
    case "<<" where arePositive && right < 31: result = left << right
    case ">>" where arePositive && right < 31: result = left >> right
    case "..<", "...":
      let end = symbol == "..." ? right + 1 : right
      guard (0...Self.longestRange).contains(end - left) else { return .unknown }
      return .list((left..<end).map { number in .literal(.integer(number)) })
    default: return .unknown
    }
    return safeNumbers.contains(result) ? .literal(.integer(result)) : .unknown
  }

  private static func calculate(_ left: Double, _ symbol: String, _ right: Double) -> Double? {
    let result: Double
    switch symbol {
    case "+": result = left + right
    case "-": result = left - right
    case "*": result = left * right
    case "/": result = left / right
    default: return nil
    }
    return result.isFinite ? result : nil
  }
}

extension Expression {
  var isAddress: Bool {
    guard case .prefix("&", _) = form else { return false }
    return true
  }
}

import Basics

/// Comparing constants with each other, and with what was read for a key.
extension Evaluator {
  static let comparisonOperators: Set = ["==", "!=", "<", ">", "<=", ">="]
  /// The operator that means the same once its sides are swapped.
  private static let mirroredOperators = ["<": ">", ">": "<", "<=": ">=", ">=": "<="]

  func compare(_ left: Value, _ symbol: String, _ right: Value) -> Value {
    if left.keyRead == nil, left.asTest == nil, right.keyRead != nil || right.asTest != nil {
      return compare(right, Self.mirroredOperators[symbol] ?? symbol, left)
    }
    if let keyRead = left.keyRead { return compare(keyRead, symbol, resolvedAsValue(right)) }
    if let test = left.asTest {
      let whileUnset = holds(.bool(test.holdsWhenUnset), symbol, right)
      return whileUnset.map { .test(KeyTest(key: test.key, holdsWhenUnset: $0)) } ?? .unknown
    }
    return holds(left, symbol, right).map(Value.bool) ?? .unknown
  }

  /// A comparison such as `stored == nil` or `stored > 0`, as a test of the key.
  private func compare(_ keyRead: KeyRead, _ symbol: String, _ other: Value) -> Value {
    let whileUnset: Value =
      switch keyRead.whenUnset {
      case .null: .null
      case .literal(let literal): .literal(literal)
      case .derived: .unknown
      }
    let isConstant = other == .null || other.literal != nil
    guard isConstant else {
      handOver(.keyRead(keyRead))
      handOver(other)
      return .unknown
    }
    let constant = other.literal.map { Value.literal($0) } ?? .null
    guard let holds = holds(whileUnset, symbol, constant) else {
      lose(.keyRead(keyRead))
      return .unknown
    }

    let asksForEquality = symbol == "==" || symbol == "!="
    if keyRead.isTruthValue {
      findings.noteUse(of: keyRead, .tested)
    } else if asksForEquality, let literal = other.literal, !literal.mayStandForNoValue {
      findings.noteUse(of: keyRead, .compared(with: literal))
    } else {
      // `stored != false` and `stored > 0` are ways to ask whether there is a value.
      noteAbsenceTest(of: keyRead, asksForEmptiness: other != .null)
    }
    return .test(KeyTest(key: keyRead.key, holdsWhenUnset: holds))
  }

  /// Nil where that is not known.
  private func holds(_ left: Value, _ symbol: String, _ right: Value) -> Bool? {
    if symbol == "==" { return areEqual(left, right) }
    if symbol == "!=" { return areEqual(left, right).map(!) }
    guard case .literal(let first, _) = left, case .literal(let second, _) = right,
      let (first, second) = comparableNumbers(first, second)
    else { return nil }
    switch symbol {
    case "<": return first < second
    case ">": return first > second
    case "<=": return first <= second
    default: return first >= second
    }
  }

  /// Nil where that is not known.
  func areEqual(_ left: Value, _ right: Value) -> Bool? {
    switch (left, right) {
    case (.null, .null):
      return true
    case (.null, let other), (let other, .null):
      // In C, nil is zero.
      guard other.isNeverNil, frame.symbol.isSwift || other.literal?.number == nil else { return nil }
      return false
    case (.enumCase(let enumCase), _) where code.hasSymbol(named: "==", ownedBy: Word(enumCase.typeName)):
      return nil
    case (.enumCase(let first), .enumCase(let second)):
      return first.isSameCase(as: second)
    case (.enumCase(let enumCase), .shorthand(let name, _)), (.shorthand(let name, _), .enumCase(let enumCase)):
      let isCase = code.symbols(named: name, ownedBy: Word(enumCase.typeName)).contains(where: \.declaration.isCase)
      return isCase ? enumCase.name == name : nil
    case (.literal(.text(let first), _), .literal(.text(let second), _)):
      // C compares the addresses.
      return frame.symbol.isSwift || first != second ? first == second : nil
    case (.literal(let first, _), .literal(let second, _)):
      return comparableNumbers(first, second).map(==)
    case (.type(let first), .type(let second)) where !frame.symbol.isSwift && first == second:
      // `self == [Lamp class]`, by which `+initialize` runs only once.
      return true
    default:
      return nil
    }
  }

  /// Nil where the types would matter: a `float` is not the `double` that it was written as, and C has unsigned numbers.
  private func comparableNumbers(_ left: Literal, _ right: Literal) -> (Double, Double)? {
    guard let first = left.number, let second = right.number else { return nil }
    let areNearlyEqual = abs(first - second) <= abs(first) / 1_000_000
    if areNearlyEqual, Double(Float(first)) != first || first != second { return nil }
    if !frame.symbol.isSwift, (first < 0) != (second < 0), first != 0, second != 0 { return nil }
    return (first, second)
  }
}

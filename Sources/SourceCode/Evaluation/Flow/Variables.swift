import Basics

/// Declaring variables, and forgetting what they hold.
extension Evaluator {
  /// Does the work in a block of its own, whose variables end with it.
  func inScope<Result>(_ work: () -> Result) -> Result {
    let owner = frame
    let firstOwnNumber = newNumber()
    owner.scopes.append([:])
    let result = work()
    for variable in owner.scopes.removeLast().values {
      // An `inout` parameter has its caller's cell.
      guard case .local(let number) = variable.cell, number > firstOwnNumber else { continue }
      memory[variable.cell] = nil
    }
    return result
  }

  func declare(_ name: String, as type: [String] = [], holding value: Value, isMutable: Bool = true) {
    let cell = Cell.local(newNumber())
    memory[cell] = typed(value, as: type)
    bind(name, to: Frame.Variable(cell: cell, type: type, isMutable: isMutable))
  }

  func bind(_ name: String, to variable: Frame.Variable) {
    frame.scopes[frame.scopes.count - 1][name] = variable
  }

  /// The cell of `name`, `_name` or `self.name`. Nil for any other expression.
  func cell(of expression: Expression) -> Cell? {
    if case .name(let name) = expression.form, let variable = frame.variable(named: name) { return variable.cell }
    return expression.variableName.map(sharedCell)
  }

  func sharedCell(named name: String) -> Cell { .shared(name: name, realm: frame.realm) }

  /// Nil for a property or global that this way through the code has not assigned.
  func value(in cell: Cell) -> Value? {
    guard let held = memory[cell] else { return cell.sharedName == nil ? .unknown : nil }
    guard volatileCells.contains(cell), held.keyRead == nil else { return held }
    return held.spoiled
  }

  /// After this, the cell may hold anything.
  func spoil(_ cell: Cell) {
    guard let held = memory[cell] else { return }
    // Where its key is set, it does not matter what becomes of a read.
    if let keyRead = held.keyRead, !mayBeUnset(keyRead) { return }
    lose(held)
    memory[cell] = held.spoiled
  }

  /// Spoils the variable in which a change to the expression would show, such as `options` for `options.sizes[0]`.
  func spoilVariable(behind expression: Expression) {
    if let cell = cell(of: expression) {
      guard case .name(let name) = expression.form, let variable = frame.variable(named: name) else {
        return spoil(cell)
      }
      if variable.isMutable || memory[cell]?.table?.identity != nil { spoil(cell) }
      return
    }
    switch expression.form {
    case .member(let base?, _), .cast(let base, _, _):
      spoilVariable(behind: base)
    case .call(let call) where call.name == Call.subscriptName:
      if let base = call.receiver { spoilVariable(behind: base) }
    default:
      break
    }
  }

  /// Code that was not followed may have changed any property or global. Stores and reads are trusted to stay.
  func forgetSharedVariables() {
    payForCopying(memory.values.count)
    for (cell, held) in memory.values where cell.sharedName != nil && !held.isStoreOrKeyRead {
      lose(held)
      memory[cell] = held.spoiled
    }
  }

  /// Spoils every variable that the innermost call can change.
  func forgetAllVariables() {
    for variable in frame.scopes.flatMap(\.values) where variable.isMutable { spoil(variable.cell) }
    forgetSharedVariables()
  }

  /// The variables that the tokens name, as far as they are the innermost call's.
  func variables(namedIn tokens: Range<Int>) -> [Frame.Variable] {
    payForCopying(tokens.count)
    return frame.symbol.file.source.names(in: tokens).distinct().compactMap(frame.variable(named:))
  }
}

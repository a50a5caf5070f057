import Basics

/// Assignments to variables, properties and subscripts.
extension Evaluator {
  /// Runs `target = source`, and gives the assigned value.
  func value(ofAssigning source: Expression, to target: Expression) -> Value {
    frame.assignmentTarget = target.variableName
    let assigned = value(of: source)
    frame.assignmentTarget = nil
    // C++'s `int &alias = variable` is parsed as an operation.
    if case .infix("&", _, _) = target.form { return takeAddress(of: source, holding: assigned) }
    // `if (self = [super init])` holds on a device.
    if target.isSelf, !frame.symbol.isSwift { return .bool(true) }
    return assign(assigned, to: target)
  }

  /// Runs `target += operand` or `target++`. The two differ in their value, which code rarely uses.
  func update(_ target: Expression, by symbol: String, _ operand: Expression) -> Value {
    let current = value(of: target)
    _ = assign(calculate(current, symbol, value(of: operand)), to: target)
    return .unknown
  }

  /// Gives the value as the target holds it.
  private func assign(_ assigned: Value, to target: Expression) -> Value {
    switch target.form {
    case .name("_"):
      return assigned
    case .name(let name):
      guard let variable = frame.variable(named: name) else { return assign(assigned, toOwnProperty: target) }
      let held = typed(assigned, as: variable.type)
      store(held, in: variable.cell)
      return held
    case .member(let base?, _) where base.isSelf:
      return assign(assigned, toOwnProperty: target)
    case .member(let base?, let name):
      assign(assigned, toProperty: name, of: base, target: target)
    case .call(let call) where call.name == Call.subscriptName:
      assign(assigned, toSubscript: call, at: location(of: target))
    case .list(let targets):
      let parts = assigned.list?.count == targets.count ? assigned.list : nil
      for (index, part) in targets.enumerated() { _ = assign(parts?[index] ?? .unknown, to: part) }
    default:
      lose(assigned)
      lose(value(of: target))
      spoilVariable(behind: target)
    }
    return .unknown
  }

  /// Puts the value into a variable.
  func store(_ value: Value, in cell: Cell) {
    findings.assignedCells.append(cell)
    // `size = adjusted(size)`.
    if value == .unknown, cell.sharedName == nil, memory[cell]?.keyRead != nil { return spoil(cell) }
    if let name = cell.sharedName {
      noteStoring(value, inProperty: name)
    } else if volatileCells.contains(cell) {
      lose(value)
    }
    memory[cell] = value
  }

  /// `name = assigned` or `self.name = assigned`, where the name is no local variable.
  private func assign(_ assigned: Value, toOwnProperty target: Expression) -> Value {
    guard let name = target.variableName else { return .unknown }
    let declarations = declarations(ofVariable: name)
    var held = typed(assigned, as: declarations.only?.typeNames ?? [])
    let hasRunCode = runSetter(of: name, among: declarations, receiver: frame.receiver, with: held, target: target)

    // A setter, an observer or a wrapper may put something else there. An undeclared C type may convert a number.
    let mayBeConverted = !frame.symbol.isSwift && declarations.count != 1 && held.literal?.number != nil
    if hasRunCode || mayBeConverted, !held.isStoreOrKeyRead { held = held.spoiled }
    store(held, in: sharedCell(named: name))
    return held
  }

  /// `base.name = assigned`, for an object other than `self`.
  private func assign(_ assigned: Value, toProperty name: String, of base: Expression, target: Expression) {
    let receiver = value(of: base)
    let declarations = declarations(ofProperty: name, of: receiver)
    _ = runSetter(of: name, among: declarations, receiver: receiver, with: assigned, target: target)

    if code.countOfSymbols(named: name) > 0 { noteStoring(assigned, inProperty: name) } else { handOver(assigned) }
    if assigned.table?.identity != nil { lose(assigned) }
    if receiver.typeName == nil || frame.symbol.isSwift, receiver.keyRead == nil { spoilVariable(behind: base) }
    // The object may be one whose property this call has assigned under another name.
    for cell in memory.values.keys where cell.sharedName == name && memory[cell]?.isStoreOrKeyRead == false {
      spoil(cell)
    }
  }

  /// Runs what a property does when it is assigned, as far as that may write a key. False if it runs no code.
  private func runSetter(
    of name: String, among declarations: [Symbol], receiver: Value?, with assigned: Value, target: Expression
  ) -> Bool {
    guard frame.symbol.isSwift else {
      guard case .member(let base, _) = target.form else { return false }
      let setterName = "set" + name.prefix(1).uppercased() + name.dropFirst()
      guard code.countOfSymbols(named: setterName) > 0 else { return false }
      let syntax = Call(receiver: base, name: setterName, arguments: [Call.Argument(label: nil, value: target)])
      let call = EvaluatedCall(
        syntax, receiver: receiver ?? valueOfSelf, arguments: [assigned], at: location(of: target))
      if follow(call) == nil { forgetSharedVariables() }
      return true
    }
    let active = declarations.filter { property in property.hasPropertyWrapper || !property.setters.isEmpty }
    // A write matters only where it may give a key its first value.
    guard isAtLaunch || guards.contains(where: \.isAboutUnsetKey) else {
      if !active.isEmpty { forgetSharedVariables() }
      return !active.isEmpty
    }
    for property in active {
      runSetters(of: property, receiver: receiver, with: active.count == 1 ? assigned : .unknown)
    }
    return !active.isEmpty
  }

  /// Runs `receiver[key] = assigned` as `receiver.setObject(assigned, forKey: key)`.
  private func assign(_ assigned: Value, toSubscript call: Call, at location: TokenLocation) {
    guard let base = call.receiver else { return }
    let receiver = value(of: base)
    let indices = call.arguments.map { argument in value(of: argument.value) }
    let key = resolvedAsKey(indices.first ?? .unknown)

    // Only the labels of these arguments count, so the base stands in for their expressions.
    let arguments = [Call.Argument(label: nil, value: base), Call.Argument(label: "forKey", value: base)]
    let syntax = Call(receiver: base, name: "setObject", arguments: arguments)
    let setter = EvaluatedCall(syntax, receiver: receiver, arguments: [assigned, key], at: location)
    frame.currentCall = location.token
    let knownResult = storeAccess(setter) ?? tableCall(setter) ?? untracedAccess(setter)
    guard knownResult == nil else { return }

    noteKeysPassed(to: setter)
    handOver(assigned)
    if assigned.table?.identity != nil { lose(assigned) }
    // The dictionary that is not known is one with this entry from now on.
    if receiver == .unknown, assigned == .rowDefault, let cell = cell(of: base) {
      return store(.table(Table(with: .rowDefaults)), in: cell)
    }
    spoilVariable(behind: base)
    if let cell = cell(of: base) { findings.assignedCells.append(cell) }
  }

  /// Records what the assignment means for other functions, which can see the property or global too.
  private func noteStoring(_ assigned: Value, inProperty name: String) {
    let file = frame.symbol.fileIndex
    switch assigned {
    case .store(let suite):
      findings.lessons.append(.storeVariable(name, suite, file: file))
    case .table(let table) where !table.entries.isEmpty:
      let isMutable = table.identity != nil || frame.symbol.isSwift
      findings.lessons.append(.tableVariable(name, isMutable ? .open : table, file: file))
    case .keyRead(let keyRead):
      noteStoring(keyRead, inProperty: name)
    default:
      break
    }
  }

  /// Code that uses the property may be what gives the read its default.
  func noteStoring(_ keyRead: KeyRead, inProperty name: String) {
    handOver(.keyRead(keyRead))
    guard keyRead.awaitsDefault, !keyRead.isTruthValue, !keyRead.isSecondHand, wantedKeys.contains(keyRead.key) else {
      return
    }
    findings.lessons.append(.readVariable(name, keyRead, file: frame.symbol.fileIndex))
  }
}

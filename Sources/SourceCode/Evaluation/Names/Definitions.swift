import Basics

/// The values that declarations give their constants, variables and properties.
extension Evaluator {
  /// How many constants may be defined by one another, counting the calls around them.
  private static let deepestDefinition = 24

  /// The value on which several declarations of one name agree, and their overrides too.
  func agreedValue(of symbols: [Symbol], receiver: Value?) -> Value {
    guard let first = symbols.first else { return .unknown }
    let definitions = symbols.filter(\.isDefinition) + overrides(of: first)
    let agreed = definitions.map { symbol in currentValue(of: symbol, receiver: receiver) }.anyOne
    if agreed.isStore { return agreed }

    // A header's declaration has no value, but its type can still show that it is a store.
    let isDeclaredAsStore = symbols.contains { symbol in Self.isStoreType(symbol.typeNames) }
    if isDeclaredAsStore { return .store(.unnamed) }
    // An instance is given such a constant when it is made.
    let isGivenToInstance = definitions.isEmpty && first.isInstanceProperty && first.declaration.kind == .constant
    if isGivenToInstance, receiver == nil || receiver == .parameter, isSelfLeftToCallers { return .parameter }
    return agreed
  }

  /// The declarations that may take the place of a member: in a subclass, or in a type that adopts its protocol.
  func overrides(of member: Symbol) -> [Symbol] {
    guard let owner = member.owner, code.countOfSymbols(named: member.name) <= Self.mostNamesakes else {
      return []
    }
    guard member.isSwift else {
      let methods = code.symbols(named: member.name).filter { other in other.declaration.kind == .method }
      return methods.filter { method in code.isObjectiveCClass(method.owner, below: owner) }
    }
    let kinds = code.kinds(ofType: owner)
    let isRequirement = code.symbols(named: member.name, ownedBy: owner).contains { namesake in
      namesake.declaration.owner?.kind == .protocol
    }
    return code.symbols(named: member.name).filter { other in
      guard other.owner != owner, other.declaration.isCallable == member.declaration.isCallable else { return false }
      return isRequirement ? other.isDefinition : kinds.contains(.class) && other.hasModifier("override")
    }
  }

  /// What a property or global is set to where it is declared.
  func initialValue(ofVariable name: String) -> Value {
    let withValue = declarations(ofVariable: name).filter { symbol in symbol.declaration.value != nil }
    guard let variable = withValue.only, !variable.hasPropertyWrapper else { return .unknown }
    return definedValue(of: variable)
  }

  /// What the declaration holds when code uses it. A variable may have changed since it was defined.
  private func currentValue(of symbol: Symbol, receiver: Value?) -> Value {
    if symbol.isComputed { return computedValue(of: symbol, receiver: receiver) }
    if symbol.hasPropertyWrapper { return currentWrappedValue(of: symbol) }
    let defined = definedValue(of: symbol)
    guard symbol.declaration.kind == .variable, defined != .unknown else { return defined }

    if case .type = defined { return defined }
    if defined.isStore {
      let mayBeGivenAnother = symbol.declaration.owner?.kind == .struct && symbol.isInstanceProperty
      return mayBeGivenAnother || code.changes.isChanged(symbol, in: code) ? .store(.unnamed) : defined
    }
    let mayChange = mayChangeUnseen(symbol, holding: defined) || code.changes.isChanged(symbol, in: code)
    return mayChange ? defined.spoiled : defined
  }

  /// An instance may have been made with another value, and C's macros can assign a number to what they are given.
  private func mayChangeUnseen(_ variable: Symbol, holding defined: Value) -> Bool {
    if variable.isInstanceProperty { return defined.table == nil && defined.list == nil }
    let isNumberOrNil = defined.literal?.number != nil || defined == .null
    return !variable.isSwift && isNumberOrNil
  }

  /// The value that the declaration's own code gives it.
  func definedValue(of symbol: Symbol) -> Value {
    if symbol.isComputed { return computedValue(of: symbol, receiver: nil) }
    if let known = remembered[symbol.location] { return known }
    guard frames.count < Self.deepestDefinition, !isUnderWay(symbol) else { return .unknown }

    let stored = apart {
      inFrame(Frame(symbol, realm: newNumber())) { storedValue(of: symbol) }
    }
    remembered[symbol.location] = stored
    return stored
  }

  /// Runs a macro or a getter. Its value is remembered only if it depends on nothing else.
  private func computedValue(of symbol: Symbol, receiver: Value?) -> Value {
    if let known = remembered[symbol.location] { return known }
    guard canAffordMore, frames.count < Self.deepestDefinition, !isUnderWay(symbol),
      symbol.isMacro || isWorthFollowing(symbol, arguments: Array(ifPresent: receiver))
    else {
      lose(receiver?.unlessTruthValue ?? .unknown)
      return .unknown
    }

    let result = enter(symbol, receiver: receiver, isOnSelf: receiver == frames.last?.receiver, runBody)
    // Only a literal is sure to be the same at every use.
    if case .return(let only?) = symbol.statements.only, case .literal = only.form {
      remembered[symbol.location] = result
    }
    return result
  }

  /// The value of a constant, a stored property or a case of an enum.
  func storedValue(of symbol: Symbol) -> Value {
    let written = symbol.value.map { expression in value(of: expression, as: symbol.typeNames) }
    guard !symbol.declaration.isCase else { return value(ofCase: symbol, lastWritten: written) }
    guard let written, !findings.hasSkippedCode else { return .unknown }
    // A read in the initial value is found when the property itself is studied.
    if written.asTest != nil || written.keyRead != nil { return .unknown }
    // Any code may change a mutable object, even through a constant.
    guard var table = written.table, table.identity != nil else { return written }
    table.identity = nil
    return .table(table.spoiled)
  }

  private func value(ofCase symbol: Symbol, lastWritten: Value?) -> Value {
    var rawValue: Literal?
    if symbol.declaration.kind == .namedCase { rawValue = .text(symbol.name) }
    if case .enumerator(let offset) = symbol.declaration.kind {
      // An enum counts from zero until a case has a value.
      let start = (lastWritten ?? .literal(.integer(0))).literal
      if case .integer(let base) = start { rawValue = .integer(base &+ offset) }
      if offset == 0 { rawValue = start }
    }
    guard symbol.isSwift, let type = symbol.ownerName else { return rawValue.map { .literal($0) } ?? .unknown }
    return .enumCase(EnumCase(typeName: type, name: symbol.name, rawValue: rawValue, namedAt: symbol.location))
  }

  /// Does the work as code that runs at another time, and throws away whatever it finds.
  private func apart(_ work: () -> Value) -> Value {
    let outside = (findings, memory, guards, landings)
    (findings, memory, guards, landings) = (Findings(), Memory(), [], [])
    defer { (findings, memory, guards, landings) = outside }
    return work()
  }
}

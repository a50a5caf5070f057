import Basics

/// What names and members stand for.
extension Evaluator {
  /// Past this many declarations of one name, there is no telling which is meant.
  static let mostNamesakes = 64
  /// Past this many, even picking out those of one type would take too long.
  static let mostNamesakesLookedAt = 1024
  private static let deepestDefinition = 24

  func value(ofName name: String, at site: Site) -> Value {
    if let local = frame.locals[name] ?? frame.locals[name.withoutUnderscore] { return local }
    if name == "self" || name == "Self" { return valueOfSelf }
    if name == "#function" { return .literal(.text(frame.symbol.name), namedAt: site) }
    if name == "standard", let suite = valueOfSelf.suite { return .store(suite == .unnamed ? .standard : suite) }

    let variable = name.withoutUnderscore
    let candidates = visibleDeclarations(named: name).nonEmpty ?? visibleDeclarations(named: variable)
    let declared = agreedValue(of: candidates)
    if let store = assignedStore(in: variable, declaredAs: declared, by: candidates) { return store }
    if declared == .unknown, let table = knowledge.table(in: variable, file: frame.symbol.fileIndex) {
      return .table(table)
    }
    if candidates.isEmpty, name.first?.isUppercase == true { return .type(name) }
    return declared.named(at: site)
  }

  var valueOfSelf: Value {
    if let receiver = frame.receiver, receiver.suite != nil { return receiver }
    guard let owner = frame.symbol.ownerName else { return .unknown }
    return Self.isStoreType([owner]) ? .store(.unnamed) : .type(owner)
  }

  func value(ofMember name: String, of baseExpression: Expression, at site: Site) -> Value {
    if baseExpression.isSelf, let assigned = frame.locals[name], frame.assignedNames.contains(name) { return assigned }
    let base = value(of: baseExpression, as: [])
    if let known = libraryMember(name, of: base) { return known }
    return value(ofProperty: name, of: base, isOwn: baseExpression.isSelf, at: site)
  }

  func value(ofProperty name: String, of base: Value, isOwn: Bool, at site: Site) -> Value {
    let all = declarations(named: name)
    var ofType: [Symbol] = []
    if case .type(let typeName) = base { ofType = all.filter { $0.owner == Word(typeName) } }
    if base.suite != nil { ofType = all.filter(\.extendsStore) }

    let declared = agreedValue(of: ofType)
    if isOwn || !ofType.isEmpty, let store = assignedStore(in: name, declaredAs: declared, by: ofType) { return store }
    guard ofType.isEmpty else { return declared.named(at: site) }

    if case .type = base, name.first?.isUppercase == true { return .type(name) }
    // Of an object of an unknown type, only a property that is always a store is worth a guess.
    guard knowledge.knows(.helper(name)) else { return .unknown }
    let guessed = agreedValue(of: all)
    return guessed.suite != nil || guessed.setting != nil ? guessed : .unknown
  }

  /// Swift's `.name` as a member of the type, or else as the only member of that name in the project.
  func resolved(_ value: Value, as type: [String]) -> Value {
    guard case .shorthand(let name, let site) = value else { return value }
    if name == "standard", Self.isStoreType(type) { return .store(.standard) }
    let members = declarations(named: name).filter { $0.owner != nil && $0.declaration.kind != .variable }
    let ofType = members.filter { member in type.contains { Word($0) == member.owner } }
    let candidates = ofType.nonEmpty ?? members
    return agreedValue(of: candidates).named(at: site)
  }

  /// What a property or global is set to where it is declared.
  func initialValue(ofVariable name: String) -> Value {
    let candidates = visibleDeclarations(named: name).nonEmpty ?? visibleDeclarations(named: "_" + name)
    guard let variable = candidates.filter({ $0.declaration.value != nil }).only else { return .unknown }
    return definedValue(of: variable)
  }

  private func declarations(named name: String) -> [Symbol] {
    guard code.countOfSymbols(named: name) <= Self.mostNamesakesLookedAt else { return [] }
    return code.symbols(named: name).filter { !$0.declaration.isCallable }
  }

  /// Those of the own type, else of the file, else the globals.
  private func visibleDeclarations(named name: String) -> [Symbol] {
    let all = declarations(named: name)
    guard !all.isEmpty else { return [] }
    let here = frame.symbol
    let ofOwnType = all.filter { $0.owner != nil && $0.owner == here.owner }
    let ofFile = all.filter { $0.fileIndex == here.fileIndex && ($0.owner == nil || $0.file.language == .cFamily) }
    let globals = all.filter { $0.owner == nil || ($0.file.language == .cFamily && $0.declaration.value != nil) }
    return ofOwnType.nonEmpty ?? ofFile.nonEmpty ?? globals.nonEmpty ?? all.filter { $0.fileIndex == here.fileIndex }
  }

  /// A variable that another file gives a store is the same one only if it is declared as a global or as a store.
  private func assignedStore(in variable: String, declaredAs declared: Value, by symbols: [Symbol]) -> Value? {
    guard declared == .unknown || declared == .store(.unnamed) else { return nil }
    if let assigned = knowledge.store(in: variable, file: frame.symbol.fileIndex) { return assigned }
    let isGlobal = symbols.contains { $0.owner == nil }
    return isGlobal || declared.suite != nil ? knowledge.store(in: variable, file: nil) : nil
  }

  /// A header's declaration of what is defined elsewhere has no say, unless it declares a store.
  private func agreedValue(of symbols: [Symbol]) -> Value {
    guard symbols.count <= Self.mostNamesakes else { return .unknown }
    let overrides = symbols.first.map { code.symbols(named: $0.name).prefix(Self.mostNamesakes) } ?? []
    let definitions = symbols.filter(\.isDefinition) + overrides.filter { $0.hasModifier("override") }
    let agreed = definitions.map(currentValue).anyOne
    guard agreed.suite == nil, symbols.contains(where: { Self.isStoreType($0.typeNames) }) else { return agreed }
    return .store(.unnamed)
  }

  /// A variable may have changed. Only its texts, collections and stores are trusted, since keys are often declared so.
  private func currentValue(of symbol: Symbol) -> Value {
    guard symbol.declaration.kind == .variable, symbol.declaration.value != nil else { return definedValue(of: symbol) }
    guard !symbol.hasPropertyWrapper else { return .unknown }
    switch definedValue(of: symbol) {
    case .null, .literal(.bool, _), .literal(.integer, _), .literal(.real, _): return .unknown
    case .literal(.text, _) where symbol.isInstanceProperty: return .unknown
    case .table(let table) where table.entries.isEmpty: return .table(table.adding(.open))
    case let value: return value
    }
  }

  func definedValue(of symbol: Symbol) -> Value {
    if let known = remembered[symbol.site] { return known }
    guard frames.count < Self.deepestDefinition, !frames.contains(where: { $0.symbol === symbol }) else {
      return .unknown
    }
    let isComputed =
      symbol.declaration.kind == .macro || (symbol.declaration.value == nil && symbol.declaration.body != nil)
    guard isComputed else {
      let stored = withoutFindings { inFrame(Frame(symbol)) { storedValue(of: symbol) } }
      remembered[symbol.site] = stored
      return stored
    }
    guard canAffordMore, symbol.declaration.kind == .macro || isWorthFollowing(symbol, arguments: []) else {
      return .unknown
    }
    let useCount = findings.uses.count
    let result = inFrame(Frame(symbol), runBody)
    if findings.uses.count == useCount, result != .unknown { remembered[symbol.site] = result }
    return result
  }

  private func storedValue(of symbol: Symbol) -> Value {
    let written = symbol.value.map { value(of: $0, as: symbol.typeNames) }
    switch symbol.declaration.kind {
    case .namedCase:
      return .literal(.text(symbol.name), namedAt: symbol.site)
    case .enumerator(let offset):
      // An enum counts from zero until a case has a value.
      let lastWritten = written ?? .literal(.integer(0))
      guard offset > 0 else { return lastWritten }
      guard case .integer(let base) = lastWritten.literal else { return .unknown }
      return .literal(.integer(base &+ offset))
    default:
      // What was read when the property was set is found when the property itself is studied.
      guard let written, written.asTest == nil, written.setting == nil else { return .unknown }
      return written
    }
  }

  private func withoutFindings(_ work: () -> Value) -> Value {
    var aside = Findings()
    swap(&aside, &findings)
    defer { findings = aside }
    return work()
  }
}

extension Symbol {
  var extendsStore: Bool { Evaluator.isStoreType(Array(ifPresent: ownerName)) }

  var isInstanceProperty: Bool { file.language == .swift && owner != nil && !hasModifier("static") }

  func hasModifier(_ modifier: Word) -> Bool {
    (declaration.range.lowerBound..<declaration.nameToken).contains { file.source[$0].is(modifier) }
  }

  var isDefinition: Bool {
    if case .enumerator = declaration.kind { return true }
    return declaration.value != nil || declaration.body != nil || declaration.kind == .namedCase
  }
}

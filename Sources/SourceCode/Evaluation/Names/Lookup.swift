import Basics

/// Finding the declarations that a name means, without the types that a compiler would have.
extension Evaluator {
  /// Past this many declarations of one name, there is no telling which is meant.
  static let mostNamesakes = 64
  private static let mostCases = 1000

  /// Every declaration of the name that is not a function. Empty if there are too many.
  func declarations(named name: String) -> [Symbol] {
    guard code.countOfSymbols(named: name) <= Self.mostNamesakes else { return [] }
    return code.symbols(named: name).filter { symbol in !symbol.declaration.isCallable }
  }

  /// A type's declarations of the name, or with nil those at the top of a file. Empty if there are too many.
  func symbols(named name: String, ownedBy owner: Word?) -> [Symbol] {
    guard code.countOfSymbols(named: name, ownedBy: owner) <= Self.mostNamesakes else { return [] }
    return code.symbols(named: name, ownedBy: owner)
  }

  private func declarations(named name: String, ownedBy owner: Word?) -> [Symbol] {
    symbols(named: name, ownedBy: owner).filter { symbol in !symbol.declaration.isCallable }
  }

  /// The declarations that a bare name can mean here, from the nearest scope that has any.
  func visibleDeclarations(named name: String) -> [Symbol] {
    let here = frame.symbol
    // In a protocol's extension, the receiver's own type has the say.
    for owner in [frame.receiver?.typeName.map(Word.init), here.owner].compacted() {
      if let members = declarations(named: name, ownedBy: owner).nonEmpty { return members }
    }
    let inThisFile = declarations(named: name).filter { symbol in symbol.fileIndex == here.fileIndex }
    let atTopOfFiles = declarations(named: name, ownedBy: nil)

    // In C and Objective-C, a declaration inside `@implementation` is not confined to that class.
    let ofFileScope = here.isSwift ? atTopOfFiles.filter { symbol in symbol.fileIndex == here.fileIndex } : inThisFile
    if !ofFileScope.isEmpty { return ofFileScope }
    let globalsInsideClasses = declarations(named: name).filter { symbol in
      !symbol.isSwift && symbol.owner != nil && symbol.declaration.value != nil
    }
    // What is left in this file may belong to a type around this one, or to its superclass.
    return (atTopOfFiles + globalsInsideClasses).nonEmpty ?? inThisFile
  }

  /// The declarations of `name` or `_name`.
  func declarations(ofVariable name: String) -> [Symbol] {
    visibleDeclarations(named: name).nonEmpty ?? visibleDeclarations(named: "_" + name)
  }

  /// The declarations of a property that belong to the type of `base`.
  func declarations(ofProperty name: String, of base: Value) -> [Symbol] {
    if base.isStore { return declarations(named: name).filter(\.extendsStore) }
    if base.isScalar { return declarations(named: name).filter(\.extendsScalar) }
    guard let type = base.typeName else { return [] }
    if let own = declarations(named: name, ownedBy: Word(type)).nonEmpty { return own }
    guard base != .type(type) else { return [] }
    return declarations(named: name).filter { symbol in symbol.extendsProtocol(in: code) }
  }

  /// The cases of an enum. Nil unless the project has just one of that name, and all of its cases are compiled.
  func cases(ofEnum type: String) -> [Symbol]? {
    guard code.countOfMembers(of: Word(type)) <= Self.mostCases else { return nil }
    let cases = code.members(of: Word(type)).filter(\.declaration.isCase)
    payForCopying(cases.count)
    let enums = cases.map { symbol in [symbol.fileIndex, symbol.declaration.owner?.nameToken] }
    let undecidedDepths = cases.map { symbol in code[symbol.location].undecidedDepth }
    guard Set(enums).count == 1, Set(undecidedDepths).count == 1 else { return nil }
    return cases
  }
}

/// Swift's `.name`, whose type the compiler takes from its context.
extension Evaluator {
  /// As a member of a type with these names in it. Other values stay as they are.
  func resolved(_ value: Value, as type: [String]) -> Value {
    guard case .shorthand(let name, _) = value else { return value }
    if name == "standard", Self.isStoreType(type) { return .store(.standard) }
    let members = type.flatMap { typeName in declarations(named: name, ownedBy: Word(typeName)) }
    return resolved(value, among: members)
  }

  /// As a member of any type. A wrong guess costs little here, since it must also be one of the bundle's keys.
  func resolvedAsKey(_ value: Value) -> Value {
    guard case .shorthand(let name, _) = value else { return value }
    let members = declarations(named: name).filter { symbol in symbol.owner != nil && !symbol.isInstanceProperty }
    let likely = resolved(value, among: members)
    guard likely == .unknown else { return likely }
    // Several types have the name, and only one may make a text of it.
    let texts = members.map { member in resolved(value, among: [member]) }.filter { candidate in candidate.text != nil }
    return texts.first { candidate in wantedKeys.contains(candidate.text ?? "") } ?? texts.anyOne
  }

  /// As a member of a type that the declaration around it names. Any other may be the system's, and is unknown.
  func resolvedAsValue(_ value: Value) -> Value {
    guard case .shorthand(let name, let location) = value else { return value }
    let context = code.symbol(containing: location)
    let members = declarations(named: name).filter { symbol in
      guard let owner = symbol.owner, let context else { return false }
      return context.owner == owner || context.words.contains(owner)
    }
    return members.isEmpty ? .unknown : resolved(value, among: members)
  }

  func resolvedAsStore(_ value: Value) -> Value {
    resolved(value, as: ["UserDefaults"])
  }

  private func resolved(_ value: Value, among members: [Symbol]) -> Value {
    guard case .shorthand(_, let location) = value, !members.isEmpty else { return value }
    return agreedValue(of: members, receiver: nil).named(at: location)
  }
}

import Basics

/// Every place that has one of the wanted keys, as a string or through a constant.
///
/// It goes by tokens alone. So a key counts as used even where the evaluator does not understand how.
struct Mentions {
  struct Mention {
    let key: String
    let location: TokenLocation
    var kind = KeyUse.Mention.plain
  }

  /// A declaration that stands for a key. Defining one is no use of the key.
  private struct KeyConstant {
    let key: String
    let symbol: Symbol
  }

  /// The constants of one name. A project may have thousands of `Keys.name`, so those of types are kept by type.
  private struct Namesakes {
    var global: [KeyConstant] = []
    var byOwner: [Word: [KeyConstant]] = [:]
    var membersByFile: [Int: [KeyConstant]] = [:]
    var members: [KeyConstant] = []

    mutating func add(_ constant: KeyConstant) {
      guard constant.symbol.file.language == .swift, let owner = constant.symbol.owner else {
        return global.append(constant)
      }
      byOwner[owner, default: []].append(constant)
      membersByFile[constant.symbol.fileIndex, default: []].append(constant)
      members.append(constant)
    }
  }

  private(set) var all: [Mention] = []
  /// The names that are spelled like a key. They count only where the code makes keys of names.
  private(set) var namesakes: [Mention] = []
  private let code: Codebase
  private let evaluator: Evaluator
  private var constants: [Word: Namesakes] = [:]
  private var unsearchedNames: [Word] = []

  /// How many constants may stand between a key and its use.
  private static let longestChain = 6

  init(of keys: Set<String>, in code: Codebase, evaluator: Evaluator) {
    self.code = code
    self.evaluator = evaluator
    for location in code.locations(of: WordSet(keys.map(Word.init))) {
      let text = code.text(at: location)
      let startsTemplate = code.files[location.file].source.opens(.template, at: location.token - 1)
      guard keys.contains(text), !startsTemplate else { continue }
      if code[location].kind == .string { add(text, at: location) } else { addNamesake(of: text, at: location) }
    }
    for round in 1...Self.longestChain {
      guard let names = unsearchedNames.nonEmpty else { break }
      unsearchedNames = []
      for location in code.locations(of: WordSet(names)) where code[location].kind == .name {
        for key in self.keys(namedAt: location) { add(key, at: location, mayDefine: round < Self.longestChain) }
      }
    }
    addEnumerations()
  }

  private mutating func add(_ key: String, at location: TokenLocation, mayDefine: Bool = true) {
    if mayDefine, let symbol = code.symbol(containing: location),
      symbol.declaration.value?.contains(location.token) == true,
      !symbol.declaration.isCallable, !symbol.hasPropertyWrapper, evaluator.constantText(of: symbol) == key
    {
      return define(key, by: symbol)
    }
    let source = code.files[location.file].source
    let keyEnd = source.has("rawValue", at: location.token + 2) ? location.token + 2 : location.token
    let isBeforeColon = source.has(":", at: keyEnd + 1) && !isCaseLabel(location)
    all.append(Mention(key: key, location: location, kind: isBeforeColon ? .maySupplyValue : .plain))
  }

  private func isCaseLabel(_ location: TokenLocation) -> Bool {
    let source = code.files[location.file].source
    let lineStart = (max(0, location.token - 40)...location.token).last { source[$0].startsLine }
    return lineStart.map { source[$0].is("case") } == true || source.has("?", at: location.token - 1)
  }

  private mutating func define(_ key: String, by symbol: Symbol) {
    // A decoder uses its keys without the code naming them.
    if symbol.owner == "CodingKeys" { all.append(Mention(key: key, location: symbol.location, kind: .property)) }
    if constants[symbol.word] == nil { unsearchedNames.append(symbol.word) }
    constants[symbol.word, default: Namesakes()].add(KeyConstant(key: key, symbol: symbol))
  }

  /// A name that is spelled like the key counts only where its spelling can become a text.
  private mutating func addNamesake(of key: String, at location: TokenLocation) {
    namesakes.append(Mention(key: key, location: location, kind: .property))
    if isArgumentOfMacro(location) { return all.append(Mention(key: key, location: location)) }
    guard let symbol = code.symbol(containing: location), symbol.location == location else { return }
    if symbol.declaration.kind == .namedCase { return define(key, by: symbol) }
    let isDecoded = symbol.declaration.owner?.isDecodable == true && symbol.declaration.body == nil
    let isProperty = !symbol.declaration.isCallable
    // Objective-C can reach a property or method by its name. One with a plain word for a name is likely chance.
    let isOfObjectiveC = symbol.declaration.kind == .method || symbol.hasModifier("@property")
    let isFilledByName = isProperty && (isDecoded || symbol.extendsStore || symbol.mayBeStoredUnderItsName)
    let isReachedByName = isOfObjectiveC && key != key.lowercased()
    if isFilledByName || isReachedByName { all.append(Mention(key: key, location: location, kind: .property)) }
  }

  /// A macro can make a text of a name that it is given.
  private func isArgumentOfMacro(_ location: TokenLocation) -> Bool {
    let source = code.files[location.file].source
    let longestArguments = 16
    let nearby = max(1, location.token - longestArguments)..<max(1, location.token)
    guard let list = nearby.last(where: { source.opens(.round, at: $0) && source[$0].next > location.token }),
      source.isName(at: list - 1)
    else { return false }
    return code.symbols(named: source.text(at: list - 1)).contains { macro in
      macro.declaration.kind == .macro && macro.declaration.isCallable && !macro.contains(location)
    }
  }

  private func keys(namedAt location: TokenLocation) -> [String] {
    guard code.symbol(containing: location)?.location != location else { return [] }
    let file = code.files[location.file]
    let isMember = file.source.has(".", at: location.token - 1)
    var qualifier: Word?
    if isMember, file.source.isName(at: location.token - 2) {
      let name = file.source.text(at: location.token - 2)
      if name.first?.isUppercase == true, name != "Self" { qualifier = Word(name) }
    }

    guard let namesakes = constants[code[location].word] else { return [] }
    let members: [KeyConstant]
    if !isMember {
      let ofOwnType = code.symbol(containing: location)?.owner.flatMap { namesakes.byOwner[$0] }
      members = (namesakes.membersByFile[location.file] ?? []) + (ofOwnType ?? [])
    } else if let qualifier, code.hasSymbol(named: code[location].word, ownedBy: qualifier) {
      members = namesakes.byOwner[qualifier] ?? []
    } else {
      // A qualifier that the project gives no such member may be an alias.
      members = namesakes.members
    }
    return (namesakes.global + members).map(\.key).distinct()
  }

  /// `Keys.allCases` uses every case.
  private mutating func addEnumerations() {
    let members = constants.values.flatMap(\.members)
    guard !members.isEmpty else { return }
    for location in code.locations(of: ["allCases"]) {
      let source = code.files[location.file].source
      let isQualified = source.has(".", at: location.token - 1) && !source.has("Self", at: location.token - 2)
      let type = isQualified ? source.tokens[safe: location.token - 2]?.word : code.symbol(containing: location)?.owner
      let keys = members.filter { $0.symbol.owner == type }.map(\.key).sorted()
      all += keys.map { Mention(key: $0, location: location, kind: .maySupplyValue) }
    }
  }
}

extension Symbol {
  private static let storageWords = ["default", "stor", "pref", "persist"]

  /// Whether a macro or a library may keep a property in the defaults: `@Stored var sound`, or `@dynamic sound`.
  fileprivate var mayBeStoredUnderItsName: Bool {
    let source = file.source
    if hasModifier("@dynamic") { return true }
    var attributes = Array(declaration.range.lowerBound..<declaration.nameToken)
    // An attribute with arguments has the key among them.
    attributes.removeAll { index in source.opens(.round, at: index + 1) }
    if let type = declaration.owner?.nameToken {
      let longestHead = 16
      let head = max(0, type - longestHead)..<type
      attributes += head.reversed().prefix { index in source[index].bracket != .curly }
    }
    return attributes.contains { index in
      source.isAttribute(at: index) && Self.storageWords.contains(where: source.text(at: index).lowercased().has)
    }
  }
}

extension Evaluator {
  /// The text that a constant stands for, unless defining it also reads a key.
  fileprivate func constantText(of symbol: Symbol) -> String? {
    let longestDefinition = 24
    guard symbol.tokenCount <= longestDefinition, study(symbol).uses.isEmpty else { return nil }
    return evaluate(root: symbol) { symbol.isComputed ? runBody() : storedValue(of: symbol) }.text
  }
}

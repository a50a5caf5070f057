import Basics

/// Every place that has one of the wanted keys, as a string or through a constant.
///
/// It goes by tokens alone. So a key counts as used even where the evaluator does not understand how.
struct Mentions {
  struct Mention {
    let key: String
    let site: Site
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
  private let code: Codebase
  private let evaluator: Evaluator
  private var constants: [Word: Namesakes] = [:]
  private var unsearchedNames: [Word] = []

  /// How many constants may stand between a key and its use.
  private static let longestChain = 6

  init(of keys: Set<String>, in code: Codebase, evaluator: Evaluator) {
    self.code = code
    self.evaluator = evaluator
    for site in code.sites(of: WordSet(keys.map(Word.init))) {
      let text = code.text(at: site)
      let startsTemplate = code.files[site.file].source.opens(.template, at: site.token - 1)
      guard keys.contains(text), !startsTemplate else { continue }
      if code[site].kind == .string { add(text, at: site) } else { addNamesake(of: text, at: site) }
    }
    for round in 1...Self.longestChain {
      guard let names = unsearchedNames.nonEmpty else { break }
      unsearchedNames = []
      for site in code.sites(of: WordSet(names)) where code[site].kind == .name {
        for key in self.keys(namedAt: site) { add(key, at: site, mayDefine: round < Self.longestChain) }
      }
    }
    addEnumerations()
  }

  private mutating func add(_ key: String, at site: Site, mayDefine: Bool = true) {
    if mayDefine, let symbol = code.symbol(containing: site), symbol.declaration.value?.contains(site.token) == true,
      !symbol.declaration.isCallable, !symbol.hasPropertyWrapper, evaluator.constantText(of: symbol) == key
    {
      return define(key, by: symbol)
    }
    let source = code.files[site.file].source
    let keyEnd = source.has("rawValue", at: site.token + 2) ? site.token + 2 : site.token
    let isBeforeColon = source.has(":", at: keyEnd + 1) && !isCaseLabel(site)
    all.append(Mention(key: key, site: site, kind: isBeforeColon ? .dictionaryKey : .plain))
  }

  private func isCaseLabel(_ site: Site) -> Bool {
    let source = code.files[site.file].source
    let lineStart = (max(0, site.token - 40)...site.token).last { source[$0].startsLine }
    return lineStart.map { source[$0].is("case") } == true || source.has("?", at: site.token - 1)
  }

  private mutating func define(_ key: String, by symbol: Symbol) {
    // A decoder uses its keys without the code naming them.
    if symbol.owner == "CodingKeys" { all.append(Mention(key: key, site: symbol.site, kind: .property)) }
    if constants[symbol.word] == nil { unsearchedNames.append(symbol.word) }
    constants[symbol.word, default: Namesakes()].add(KeyConstant(key: key, symbol: symbol))
  }

  /// A name that is spelled like the key counts only where its spelling can become a text.
  private mutating func addNamesake(of key: String, at site: Site) {
    if isArgumentOfMacro(site) { return all.append(Mention(key: key, site: site)) }
    guard let symbol = code.symbol(containing: site), symbol.site == site else { return }
    if symbol.declaration.kind == .namedCase { return define(key, by: symbol) }
    let isDecoded = symbol.declaration.owner?.isDecodable == true && symbol.declaration.body == nil
    let isProperty = !symbol.declaration.isCallable
    // Objective-C can reach a property or method by its name. One with a plain word for a name is likely chance.
    let isOfObjectiveC = symbol.declaration.kind == .method || symbol.hasModifier("@property")
    let isFilledByName = isProperty && (isDecoded || symbol.extendsStore)
    let isReachedByName = isOfObjectiveC && key != key.lowercased()
    if isFilledByName || isReachedByName { all.append(Mention(key: key, site: site, kind: .property)) }
  }

  /// A macro can make a text of a name that it is given.
  private func isArgumentOfMacro(_ site: Site) -> Bool {
    let source = code.files[site.file].source
    let longestArguments = 16
    let nearby = max(1, site.token - longestArguments)..<max(1, site.token)
    guard let list = nearby.last(where: { source.opens(.round, at: $0) && source[$0].next > site.token }),
      source.isName(at: list - 1)
    else { return false }
    return code.symbols(named: source.text(at: list - 1)).contains { macro in
      macro.declaration.kind == .macro && macro.declaration.isCallable && !macro.contains(site)
    }
  }

  private func keys(namedAt site: Site) -> [String] {
    guard code.symbol(containing: site)?.site != site else { return [] }
    let file = code.files[site.file]
    let isMember = file.source.has(".", at: site.token - 1)
    var qualifier: Word?
    if isMember, file.source.isName(at: site.token - 2) {
      let name = file.source.text(at: site.token - 2)
      if name.first?.isUppercase == true, name != "Self" { qualifier = Word(name) }
    }

    guard let namesakes = constants[code[site].word] else { return [] }
    let members: [KeyConstant]
    if !isMember {
      let ofOwnType = code.symbol(containing: site)?.owner.flatMap { namesakes.byOwner[$0] }
      members = (namesakes.membersByFile[site.file] ?? []) + (ofOwnType ?? [])
    } else if let qualifier, code.hasSymbol(named: code[site].word, ownedBy: qualifier) {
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
    for site in code.sites(of: ["allCases"]) {
      let source = code.files[site.file].source
      let isQualified = source.has(".", at: site.token - 1) && !source.has("Self", at: site.token - 2)
      let type = isQualified ? source.tokens[safe: site.token - 2]?.word : code.symbol(containing: site)?.owner
      let keys = members.filter { $0.symbol.owner == type }.map(\.key).sorted()
      all += keys.map { Mention(key: $0, site: site, kind: .dictionaryKey) }
    }
  }
}

extension Evaluator {
  /// The text that a constant stands for, unless defining it also reads a key.
  fileprivate func constantText(of symbol: Symbol) -> String? {
    let longestDefinition = 24
    guard symbol.tokenCount <= longestDefinition, study(symbol).uses.isEmpty else { return nil }
    return definedValue(of: symbol).text
  }
}

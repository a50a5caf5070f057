import Basics

/// A project's files, with their declarations by name. A file with a fault declares nothing.
final class Codebase {
  let files: [SourceFile]
  /// Every declaration and then every macro, in the order of the files. `names` and `owners` have the same order.
  private var allIndices: [DeclarationIndex] = []
  private let names: WordIndex
  private let owners: WordIndex

  // Few of a project's declarations are ever looked at, so these hold only what was asked for.
  private var madeSymbols: [DeclarationIndex: Symbol] = [:]
  private var indicesByName: [Word: [DeclarationIndex]] = [:]
  /// By name and then by owner.
  private var indicesByOwner: [Word: [Word?: [DeclarationIndex]]] = [:]
  private var typesByName: [Word: DeclaredType] = [:]

  /// What the declarations in a type and its extensions say of it.
  private struct DeclaredType {
    let members: [DeclarationIndex]
    let kinds: Set<Declaration.Owner.Kind>
    let inheritsFromUserDefaults: Bool
  }

  /// Made when a variable's value is first needed.
  private(set) lazy var changes = VariableChanges(in: files)

  /// From each `@interface Name : Superclass`.
  private lazy var objectiveCSuperclasses: [Word: Word] = {
    let pairs = locations(of: ["@interface"]).compactMap { location -> (Word, Word)? in
      let source = files[location.file].source
      guard source.has(":", at: location.token + 2), source.isName(at: location.token + 3) else { return nil }
      return (source[location.token + 1].word, source[location.token + 3].word)
    }
    return Dictionary(pairs) { first, _ in first }
  }()

  private lazy var functionsWithAutoclosure = Set(
    locations(of: ["@autoclosure"]).compactMap(symbol(containing:)).map(\.word))

  /// Whether the code gives its views another store for `@AppStorage` than the standard one.
  private(set) lazy var choosesStoreForViews = !locations(of: ["defaultAppStorage"]).isEmpty

  /// A declaration or macro, by its file and its index there.
  private struct DeclarationIndex: Hashable {
    let file: Int32
    let index: Int32
    let isMacro: Bool

    init(file: Int, index: Int, isMacro: Bool) {
      self.file = Int32(file)
      self.index = Int32(index)
      self.isMacro = isMacro
    }
  }

  init(_ files: [SourceFile]) {
    self.files = files
    var names: [Word?] = []
    var owners: [Word?] = []
    let soundFiles = files.enumerated().filter { _, file in file.fault == nil }
    let count = soundFiles.map { _, file in file.declarations.count + file.macros.count }.reduce(0, +)
    allIndices.reserveCapacity(count)
    names.reserveCapacity(count)
    owners.reserveCapacity(count)
    for (fileIndex, file) in soundFiles {
      allIndices += file.declarations.indices.map { index in
        DeclarationIndex(file: fileIndex, index: index, isMacro: false)
      }
      names += file.declaredNames
      owners += file.ownerNames
    }
    for (fileIndex, file) in soundFiles {
      for (index, macro) in file.macros.enumerated() {
        allIndices.append(DeclarationIndex(file: fileIndex, index: index, isMacro: true))
        names.append(file.source[macro.nameToken].word)
        owners.append(macro.owner?.name)
      }
    }
    self.names = WordIndex(names)
    self.owners = WordIndex(owners)
  }

  var tokenCount: Int { files.map(\.tokens.count).reduce(0, +) }

  subscript(location: TokenLocation) -> Token { files[location.file].source[location.token] }

  func text(at location: TokenLocation) -> String { files[location.file].source.text(at: location.token) }
  func place(of location: TokenLocation) -> Place { files[location.file].place(ofToken: location.token) }

  func symbols(named name: String) -> [Symbol] { indices(named: Word(name)).map(symbol(at:)) }

  func countOfSymbols(named name: String) -> Int { indices(named: Word(name)).count }

  /// A nil owner stands for the top of a file.
  func symbols(named name: String, ownedBy owner: Word?) -> [Symbol] {
    indices(named: Word(name), ownedBy: owner).map(symbol(at:))
  }

  func countOfSymbols(named name: String, ownedBy owner: Word?) -> Int {
    indices(named: Word(name), ownedBy: owner).count
  }

  func hasFunction(named name: String) -> Bool {
    indices(named: Word(name), ownedBy: nil).contains { index in declaration(at: index).isCallable }
  }

  func hasSymbol(named name: Word, ownedBy owner: Word) -> Bool {
    !indices(named: name, ownedBy: owner).isEmpty
  }

  private func indices(named name: Word, ownedBy owner: Word?) -> [DeclarationIndex] {
    if let byOwner = indicesByOwner[name] { return byOwner[owner] ?? [] }
    let byOwner = Dictionary(grouping: indices(named: name)) { index in declaration(at: index).owner?.name }
    indicesByOwner[name] = byOwner
    return byOwner[owner] ?? []
  }

  private func indices(named name: Word) -> [DeclarationIndex] {
    if let known = indicesByName[name] { return known }
    let found = names.positions(of: name).map { position in allIndices[position] }
    indicesByName[name] = found
    return found
  }

  private func declaredType(_ name: Word) -> DeclaredType {
    if let known = typesByName[name] { return known }
    let members = owners.positions(of: name).map { position in allIndices[position] }
    let headers = members.compactMap { member in declaration(at: member).owner }
    let type = DeclaredType(
      members: members, kinds: Set(headers.map(\.kind)),
      inheritsFromUserDefaults: headers.contains(where: \.inheritsFromUserDefaults))
    typesByName[name] = type
    return type
  }

  /// In the order of the files.
  func members(of type: Word) -> [Symbol] { declaredType(type).members.map(symbol(at:)) }

  func countOfMembers(of type: Word) -> Int { declaredType(type).members.count }

  func isObjectiveCClass(_ type: Word?, below ancestor: Word) -> Bool {
    let deepestHierarchy = 16
    let lineage = sequence(first: type) { subclass in subclass.flatMap { self.objectiveCSuperclasses[$0] } }
    return lineage.dropFirst().prefix(deepestHierarchy).contains(ancestor)
  }

  func takesAutoclosure(_ function: String) -> Bool { functionsWithAutoclosure.contains(Word(function)) }

  func isSubclassOfStore(_ type: Word) -> Bool { declaredType(type).inheritsFromUserDefaults }

  /// What the project declares under a type's name. An extension alone is of a library's type.
  func kinds(ofType type: Word) -> Set<Declaration.Owner.Kind> { declaredType(type).kinds }

  /// The macro, function or property in which the token stands.
  func symbol(containing location: TokenLocation) -> Symbol? {
    let file = files[location.file]
    guard file.fault == nil else { return nil }
    // A macro comes first, since it can stand inside a function.
    return [true, false].firstResult { isMacro in
      let declarations = isMacro ? file.macros : file.declarations
      let index = declarations.partitioningIndex(where: { $0.range.lowerBound > location.token }) - 1
      guard declarations[safe: index]?.range.contains(location.token) == true else { return nil }
      return symbol(at: DeclarationIndex(file: location.file, index: index, isMacro: isMacro))
    }
  }

  private func declaration(at declarationIndex: DeclarationIndex) -> Declaration {
    let file = files[Int(declarationIndex.file)]
    return (declarationIndex.isMacro ? file.macros : file.declarations)[Int(declarationIndex.index)]
  }

  private func symbol(at declarationIndex: DeclarationIndex) -> Symbol {
    if let made = madeSymbols[declarationIndex] { return made }
    let fileIndex = Int(declarationIndex.file)
    let symbol = Symbol(declaration(at: declarationIndex), in: files[fileIndex], at: fileIndex)
    madeSymbols[declarationIndex] = symbol
    return symbol
  }

  /// Every name and string that is one of the words, in the order of the files.
  func locations(of words: WordSet) -> [TokenLocation] {
    let listed = Array(words.words)
    let candidates = files.indices.filter { index in files[index].mayHave(anyOf: listed) }
    return locations(inFiles: candidates) { token, _ in words.contains(token.word) }
  }

  @inline(__always) func locations(
    inFiles fileIndices: [Int]? = nil, where passes: @Sendable (Token, SourceFile) -> Bool
  ) -> [TokenLocation] {
    let files = files
    let ofEachFile = (fileIndices ?? Array(files.indices)).parallelMap { index in
      let file = files[index]
      let tokens = file.tokens
      var locations: [TokenLocation] = []
      for token in tokens.indices where passes(tokens[token], file) {
        locations.append(TokenLocation(file: index, token: token))
      }
      return locations
    }
    return Array(ofEachFile.joined())
  }
}

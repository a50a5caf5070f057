import Basics

/// A project's files, with their declarations by name. A file with a fault declares nothing.
final class Codebase {
  let files: [SourceFile]
  private var locationsByName: [Word: [Location]] = [:]
  /// Few of a project's declarations are ever looked at, so a symbol is made when it is first asked for.
  private var madeSymbols: [Location: Symbol] = [:]
  private var ownersByName: [Word: Set<Word>] = [:]

  /// A declaration or macro, by its file and its index there.
  private struct Location: Hashable {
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
    for isMacro in [false, true] {
      for (fileIndex, file) in files.enumerated() where file.fault == nil {
        for (index, declaration) in (isMacro ? file.macros : file.declarations).enumerated() {
          let location = Location(file: fileIndex, index: index, isMacro: isMacro)
          locationsByName[file.source[declaration.nameToken].word, default: []].append(location)
        }
      }
    }
  }

  var tokenCount: Int { files.map(\.tokens.count).reduce(0, +) }

  subscript(site: Site) -> Token { files[site.file].source[site.token] }

  func text(at site: Site) -> String { files[site.file].source.text(at: site.token) }
  func place(of site: Site) -> Place { files[site.file].place(ofToken: site.token) }

  func symbols(named name: String) -> [Symbol] { (locationsByName[Word(name)] ?? []).map(symbol(at:)) }

  func countOfSymbols(named name: String) -> Int { locationsByName[Word(name)]?.count ?? 0 }

  func hasSymbol(named name: Word, ownedBy owner: Word) -> Bool {
    if let known = ownersByName[name] { return known.contains(owner) }
    let locations = locationsByName[name] ?? []
    let owners = Set(locations.compactMap { declaration(at: $0).owner?.name })
    ownersByName[name] = owners
    return owners.contains(owner)
  }

  func symbols(ownedBy owners: WordSet) -> [Symbol] {
    files.indices.filter { files[$0].fault == nil }.flatMap { file in
      let declarations = files[file].declarations
      let owned = declarations.indices.filter { declarations[$0].owner.map { owners.contains($0.name) } == true }
      return owned.map { symbol(at: Location(file: file, index: $0, isMacro: false)) }
    }
  }

  /// The macro, function or property in which the token stands.
  func symbol(containing site: Site) -> Symbol? {
    let file = files[site.file]
    guard file.fault == nil else { return nil }
    // A macro comes first, since it can stand inside a function.
    return [true, false].firstResult { isMacro in
      let declarations = isMacro ? file.macros : file.declarations
      let index = declarations.partitioningIndex(where: { $0.range.lowerBound > site.token }) - 1
      guard declarations[safe: index]?.range.contains(site.token) == true else { return nil }
      return symbol(at: Location(file: site.file, index: index, isMacro: isMacro))
    }
  }

  private func declaration(at location: Location) -> Declaration {
    let file = files[Int(location.file)]
    return (location.isMacro ? file.macros : file.declarations)[Int(location.index)]
  }

  private func symbol(at location: Location) -> Symbol {
    if let made = madeSymbols[location] { return made }
    let symbol = Symbol(declaration(at: location), in: files[Int(location.file)], at: Int(location.file))
    madeSymbols[location] = symbol
    return symbol
  }

  /// Every name and string that is one of the words, in the order of the files.
  func sites(of words: WordSet) -> [Site] {
    sites { token, _ in words.contains(token.word) }
  }

  @inline(__always) func sites(where passes: @Sendable (Token, SourceFile) -> Bool) -> [Site] {
    let files = files
    let ofEachFile = Array(files.indices).parallelMap { index in
      let file = files[index]
      let tokens = file.tokens
      var sites: [Site] = []
      for token in tokens.indices where passes(tokens[token], file) { sites.append(Site(file: index, token: token)) }
      return sites
    }
    return Array(ofEachFile.joined())
  }
}

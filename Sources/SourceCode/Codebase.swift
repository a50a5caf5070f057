import Basics

/// One token of one file.
struct Site: Hashable, Sendable {
  let file: Int
  let token: Int
}

/// A declaration together with its file.
final class Symbol {
  let fileIndex: Int
  let file: SourceFile
  let declaration: Declaration

  init(_ declaration: Declaration, in file: SourceFile, at fileIndex: Int) {
    self.declaration = declaration
    self.file = file
    self.fileIndex = fileIndex
  }

  var site: Site { Site(file: fileIndex, token: declaration.nameToken) }
  var name: String { file.source.text(at: declaration.nameToken) }
  var word: Word { file.source[declaration.nameToken].word }
  var owner: Word? { declaration.owner?.name }
  var ownerName: String? { declaration.owner.map { file.source.text(at: $0.nameToken) } }
  var tokenCount: Int { declaration.range.count }

  func contains(_ other: Site) -> Bool {
    other.file == fileIndex && declaration.range.contains(other.token)
  }

  func has(any words: WordSet, in part: KeyPath<Declaration, Range<Int>?>) -> Bool {
    guard let range = declaration[keyPath: part] else { return false }
    return file.source.contains(any: words, in: range)
  }

  /// What it is set to.
  lazy var value: Expression? = declaration.value.map { range in
    var parser = Parser(range, in: file)
    return parser.wholeExpression()
  }

  /// What runs when it is called or read.
  lazy var statements: [Statement] = {
    let isMacro = declaration.kind == .macro
    guard let range = isMacro ? declaration.value : declaration.body else { return [] }
    var parser = Parser(range, in: file)
    let statements = parser.statements()
    return isMacro || file.language == .swift ? statements.returningOnlyExpression : statements
  }()

  lazy var parameters: [Parameter] = Parameter.list(of: declaration, in: file)
}

/// A project's files, with their declarations by name. A file with a fault declares nothing.
final class Codebase {
  let files: [SourceFile]
  private let symbolsOfFile: [[Symbol]]
  private let macrosOfFile: [[Symbol]]
  private var symbolsByName: [Word: [Symbol]] = [:]

  init(_ files: [SourceFile]) {
    func symbols(_ part: KeyPath<SourceFile, [Declaration]>) -> [[Symbol]] {
      files.enumerated().map { index, file in
        file.fault == nil ? file[keyPath: part].map { Symbol($0, in: file, at: index) } : []
      }
    }
    self.files = files
    symbolsOfFile = symbols(\.declarations)
    macrosOfFile = symbols(\.macros)
    symbolsByName.reserveCapacity(symbolsOfFile.map(\.count).reduce(0, +))
    for symbol in (symbolsOfFile + macrosOfFile).joined() { symbolsByName[symbol.word, default: []].append(symbol) }
  }

  var tokenCount: Int { files.map(\.tokens.count).reduce(0, +) }

  subscript(site: Site) -> Token { files[site.file].source[site.token] }

  func text(at site: Site) -> String { files[site.file].source.text(at: site.token) }
  func place(of site: Site) -> Place { files[site.file].place(ofToken: site.token) }

  func symbols(named name: String) -> [Symbol] { symbolsByName[Word(name)] ?? [] }

  func symbols(ownedBy owners: WordSet) -> [Symbol] {
    symbolsOfFile.joined().filter { $0.owner.map(owners.contains) == true }
  }

  /// The macro, function or property in which the token stands.
  func symbol(containing site: Site) -> Symbol? {
    [macrosOfFile[site.file], symbolsOfFile[site.file]].firstResult { symbols in
      var candidates = symbols[...]
      while candidates.count > 1 {
        let middle = candidates.startIndex + candidates.count / 2
        let startsAfter = symbols[middle].declaration.range.lowerBound > site.token
        candidates = startsAfter ? candidates[..<middle] : candidates[middle...]
      }
      return candidates.first { $0.contains(site) }
    }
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

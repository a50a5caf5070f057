import Basics

/// The places where code may change a variable after its declaration. It goes by tokens and names, without types.
struct VariableChanges {
  /// A name before an assignment or a mutating call, or after `&`.
  private struct Change: Sendable {
    let name: Word
    let location: TokenLocation
    /// What stands before its dot.
    let qualifier: Word?
  }

  private let byName: [Word: [Change]]

  /// Past this many changes to variables of one name, any of them counts as changed.
  private static let mostChangesLookedAt = 256
  private static let updatingOperators: WordSet = ["=", "+=", "-=", "*=", "/=", "|=", "&=", "++", "--"]
  /// The lexer gives `%=` and its like as two tokens.
  private static let firstHalves: WordSet = ["%", "^", "<<", ">"]
  private static let statementKeywords: WordSet = ["else", "do", "in", "return"]
  private static let mutatingMethods = [
    "append", "insert", "remove", "merge", "update", "toggle", "negate", "sort", "reverse", "shuffle", "swap", "form",
    "pop", "replace", "round", "set", "add",
  ]

  init(in files: [SourceFile]) {
    let ownMutatingMethods = Set(files.flatMap(Self.mutatingMethods))
    let changes = Array(files.indices).parallelMap { index in
      Self.changes(in: files[index], at: index, ownMutatingMethods: ownMutatingMethods)
    }
    byName = Dictionary(grouping: changes.joined(), by: \.name)
  }

  /// Whether code anywhere may change a global or a property.
  func isChanged(_ variable: Symbol, in code: Codebase) -> Bool {
    changes(of: variable, in: code)?.isEmpty != true
  }

  /// Whether code may change a property after its instance has been made.
  func isChangedAfterInitializer(_ property: Symbol, in code: Codebase) -> Bool {
    guard let changes = changes(of: property, in: code) else { return true }
    return changes.contains { change in code.symbol(containing: change.location)?.word != "init" }
  }

  /// Nil if there are too many to look at.
  private func changes(of variable: Symbol, in code: Codebase) -> [Change]? {
    let changes = byName[variable.word] ?? []
    guard changes.count <= Self.mostChangesLookedAt else { return nil }
    let isConfinedToFile = variable.hasModifier(variable.isSwift ? "private" : "static")
    return changes.filter { change in
      guard change.location != variable.location else { return false }
      if isConfinedToFile, change.location.file != variable.fileIndex { return false }
      guard variable.isSwift, let owner = variable.owner else { return change.qualifier == nil }
      // A subclass has its properties too.
      if code.kinds(ofType: owner).contains(.class), change.qualifier != "self" { return true }
      if variable.isInstanceProperty, change.qualifier != nil, change.qualifier != "self" { return true }
      return change.qualifier == owner || code.symbol(containing: change.location)?.owner == owner
    }
  }

  /// Whether a function may change a variable of its own.
  func isChanged(_ name: String, inside function: Symbol) -> Bool {
    let changes = byName[Word(name)] ?? []
    return changes.count > Self.mostChangesLookedAt || changes.contains { change in function.contains(change.location) }
  }

  private static func mutatingMethods(in file: SourceFile) -> [Word] {
    let source = file.source
    let mutating = file.declarations.filter { function in source.has("mutating", at: function.nameToken - 2) }
    return mutating.map { function in source[function.nameToken].word }
  }

  private static func changes(in file: SourceFile, at fileIndex: Int, ownMutatingMethods: Set<Word>) -> [Change] {
    let source = file.source
    var changes: [Change] = []
    var endOfAssignedTuple = 0
    for start in source.tokens.indices {
      let token = source[start]
      if token.opens(.round), source.has("=", at: token.next) { endOfAssignedTuple = token.next }
      guard token.kind == .name, !source.has(".", at: start - 1) else { continue }
      let (names, end) = chain(from: start, in: source)
      let isCall = source.opens(.round, at: end) || source.opens(.curly, at: end)
      let isMutatingCall = isCall && names.count > 1 && isMutating(names[names.count - 1], ownMutatingMethods, source)
      let isAssigned = start < endOfAssignedTuple || isAssigned(from: start, to: end, in: file)
      guard isAssigned || isMutatingCall || isAddressed(start, source) else { continue }

      for (position, name) in names.enumerated() {
        let qualifier = names[safe: position - 1].map { source[$0].word }
        let location = TokenLocation(file: fileIndex, token: name)
        changes.append(Change(name: source[name].word, location: location, qualifier: qualifier))
      }
    }
    return changes
  }

  /// The names in `first.second[index]?.third`, and the index after it.
  private static func chain(from start: Int, in source: TokenList) -> (names: [Int], end: Int) {
    var names = [start]
    var end = start + 1
    while let token = source.tokens[safe: end] {
      if token.is("."), source.isName(at: end + 1) {
        names.append(end + 1)
        end += 2
      } else if !token.followsSpace, token.opens(.square) || token.is("?") || token.is("!") {
        end = token.next
      } else {
        break
      }
    }
    return (names, end)
  }

  private static func isMutating(_ method: Int, _ ownMutatingMethods: Set<Word>, _ source: TokenList) -> Bool {
    ownMutatingMethods.contains(source[method].word)
      || mutatingMethods.contains(where: source.text(at: method).hasPrefix)
  }

  private static func isAddressed(_ start: Int, _ source: TokenList) -> Bool {
    guard !source[start].followsSpace else { return false }
    return source.has("&", at: start - 1) || source.has("++", at: start - 1) || source.has("--", at: start - 1)
  }

  private static func isAssigned(from start: Int, to end: Int, in file: SourceFile) -> Bool {
    let source = file.source
    guard let next = source.tokens[safe: end] else { return false }
    let hasSecondHalf = source.has("=", at: end + 1) || source.has(">=", at: end + 1)
    guard updatingOperators.has(next) || (firstHalves.has(next) && hasSecondHalf) else { return false }

    // A declaration has `let`, `var` or a type before the name.
    guard let previous = source.tokens[safe: start - 1], !source[start].startsLine else { return true }
    return !(previous.is("*") || (previous.kind == .name && !statementKeywords.has(previous)))
  }
}

import Basics

extension CodeFacts {
  /// What the files do with stored keys. The `wantedKeys` are also looked for where no store is in sight.
  package init(of files: [SourceFile], wantedKeys: Set<String>) {
    var search = KeySearch(Codebase(files), wantedKeys: wantedKeys)
    search.run()
    self = search.facts
  }
}

/// Studies the few declarations that have to do with stored keys, and then those that use what these turn out to be.
private struct KeySearch {
  private let code: Codebase
  private let wantedKeys: Set<String>
  private let evaluator: Evaluator
  private let mentions: Mentions
  /// Every call of `register(defaults:)`, by its tokens.
  private let registrations: [TokenLocation]
  private var findingsOfRoot: [TokenLocation: Findings] = [:]

  /// Each round follows wrappers one caller further out.
  private static let mostRounds = 6
  /// A pattern with fewer known letters would fit keys that have nothing to do with it.
  private static let fewestLettersOfPattern = 4
  /// Code with one of these can make a text of a property's name.
  private static let reflectionWords: [Word] = [
    "dynamicMember", "KeyPath", "WritableKeyPath", "ReferenceWritableKeyPath", "Mirror", "NSStringFromSelector",
    "property_getName",
  ]
  private static let storeWords =
    Evaluator.storeTypes + Evaluator.preferenceFunctions + Evaluator.fileLoaders
    + ["standardUserDefaults", "registerDefaults", "@AppStorage", "DefaultValue", "applyDefaultsToStore"]

  init(_ code: Codebase, wantedKeys: Set<String>) {
    self.code = code
    self.wantedKeys = wantedKeys
    evaluator = Evaluator(code, wantedKeys: wantedKeys)
    mentions = Mentions(of: wantedKeys, in: code, evaluator: evaluator)
    registrations = code.locations(of: ["register", "registerDefaults"]).filter(code.isCallOfRegistration)
  }

  mutating func run() {
    let locations = code.locations(of: WordSet(Self.storeWords.map(Word.init))) + mentions.all.map(\.location)
    let ofStoreTypes = Evaluator.storeTypes.flatMap { type in code.members(of: Word(type)) }
    let typedKeys = code.members(of: "Keys").filter { constant in constant.has(any: ["Key"], in: \.value) }
    let constructors = code.locations(of: ["constructor"]).compactMap(code.symbol(containing:))
    let atLaunch = (Symbol.launchNames.flatMap(code.symbols(named:)) + constructors).filter(\.runsAtLaunch)
    var roots = (locations + registrations).compactMap(code.symbol(containing:)) + ofStoreTypes + typedKeys + atLaunch

    for _ in 0..<Self.mostRounds {
      var lessons: [Lesson] = []
      for root in roots.distinct(by: \.location) {
        let findings = evaluator.study(root)
        findingsOfRoot[root.location] = findings
        lessons += findings.lessons
      }
      let names = lessons.filter { evaluator.knowledge.learn($0) }.flatMap(\.spellings)
      guard !names.isEmpty else { return }
      evaluator.remembered = [:]
      roots = code.locations(of: WordSet(names.map(Word.init))).compactMap(code.symbol(containing:))
    }
  }

  var facts: CodeFacts {
    let all = findingsOfRoot.sorted(on: \.key).map(\.value)
    let uses = (all.flatMap(\.uses) + unexplainedMentions(after: all) + formatsThatFitKeys).filter { use in
      use.action != .computeName || use.key.utf8.count(where: \.isLetter) >= Self.fewestLettersOfPattern
    }
    return CodeFacts(
      uses: uses.distinct(),
      bulkRegistrations: (all.flatMap(\.bulkRegistrations) + unexplainedRegistrations(after: all)).distinct(),
      loadedFiles: all.flatMap(\.loadedFiles).distinct(),
      suitesReadByUnknownKey: all.flatMap(\.suitesReadByUnknownKey).distinct())
  }

  /// One that stands in code that was not understood may give its key a value.
  private func unexplainedMentions(after studies: [Findings]) -> [KeyUse] {
    let explained = Set(studies.flatMap(\.explainedTokens))
    let harmless = Set(studies.flatMap(\.harmlessTokens))
    let unmodeled = Dictionary(grouping: studies.flatMap(\.unmodeledTokens), by: \.file)

    let candidates = mentions.all + (makesKeysOfNames ? mentions.namesakes : [])
    return candidates.filter { mention in !explained.contains(mention.location) }.map { mention in
      let location = mention.location
      let isUnmodeled = unmodeled[location.file]?.contains { _, tokens in tokens.contains(location.token) } == true
      let isUnstudied = code.symbol(containing: location) == nil
      var kind = harmless.contains(location) ? .plain : mention.kind
      if kind == .plain, isUnmodeled || isUnstudied { kind = .maySupplyValue }
      return KeyUse(key: mention.key, suite: .untraced, action: .mention(kind), place: code.place(of: location))
    }
  }

  /// Whether some code reads a key that it does not spell out, and that may be the name of a property.
  private var makesKeysOfNames: Bool {
    findingsOfRoot.contains { location, findings in
      guard findings.isWrapper || !findings.suitesReadByUnknownKey.isEmpty, findings.touchesStore else { return false }
      guard let root = code.symbol(containing: location) else { return false }
      return Self.reflectionWords.contains(where: root.words.contains)
    }
  }

  /// A registration that no study has come to, or only with a parameter, may hold any key.
  private func unexplainedRegistrations(after studies: [Findings]) -> [BulkRegistration] {
    let understood = Set(studies.flatMap(\.understoodRegistrations))
    let unexplained = registrations.map(code.place).filter { place in !understood.contains(place) }
    return unexplained.map { place in BulkRegistration(source: .unknown(), suite: .unnamed, place: place) }
  }

  /// A name may be computed far from where it is used as a key, so every format and interpolation counts.
  private var formatsThatFitKeys: [KeyUse] {
    let unmentioned = wantedKeys.subtracting(mentions.all.map(\.key))
    guard !unmentioned.isEmpty else { return [] }
    let locations = code.locations { token, file in
      guard token.kind == .string else { return token.opens(.template) }
      return file.source.bytes[token.byteRange].contains { $0.is("%") }
    }
    return locations.compactMap { location in
      let pattern = fixedPieces(ofTextAt: location).joined(separator: "*")
      guard !pattern.has(ascii: " "), unmentioned.contains(where: { $0.matches(glob: pattern) }) else { return nil }
      return KeyUse(key: pattern, suite: .untraced, action: .computeName, place: code.place(of: location))
    }
  }

  /// The texts around a format's specifiers, or around a Swift string's interpolations.
  private func fixedPieces(ofTextAt location: TokenLocation) -> [String] {
    if code[location].kind == .string { return code.text(at: location).formatPieces }
    let source = code.files[location.file].source
    let parts = source.outermost(in: source.inside(location.token))
    return parts.filter { source[$0].kind == .string }.map(source.text)
  }
}

extension Codebase {
  /// Whether the name there starts `register(defaults: …)` or the message `registerDefaults:…`, and declares neither.
  fileprivate func isCallOfRegistration(at location: TokenLocation) -> Bool {
    let source = files[location.file].source
    let name = location.token
    guard source.isName(at: name), !source.has("func", at: name - 1) else { return false }
    if source[name].is("register") { return source.has("defaults", at: name + 2) && source.has(":", at: name + 3) }
    guard files[location.file].language == .cFamily else { return false }
    // A method's declaration and `@selector(…)` have a parenthesis before the name.
    return source.has(":", at: name + 1) && source.tokens[safe: name - 1]?.bracket != .round
  }
}

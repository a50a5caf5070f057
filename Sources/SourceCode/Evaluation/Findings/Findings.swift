import Basics

/// What the study of one declaration has found.
struct Findings {
  /// One thing that code does with a read.
  enum ReadUse: Hashable {
    /// It is used as it is.
    case taken
    /// It decides a condition.
    case tested
    /// It is compared with one of the values that Settings may store.
    case compared(with: Literal)
    /// It goes into code that is not understood.
    case lost
  }

  /// All that becomes of one read.
  fileprivate struct Fate {
    var uses: Set<ReadUse> = []
    var fallbacks: [CodeValue] = []
    /// Fallbacks such as `?? 0`, which the code has gone on to take for no value.
    var placeholders: Set<CodeValue> = []
    /// False if it is only made where its key is set.
    var mayBeUnset = false
    /// False if the code is sure to have registered its key just before.
    var mayBeUnregistered = false
    var isSecondHand = false
  }

  private(set) var uses: [KeyUse] = []
  var bulkRegistrations: [BulkRegistration] = []
  /// The absolute paths of the property lists that it loads.
  var loadedFiles: [String] = []
  /// The stores from which it reads a key that is not known.
  var suitesReadByUnknownKey: [Suite] = []
  /// The tokens that name the keys of `uses`, which therefore are not reported as mere mentions.
  var explainedTokens: [TokenLocation] = []
  /// The mentions of keys that are known to give them no value, such as an entry that holds a read.
  var harmlessTokens: [TokenLocation] = []
  /// What the parser did not understand.
  var unmodeledTokens: [(file: Int, tokens: Range<Int>)] = []
  /// The places of the registrations whose argument is not a parameter.
  var understoodRegistrations: [Place] = []

  /// Names whose users are worth studying: wrappers, getters, and variables that hold a store.
  var lessons: [Lesson] = []
  /// Whether a parameter is used as a key, or is registered.
  var isWrapper = false
  /// Whether it registers a parameter, which is understood only if a caller's argument is.
  var isRegistrar = false
  /// Whether it calls a method of a store.
  var touchesStore = false
  /// Whether a limit has kept some code from being evaluated, which leaves every value in doubt.
  var hasSkippedCode = false

  /// Every assignment so far, so that a closure or a `do` block can tell what it has changed.
  var assignedCells: [Cell] = []
  /// How many places that may throw an error it has come to.
  var throwCount = 0
  /// The keys that it has written so far, which a later test finds set.
  var writtenKeys: Set<String> = []
  /// The code asks whether these are set, or may supply a value in a way that is not understood.
  var keysWithHandledAbsence: Set<String> = []
  /// The code takes zero or an empty text for no value.
  var keysTestedForEmptiness: Set<String> = []
  private(set) var lastTestedTruthValue: KeyRead?

  /// How many of `uses` a removal has already put in doubt.
  private var doubtedUseCount = 0
  private var origins: [KeyRead.Origin] = []
  private var fates: [KeyRead.Origin: Fate] = [:]

  mutating func add(_ action: KeyUse.Action, key: String, suite: Suite, at place: Place) {
    uses.append(KeyUse(key: key, suite: suite, action: action, place: place))
  }

  /// Adds a use with the read's key, suite and place.
  mutating func add(_ action: KeyUse.Action, about keyRead: KeyRead) {
    add(action, at: keyRead.origin)
  }

  private mutating func add(_ action: KeyUse.Action, at origin: KeyRead.Origin) {
    add(action, key: origin.key, suite: origin.suite, at: origin.place)
  }

  mutating func addRead(_ keyRead: KeyRead, mayBeUnset: Bool, followsRegistration: Bool) {
    let type: KeyUse.ReadType = if keyRead.whenUnset == .null { .other } else { .number }
    add(.read(as: type), about: keyRead)
    changeFate(of: keyRead) { fate in
      if mayBeUnset { fate.mayBeUnset = true }
      if !followsRegistration { fate.mayBeUnregistered = true }
    }
  }

  mutating func noteUse(of keyRead: KeyRead, _ use: ReadUse) {
    if use == .tested, keyRead.isTruthValue { lastTestedTruthValue = keyRead }
    changeFate(of: keyRead) { fate in
      // What took a fallback and is then lost may end up with another.
      if use == .lost, let index = fate.index(ofFallbackOf: keyRead) { fate.fallbacks[index] = .unknown }
      if keyRead.fallback == nil { fate.uses.insert(use) }
    }
  }

  /// Notes a fallback such as `?? 5`, in the place of one such as `?? 0` that the read had.
  mutating func addFallback(_ value: CodeValue, for keyRead: KeyRead) {
    changeFate(of: keyRead) { fate in
      if let index = fate.index(ofFallbackOf: keyRead) { fate.fallbacks.remove(at: index) }
      fate.fallbacks.append(value)
    }
  }

  /// Unless another fallback takes its place, it is not known what the read ends up with.
  mutating func doubtFallback(of keyRead: KeyRead) {
    guard let literal = keyRead.fallback else { return }
    changeFate(of: keyRead) { fate in fate.placeholders.insert(.literal(literal)) }
  }

  /// A removal whose key is not known may undo what has been stored so far.
  mutating func doubtInitializations() {
    for use in uses[doubtedUseCount...] {
      guard case .initialize(_, let conditions) = use.action else { continue }
      add(.initialize(.unknown, conditions), key: use.key, suite: use.suite, at: use.place)
    }
    doubtedUseCount = uses.count
  }

  private mutating func changeFate(of keyRead: KeyRead, _ change: (inout Fate) -> Void) {
    if fates[keyRead.origin] == nil { origins.append(keyRead.origin) }
    change(&fates[keyRead.origin, default: Fate(isSecondHand: keyRead.isSecondHand)])
  }
}

extension Findings.Fate {
  fileprivate func index(ofFallbackOf keyRead: KeyRead) -> Int? {
    keyRead.fallback.flatMap { literal in fallbacks.lastIndex(of: .literal(literal)) }
  }
}

/// What can be said only once the whole declaration has been evaluated.
extension Findings {
  /// `result` is what the root returns.
  mutating func conclude(about root: Symbol, giving result: Value) {
    let returned = result.keyRead
    if let returned, returned.whenUnset != .null { noteUse(of: returned, .taken) }
    let keysWithFallback = Set(origins.filter { origin in fates[origin]?.fallbacks.isEmpty == false }.map(\.key))
    for origin in origins {
      let isLeftToCaller = returned?.origin == origin && returned?.whenUnset == .null
      let starts = starts(
        of: origin, keyHasFallback: keysWithFallback.contains(origin.key), isLeftToCaller: isLeftToCaller)
      for start in starts { add(.start(start), at: origin) }
    }
    if hasSkippedCode { uses = uses.map(\.withoutValue) }

    let callerMayGiveDefault = returned.map { keyRead in keyRead.awaitsDefault && !keyRead.isTruthValue } ?? false
    if isWrapper || callerMayGiveDefault || result.isStore {
      lessons.append(.helper(root.nameInCalls))
    }
    if isRegistrar {
      lessons.append(.registrar(root.nameInCalls))
    }
    if touchesStore, root.word == "wrappedValue" || root.word == "init", let wrapperName = root.ownerName {
      lessons.append(.propertyWrapper("@" + wrapperName))
    }
  }

  /// What one read gives while its key is unset. Empty if it has no say in that.
  private func starts(of origin: KeyRead.Origin, keyHasFallback: Bool, isLeftToCaller: Bool) -> [KeyUse.Start] {
    guard let fate = fates[origin], fate.mayBeUnregistered || fate.isSecondHand else { return [] }
    let replacesEmptyValue = keysTestedForEmptiness.contains(origin.key)
    guard fate.fallbacks.isEmpty else {
      let values = fate.fallbacks.map { value in fate.placeholders.contains(value) ? .unknown : value }
      return values.map { value in .fallback(value, replacesEmptyValue: replacesEmptyValue) }
    }
    let unknown = KeyUse.Start.fallback(.unknown, replacesEmptyValue: false)
    if fate.uses.contains(.lost) { return [unknown] }
    // Such a read only asks whether a fallback or a first value is needed.
    if keyHasFallback, !fate.uses.contains(.taken) { return [] }
    if writtenKeys.contains(origin.key), fate.uses == [.tested] { return [] }
    if keysWithHandledAbsence.contains(origin.key) { return [unknown] }
    guard fate.mayBeUnset, !fate.isSecondHand else { return [] }
    if isLeftToCaller { return [.leftToCaller] }

    let constants = fate.uses.compactMap { use -> Literal? in
      if case .compared(let literal) = use { literal } else { nil }
    }
    let isOnlyCompared = !constants.isEmpty && constants.count == fate.uses.count
    return [isOnlyCompared ? .nothingButCompared(with: Set(constants)) : .nothing]
  }
}

extension KeyUse {
  fileprivate var withoutValue: KeyUse {
    let doubted: Action =
      switch action {
      case .register(_, let conditions): .register(.unknown, conditions)
      case .initialize(_, let conditions): .initialize(.unknown, conditions)
      case .start: .start(.fallback(.unknown, replacesEmptyValue: false))
      default: action
      }
    return KeyUse(key: key, suite: suite, action: doubted, place: place)
  }
}

import Basics

/// What the study of one declaration has found.
struct Findings {
  private(set) var uses: [KeyUse] = []
  var bulkRegistrations: [BulkRegistration] = []
  var loadedFiles: [String] = []
  /// The tokens whose part is understood, so that they are no mere mentions.
  var explainedSites: [Site] = []
  /// Registrations of a parameter, which are understood only if a caller's argument is.
  var pendingRegistrations: [BulkRegistration] = []
  var understoodRegistrations: [Place] = []

  /// Names whose users are worth studying: wrappers, getters, and variables that hold a store.
  var lessons: [Lesson] = []
  /// Whether a parameter is used as a key, or is registered.
  var isWrapper = false
  var touchesStore = false

  private var reads: [Setting] = []
  private var keysWithFallback: Set<String> = []
  /// Zero, false or an empty text, by the number of its read. A later fallback for the same read takes its place.
  private var emptyFallbacks: [Int: Literal] = [:]
  /// The code asks whether these are set, or may supply a value in a way that is not understood.
  var keysWithHandledAbsence: Set<String> = []

  mutating func add(_ action: KeyUse.Action, key: String, suite: Suite, at place: Place) {
    uses.append(KeyUse(key: key, suite: suite, action: action, place: place))
  }

  mutating func addRead(of key: String, in suite: Suite, at place: Place, whenUnset: Setting.WhenUnset) -> Setting {
    let setting = Setting(key: key, suite: suite, place: place, readNumber: reads.count, whenUnset: whenUnset)
    reads.append(setting)
    add(.read(as: whenUnset == .zero ? .number : .other), about: setting)
    return setting
  }

  mutating func addEmptyFallback(_ value: Literal, for setting: Setting) {
    keysWithFallback.insert(setting.key)
    emptyFallbacks[setting.readNumber] = value
  }

  mutating func addFallback(_ value: CodeValue, for setting: Setting) {
    keysWithFallback.insert(setting.key)
    emptyFallbacks[setting.readNumber] = nil
    add(.start(.fallback(value)), about: setting)
  }

  mutating func add(_ action: KeyUse.Action, about setting: Setting) {
    add(action, key: setting.key, suite: setting.suite, at: setting.place)
  }

  /// Says how each read without a fallback starts, and what the rest of the project should know of the declaration.
  mutating func conclude(about root: Symbol, giving result: Value) {
    let handedOn = result.setting.flatMap { $0.whenUnset == .null ? $0.key : nil }
    for read in reads {
      if let empty = emptyFallbacks[read.readNumber] { add(.start(.fallback(.literal(empty))), about: read) }
    }
    for read in reads where !keysWithFallback.contains(read.key) {
      if keysWithHandledAbsence.contains(read.key) {
        add(.start(.fallback(.unknown)), about: read)
      } else {
        add(.start(read.key == handedOn ? .leftToCaller : .nothing), about: read)
      }
    }

    if isWrapper || handedOn != nil || result.suite != nil { lessons.append(.helper(root.name)) }
    if touchesStore, root.word == "wrappedValue", let owner = root.ownerName {
      lessons.append(.propertyWrapper("@" + owner))
    }
  }
}

/// Something about a name that changes what the code which uses it means.
enum Lesson: Hashable {
  /// A function or property that leads to a store.
  case helper(String)
  /// A property wrapper that keeps its value in the user defaults, with its `@`.
  case propertyWrapper(String)
  /// A property or global that is given a store in this file.
  case storeVariable(String, Suite, file: Int)
  /// One that is given a dictionary with known keys.
  case tableVariable(String, Table, file: Int)

  /// The ways in which code spells the name.
  var spellings: [String] {
    switch self {
    case .helper(let name), .propertyWrapper(let name), .storeVariable(let name, _, _), .tableVariable(let name, _, _):
      [name, "_" + name]
    }
  }
}

/// The lessons so far.
struct Knowledge {
  private var lessons: Set<Lesson> = []
  private var assignedStores: [String: [(suite: Suite, file: Int)]] = [:]
  private var assignedTables: [String: [(table: Table, file: Int)]] = [:]

  func knows(_ lesson: Lesson) -> Bool { lessons.contains(lesson) }

  /// False if it was known.
  mutating func learn(_ lesson: Lesson) -> Bool {
    guard lessons.insert(lesson).inserted else { return false }
    if case .storeVariable(let name, let suite, let file) = lesson {
      assignedStores[name, default: []].append((suite, file))
    }
    if case .tableVariable(let name, let table, let file) = lesson {
      assignedTables[name, default: []].append((table, file))
    }
    return true
  }

  /// The one dictionary that a file gives a variable. Other code may add to it.
  func table(in variable: String, file: Int) -> Table? {
    assignedTables[variable]?.filter { $0.file == file }.only?.table.adding(.open)
  }

  /// The store that a variable is given, in one file or in any.
  func store(in variable: String, file: Int?) -> Value? {
    let assigned = assignedStores[variable]?.filter { file == nil || $0.file == file } ?? []
    let named = assigned.map(\.suite).distinct().filter { $0 != .unnamed }
    return assigned.isEmpty ? nil : .store(named.only ?? .unnamed)
  }
}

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

import Basics

/// A fact about a name, after which the code that uses the name is worth studying again.
enum Lesson: Hashable {
  /// A function or property that leads to a store, such as `func flag(_ key: String) -> Bool`.
  case helper(String)
  /// A function that registers what it is passed.
  case registrar(String)
  /// A property wrapper that keeps its value in the user defaults, with its `@`.
  case propertyWrapper(String)
  /// A property or global that is given a store in this file.
  case storeVariable(String, Suite, file: Int)
  /// A property or global that is given a dictionary with known keys in this file.
  case tableVariable(String, Table, file: Int)
  /// A property or global that is given a read without a default in this file.
  case readVariable(String, KeyRead, file: Int)

  /// The ways in which code spells the name: as it is, and as Objective-C's instance variable.
  var spellings: [String] {
    switch self {
    case .helper(let name), .registrar(let name), .propertyWrapper(let name):
      [name, "_" + name, "@" + name]
    case .storeVariable(let name, _, _), .tableVariable(let name, _, _), .readVariable(let name, _, _):
      [name, "_" + name]
    }
  }
}

/// The lessons that have been learned so far.
struct Knowledge {
  private var lessons: Set<Lesson> = []
  /// By the variable's name.
  private var assignedStores: [String: [(suite: Suite, file: Int)]] = [:]
  /// By the variable's name.
  private var assignedTables: [String: [(table: Table, file: Int)]] = [:]
  /// By the variable's name.
  private var assignedReads: [String: [(keyRead: KeyRead, file: Int)]] = [:]

  func knows(_ lesson: Lesson) -> Bool { lessons.contains(lesson) }

  /// Adds the lesson, and says whether it is new.
  mutating func learn(_ lesson: Lesson) -> Bool {
    guard lessons.insert(lesson).inserted else { return false }
    switch lesson {
    case .storeVariable(let name, let suite, let file):
      assignedStores[name, default: []].append((suite, file))
    case .tableVariable(let name, let table, let file):
      assignedTables[name, default: []].append((table, file))
    case .readVariable(let name, let keyRead, let file):
      assignedReads[name, default: []].append((keyRead, file))
    case .helper, .registrar, .propertyWrapper:
      break
    }
    return true
  }

  /// The dictionary that the file gives a variable, if it gives just one.
  func table(in variable: String, file: Int) -> Table? {
    let assignments = assignedTables[variable] ?? []
    let inFile = assignments.filter { assignment in assignment.file == file }
    return inFile.only?.table
  }

  /// The read that a variable is given in the file, or in any file if that is nil.
  func read(in variable: String, file: Int?) -> KeyRead? {
    let assignments = assignedReads[variable] ?? []
    var keyRead = assignments.first { assignment in file == nil || assignment.file == file }?.keyRead
    keyRead?.isSecondHand = true
    return keyRead
  }

  /// The store that a variable is given in the file, or in any file if that is nil.
  func store(in variable: String, file: Int?) -> Value? {
    let assignments = assignedStores[variable] ?? []
    let inScope = assignments.filter { assignment in file == nil || assignment.file == file }
    guard !inScope.isEmpty else { return nil }

    let suites = inScope.map(\.suite).distinct()
    let knownSuites = suites.filter { suite in suite != .unnamed }
    return .store(knownSuites.only ?? .unnamed)
  }
}

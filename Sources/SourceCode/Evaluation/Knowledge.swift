import Basics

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

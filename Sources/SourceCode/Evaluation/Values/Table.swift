import Basics

/// What is known of a dictionary, such as one that the app goes on to register.
struct Table: Hashable {
  /// What the dictionary holds for a known key.
  struct Entry: Hashable {
    let value: Value
    /// Where its key is named.
    let location: TokenLocation
  }

  /// Entries that are not known one by one.
  enum Remainder: Hashable {
    /// Those of a property list.
    case file(String)
    /// Those whose keys fit a pattern, in which `*` stands for anything.
    case keys(matching: String)
    /// The `DefaultValue` of rows.
    case rowDefaults
    /// Those whose keys the callers of the function under study pass.
    case parameter

    static var anything: Remainder { .keys(matching: "*") }
  }

  private(set) var entries: [String: Entry] = [:]
  private(set) var remainders: [Remainder] = []
  /// Set for an `NSMutableDictionary`, which all variables that hold it share.
  var identity: Int?

  /// A dictionary of which nothing is known.
  static var open: Table { Table(with: .anything) }

  /// Past this many, a pattern is taken to fit any key.
  private static let mostRemainders = 16

  init() {}

  init(with remainder: Remainder) {
    remainders = [remainder]
  }

  /// Whether it may have entries that neither the code nor a file shows.
  var isOpen: Bool {
    remainders.contains { remainder in
      if case .file = remainder { false } else { true }
    }
  }

  /// Whether `entries` has every one of its keys.
  var hasOnlyKnownKeys: Bool { remainders.isEmpty }

  /// The same dictionary, after code that is not understood may have changed it.
  var spoiled: Table { adding(.open) }

  /// Does what `dictionary[key] = value` does. Nil removes the entry.
  mutating func set(_ value: Value, for key: Value) {
    if let name = key.text, let location = key.namingLocation {
      let isGone = value == .null && hasOnlyKnownKeys
      entries[name] = isGone ? nil : Entry(value: value, location: location)
    } else if value == .rowDefault {
      add(.rowDefaults)
    } else if key == .parameter {
      add(.parameter)
    } else {
      add(.keys(matching: key.textOrPattern ?? "*"))
    }
  }

  /// The entries of both. Where both have a key, the other's entry wins.
  func adding(_ other: Table) -> Table {
    var sum = self
    for remainder in other.remainders { sum.add(remainder) }
    for (key, entry) in other.entries { sum.entries[key] = entry }
    return sum
  }

  /// The entries of both. Where both have a key, either entry may win.
  func merged(with other: Table) -> Table {
    var both = adding(other)
    for (key, theirs) in other.entries {
      guard let mine = entries[key]?.value ?? (isOpen ? .unknown : nil) else { continue }
      both.entries[key] = Entry(value: mine.joined(with: theirs.value), location: theirs.location)
    }
    return both
  }

  /// What is known of a dictionary that is either this one or the other: a value only where the two agree.
  func joined(with other: Table) -> Table {
    var both = adding(other)
    for (key, entry) in both.entries {
      let mine = entries[key]?.value ?? .unknown
      let theirs = other.entries[key]?.value ?? .unknown
      both.entries[key] = Entry(value: mine.joined(with: theirs), location: entry.location)
    }
    both.identity = identity ?? other.identity
    // A change through either of two dictionaries would be missed in the one that has lost its identity.
    let areTwoObjects = identity != nil && other.identity != nil && identity != other.identity
    return areTwoObjects ? both.spoiled : both
  }

  /// The entries in the order of the source.
  var orderedEntries: [(key: Value, entry: Entry)] {
    let ordered = entries.sorted { left, right in
      (left.value.location, left.key) < (right.value.location, right.key)
    }
    return ordered.map { name, entry in
      let key = Value.literal(.text(name), namedAt: entry.location)
      return (key, entry)
    }
  }

  /// An entry under a key that is not known may take the place of a known one.
  private mutating func add(_ remainder: Remainder) {
    if case .keys(let pattern) = remainder {
      for (key, entry) in entries where entry.value != .unknown && key.matches(glob: pattern) {
        entries[key] = Entry(value: .unknown, location: entry.location)
      }
    }
    let kept = remainders.count < Self.mostRemainders ? remainder : .anything
    if !remainders.contains(kept) { remainders.append(kept) }
  }
}

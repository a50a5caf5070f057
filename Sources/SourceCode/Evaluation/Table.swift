import Basics

/// A dictionary that may be registered.
struct Table: Hashable {
  struct Entry: Hashable {
    let value: Value
    /// Where its key is named.
    let site: Site
  }

  private(set) var entries: [String: Entry] = [:]
  /// Property lists whose entries it has too.
  var files: [String] = []
  /// Whether it may have entries that are not known.
  var isOpen = false
  var holdsRowDefaults = false

  static var open: Table { Table(isOpen: true) }

  init(files: [String] = [], isOpen: Bool = false) {
    self.files = files
    self.isOpen = isOpen
  }

  mutating func set(_ value: Value, for key: Value) {
    if case .literal(.text(let name), let site?) = key {
      entries[name] = Entry(value: value.asElement, site: site)
    } else {
      isOpen = true
      if value == .rowDefault { holdsRowDefaults = true }
    }
  }

  /// The other's entries win.
  func adding(_ other: Table) -> Table {
    var sum = self
    sum.entries.merge(other.entries) { _, later in later }
    sum.files = (files + other.files).distinct()
    sum.isOpen = isOpen || other.isOpen
    sum.holdsRowDefaults = holdsRowDefaults || other.holdsRowDefaults
    return sum
  }

  /// An entry on which the two do not agree has no known value.
  func joined(with other: Table) -> Table {
    var both = adding(other)
    for (key, entry) in both.entries {
      let mine = entries[key]?.value ?? .unknown
      let theirs = other.entries[key]?.value ?? .unknown
      both.entries[key] = Entry(value: mine.joined(with: theirs), site: entry.site)
    }
    return both
  }

  /// In the order of the source.
  var orderedEntries: [(key: Value, entry: Entry)] {
    let ordered = entries.sorted { left, right in (left.value.site, left.key) < (right.value.site, right.key) }
    return ordered.map { key, entry in (.literal(.text(key), namedAt: entry.site), entry) }
  }
}

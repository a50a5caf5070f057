extension Collection {
  @inlinable package subscript(safe index: Index) -> Element? {
    index >= startIndex && index < endIndex ? self[index] : nil
  }

  @inlinable package var nonEmpty: Self? { isEmpty ? nil : self }
}

extension Sequence {
  /// Groups in the order of their first members, so that output does not depend on hashing.
  @inlinable package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, members: [Element])] {
    var places: [Key: Int] = [:]
    var groups: [(key: Key, members: [Element])] = []
    for element in self {
      let key = key(element)
      if let place = places[key] {
        groups[place].members.append(element)
      } else {
        places[key] = groups.count
        groups.append((key, [element]))
      }
    }
    return groups
  }

  @inlinable package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen = Set<Key>()
    return filter { seen.insert(key($0)).inserted }
  }

  @inlinable package func sorted(on key: (Element) -> some Comparable) -> [Element] {
    map { (key($0), $0) }.sorted { $0.0 < $1.0 }.map { $0.1 }
  }
}

extension Sequence where Element: Hashable {
  @inlinable package func distinct() -> [Element] { distinct { $0 } }
}

extension Int {
  package var nonZero: Int? { self == 0 ? nil : self }
}

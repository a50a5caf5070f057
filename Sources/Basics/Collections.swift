import Dispatch

extension Collection {
  package subscript(safe index: Index) -> Element? { index >= startIndex && index < endIndex ? self[index] : nil }

  package var orNil: Self? { isEmpty ? nil : self }
}

extension Sequence {
  /// Groups in the order of their first members, so that output does not depend on hashing.
  package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, members: [Element])] {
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

  package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen = Set<Key>()
    return filter { seen.insert(key($0)).inserted }
  }

  package func sorted(on key: (Element) -> some Comparable) -> [Element] {
    map { (key($0), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
  }
}

extension Sequence where Element: Hashable {
  package func distinct() -> [Element] { distinct { $0 } }
}

extension Array where Element: Sendable {
  /// `map` on every core. Results keep the order of the elements.
  package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
    [Output](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes a slot of its own.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) { slots.initializeElement(at: $0, to: transform(self[$0])) }
      initialized = count
    }
  }
}

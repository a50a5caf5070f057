extension Collection {
  /// Nil where the plain subscript would trap.
  @inlinable package subscript(safe index: Index) -> Element? {
    index >= startIndex && index < endIndex ? self[index] : nil
  }

  @inlinable package var nonEmpty: Self? { isEmpty ? nil : self }

  /// The element, if there is exactly one.
  @inlinable package var only: Element? { count == 1 ? first : nil }
}

extension Sequence {
  /// Groups in the order of their first members, so that output does not depend on hashing.
  @inlinable package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [(key: Key, members: [Element])] {
    var groupIndices: [Key: Int] = [:]
    var groups: [(key: Key, members: [Element])] = []
    for element in self {
      let key = key(element)
      if let index = groupIndices[key] {
        groups[index].members.append(element)
      } else {
        groupIndices[key] = groups.count
        groups.append((key, [element]))
      }
    }
    return groups
  }

  /// The elements by their keys. Of several with one key, the first is kept.
  @inlinable package func keyed<Key: Hashable>(by key: (Element) -> Key) -> [Key: Element] {
    Dictionary(map { (key($0), $0) }) { first, _ in first }
  }

  /// The first element with each key, in order.
  @inlinable package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen = Set<Key>()
    return filter { seen.insert(key($0)).inserted }
  }

  /// A stable sort that works out each key once.
  @inlinable package func sorted(on key: (Element) -> some Comparable) -> [Element] {
    let keyed = map { (key: key($0), element: $0) }
    return keyed.sorted { left, right in left.key < right.key }.map { $0.element }
  }

  /// The elements that pass, and then the others. Both keep their order.
  @inlinable package func movingToFront(where passes: (Element) -> Bool) -> [Element] {
    filter(passes) + filter { !passes($0) }
  }

  /// The first result that is not nil.
  @inlinable package func firstResult<Result>(of transform: (Element) -> Result?) -> Result? {
    for element in self {
      if let result = transform(element) { return result }
    }
    return nil
  }
}

extension Sequence where Element: Hashable {
  @inlinable package func distinct() -> [Element] { distinct { $0 } }
}

extension Array {
  /// A binary search in elements of which all that pass come last. The end if none does.
  @inlinable package func partitioningIndex(where passes: (Element) -> Bool) -> Int {
    var candidates = indices
    while !candidates.isEmpty {
      let middle = candidates.lowerBound + candidates.count / 2
      candidates = passes(self[middle]) ? candidates.lowerBound..<middle : (middle + 1)..<candidates.upperBound
    }
    return candidates.lowerBound
  }

  /// A copy without the room that appending has left over, for an array that is kept in great numbers.
  @inlinable package var trimmedToFit: [Element] {
    capacity > count + count / 8 ? map { $0 } : self
  }

  /// One element, or none.
  @inlinable package init(ifPresent element: Element?) {
    self = element.map { [$0] } ?? []
  }

  /// The elements that are not nil.
  @inlinable package func compacted<Wrapped>() -> [Wrapped] where Element == Wrapped? {
    compactMap { $0 }
  }
}

extension Int {
  package var nonZero: Int? { self == 0 ? nil : self }
}

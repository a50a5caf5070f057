import Basics

/// A dictionary that keeps its keys in the order written, repeats included. Of a repeated key the last wins.
package struct PlistDictionary: Sendable, Hashable {
  package struct Entry: Sendable {
    package let key: String
    package let node: PlistNode
    package let keyPosition: SourcePosition?

    package init(_ key: String, _ node: PlistNode, keyPosition: SourcePosition? = nil) {
      self.key = key
      self.node = node
      self.keyPosition = keyPosition
    }

    package var value: PlistValue { node.value }
  }

  /// Every entry of the file, even one that a later one overrides.
  package let written: [Entry]

  package init(_ written: [Entry] = []) {
    self.written = written
  }

  package init(pairs: [(String, PlistValue)]) {
    written = pairs.map { key, value in Entry(key, PlistNode(value)) }
  }

  /// The entries that count: one for each key.
  package var entries: [Entry] {
    // Most dictionaries are so small that comparing each pair of keys is quicker than hashing them.
    let isSmall = written.count <= 12
    func isLastOfItsKey(_ position: Int) -> Bool { index(of: written[position].key) == position }
    if isSmall, written.indices.allSatisfy(isLastOfItsKey) { return written }
    let lastOfEachKey = written.reversed().distinct { ExactString($0.key) }
    return lastOfEachKey.reversed()
  }

  package func entry(_ key: String) -> Entry? {
    index(of: key).map { written[$0] }
  }

  package subscript(key: String) -> PlistValue? {
    index(of: key).map { written[$0].value }
  }

  package func has(_ key: String) -> Bool {
    index(of: key) != nil
  }

  package func hasAny(of keys: [String]) -> Bool {
    keys.contains(where: has)
  }

  /// Rows have few keys, so a scan that compares lengths first beats hashing.
  private func index(of key: String) -> Int? {
    let length = key.utf8.count
    return written.indices.reversed().first { written[$0].key.utf8.count == length && written[$0].key == key }
  }

  private var unordered: [ExactString: PlistValue] {
    Dictionary(written.map { (ExactString($0.key), $0.value) }) { _, later in later }
  }

  package static func == (left: Self, right: Self) -> Bool {
    left.unordered == right.unordered
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(unordered)
  }
}

/// Values as the frameworks read them, which is leniently.
extension PlistDictionary {
  /// False where the key is absent.
  package func flag(_ key: String) -> Bool {
    self[key]?.isTrue ?? false
  }

  /// Nil where the text is empty.
  package func text(_ key: String) -> String? {
    self[key]?.text?.nonEmpty
  }

  /// Nil where the number is infinite or NaN.
  package func number(_ key: String) -> Double? {
    guard let number = self[key]?.number, number.isFinite else { return nil }
    return number
  }
}
